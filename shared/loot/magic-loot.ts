import { type ItemFacts, itemFacts } from '../items/item.ts';
import { bookItem, bookText, deviceItem, isSpellText } from '../items/magic.ts';
import { LEVEL, QUALITY, ratingIn, typeIn } from '../library/book-words.ts';
import { artCalled } from '../magic/arts.ts';
import type { Heaviness } from '../typed/figures.ts';
import { findSpellFigures } from '../typed/spell-figures.ts';
import { capitalized } from '../words.ts';
import { isTrifle } from './trifles.ts';

const TYPE = /^(.*?)\b(summa[es]?|tractatus|lab(?:oratory)? texts?|casting tablets?)\b(.*)$/i;
const FIGURES = new RegExp(String.raw`(?:${LEVEL}|${QUALITY})\d+|\d+ ?/ ?\d+`, 'gi');
const A_BOOK = /^(?:\p{L}+ )?(?:book|tome|codex|grimoire)(?: (?:of|on|about) .+)?$/iu;
const MAGICAL = /^(?:magic(?:al)?|enchanted) |\(enchanted\)$/i;

const trimmed = (text: string): string => text.replace(/^[\s,:()]+|[\s,:()]+$/g, '');

/** "Creo summa level 6 quality 21", "De Igne, a summa on Ignem 15/12" or "lab text Pilum of Fire CrIg 20". */
export function bookCalled(name: string, known: Partial<ItemFacts> = {}): ItemFacts | null {
  const [, before = '', word, after = ''] = TYPE.exec(name) ?? [];
  const type = typeIn(word);
  if (!type || /\b(of|with) $/i.test(before)) return null;
  const [, title = '', opening = ''] = /^(?:(.+)[,:(])?(?: ?an? )?(.*)$/i.exec(before) ?? [];
  const isSpell = isSpellText({ type });
  const words = `${opening} ${after.replace(/^ ?(on|of|for)\b/i, '')}`;
  const spell = isSpell ? findSpellFigures(words) : null;
  const { level = null, quality = null } = ratingIn(words);
  const [, topic = '', author = ''] =
    /^(.*?)(?:\bby (.+))?$/i.exec((spell?.rest ?? words).replace(FIGURES, '')) ?? [];
  const text = bookText({
    type,
    subject: artCalled(trimmed(topic)) ?? capitalized(trimmed(topic)),
    technique: spell?.technique ?? null,
    form: spell?.form ?? null,
    level: type === 'tractatus' ? null : (spell?.level ?? level),
    quality: isSpell ? null : quality,
    author: trimmed(author),
  });
  return bookItem([text], { ...known, name: trimmed(title) });
}

/** A book or a device whose texts or effects are still to be entered. Only the lightest devices need no weight. */
export function magicCalled(name: string, heaviness: Heaviness | null): ItemFacts | null {
  if (A_BOOK.test(name)) return bookItem([], { ...heaviness, name });
  const isLight = isTrifle(itemFacts({ name })) || /\b(wand|potion)\b/i.test(name);
  return MAGICAL.test(name) && (heaviness || isLight) ? deviceItem(name, [], { ...heaviness }) : null;
}
