import { describes, findAbility } from '../characters/abilities.ts';
import type { CharacterFacts } from '../characters/character.ts';
import { isOnArt, isSpellText } from '../items/magic.ts';
import { ARTS } from '../magic/arts.ts';
import type { BookText } from '../magic/facts.ts';
import { fold } from '../words.ts';

export type Reader = Pick<CharacterFacts, 'name' | 'role' | 'arts' | 'abilities'>;

/** Source: Core. The score in its language that reading a text takes. */
const TO_READ = 4;

/** What a text has in common with its copies, so that a tractatus is read once whichever copy is used. */
export const workOf = (itemId: number, position: number, { work }: BookText): string =>
  work ?? `${itemId}.${position}`;

/** Ruling: a text with no language entered is in Latin. */
export const languageOf = ({ language }: Pick<BookText, 'language'>): string => language || 'Latin';

/** Null where no such Ability is entered. Sheets write "Latin", "Dead Language: Latin" and "Latin (Hermetic usage)". */
export const scoreInLanguage = ({ abilities }: Pick<Reader, 'abilities'>, language: string): number | null =>
  abilities.find(({ name }) => describes(language, name))?.score ?? null;

/** Without Puissant, which does not count toward what a summa can teach. One that was never entered is 0. */
export function scoreInSubject(reader: Reader, subject: string): number {
  const art = ARTS.find((one) => one === subject);
  return (art ? reader.arts[art] : findAbility(reader, subject)?.score) ?? 0;
}

/** Ruling: a magus has Latin, and someone with no Abilities entered may have any language. */
export function hasLanguage(reader: Reader, language: string, least: number): boolean {
  const assumed = reader.abilities.length === 0 || (reader.role === 'magus' && fold(language) === 'latin');
  return (scoreInLanguage(reader, language) ?? (assumed ? least : 0)) >= least;
}

/** Why a reader gains nothing from a text; null if they do. Source: Core. */
export function whyNoGain(reader: Reader, text: BookText, hasRead: boolean): string | null {
  const { name, role } = reader;
  const { type, subject, level, author } = text;
  if (role !== 'magus' && (isSpellText(text) || isOnArt(text))) return `${name} is no magus.`;
  const language = languageOf(text);
  if (!hasLanguage(reader, language, TO_READ)) return `Reading it takes ${language} ${TO_READ}.`;
  if (type === 'summa') {
    const score = scoreInSubject(reader, subject);
    return level !== null && score >= level
      ? `${name} has ${subject} ${score}, and it reaches ${level}.`
      : null;
  }
  if (type === 'tractatus' && author !== '' && fold(author) === fold(name)) return `${name} wrote it.`;
  return hasRead && type !== 'casting tablet' ? `${name} has read it.` : null;
}

/** The best first: what teaches most in a season, and then spells by their level. */
export const bestFirst = (a: BookText, b: BookText): number =>
  Number(isSpellText(a)) - Number(isSpellText(b)) ||
  (b.quality ?? 0) - (a.quality ?? 0) ||
  (b.level ?? 0) - (a.level ?? 0);
