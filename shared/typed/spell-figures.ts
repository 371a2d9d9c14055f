import { ARTS, type Art, abbreviate, artCalled, FORMS, TECHNIQUES } from '../magic/arts.ts';
import type { Effect } from '../magic/facts.ts';

const anyOf = (arts: readonly Art[]): string => [...arts, ...arts.map(abbreviate)].join('|');
const REQUISITES = `(?: ?\\(((?:(?:${anyOf(ARTS)})[, /]{0,2}){1,6})\\))?`;
const SPELL = `[([]?\\b(${anyOf(TECHNIQUES)})${REQUISITES}[ /]?(${anyOf(FORMS)})(?![a-z])${REQUISITES}(?:,? ?(?:level |lvl |L)?(\\d{1,4}))?[)\\]]?`;
/** Among other words only the capitals tell "ReAn" from a name. */
const [AMONG_WORDS, ALONE] = [new RegExp(SPELL), new RegExp(`^${SPELL}$`, 'i')];
const AN_ART = new RegExp(anyOf(ARTS), 'gi');

export type SpellFigures = Pick<Effect, 'technique' | 'form' | 'requisites' | 'level'>;

/** "Cr(Re)Ig 15" or "Creo Ignem" in some text, with the text that is left. */
export function findSpellFigures(text: string): (SpellFigures & { rest: string }) | null {
  const found = ALONE.exec(text) ?? AMONG_WORDS.exec(text);
  if (!found) return null;
  const [whole, technique = '', first = '', form = '', second = '', level] = found;
  return {
    technique: TECHNIQUES.find((art) => art === artCalled(technique)) ?? null,
    form: FORMS.find((art) => art === artCalled(form)) ?? null,
    requisites: (`${first} ${second}`.match(AN_ART) ?? []).flatMap((word) => artCalled(word) ?? []),
    level: level ? Number(level) : null,
    rest: text.replace(whole, ' ').replace(/^[\s,:;–-]+|[\s,:;–-]{1,9}$/g, ''),
  };
}
