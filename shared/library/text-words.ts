import { isSpellText } from '../items/magic.ts';
import { abbreviate, artCalled, FORMS, TECHNIQUES } from '../magic/arts.ts';
import type { BookText } from '../magic/facts.ts';
import { Refusal } from '../refusal.ts';

type SpellArts = Pick<BookText, 'technique' | 'form'>;

/** "CrIg". */
export const spellArtsText = ({ technique, form }: SpellArts): string =>
  [technique, form].map((art) => (art ? abbreviate(art) : '')).join('');

/** "CrIg" or "Creo Ignem"; nothing typed is neither. */
export function parseSpellArts(typed: string): SpellArts {
  const text = typed.trim();
  if (text === '') return { technique: null, form: null };
  const [first, second, more] = (
    text.length === 4 ? [text.slice(0, 2), text.slice(2)] : text.split(/[\s/]+/)
  ).map(artCalled);
  const [technique, form] = [TECHNIQUES.find((one) => one === first), FORMS.find((one) => one === second)];
  if (!technique || !form || more)
    throw new Refusal(`“${text}” is not a Technique and a Form. Type one such as CrIg.`);
  return { technique, form };
}

/** "level 16, quality 15", "quality 11" or "CrIg 35". */
export function textFigures(text: BookText): string {
  if (isSpellText(text)) return `${spellArtsText(text)} ${text.level ?? ''}`.trim();
  return [text.level !== null && `level ${text.level}`, text.quality !== null && `quality ${text.quality}`]
    .filter(Boolean)
    .join(', ');
}
