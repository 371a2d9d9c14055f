import { BOUNDS } from '#shared/bounds.ts';
import { capitalized } from '#shared/words.ts';
import type { Piece } from './labels.ts';

const PARTICLES = new Set(
  'a an and the of or in at to de du la le di da von van der al ibn bin ap ex filius filia'.split(' '),
);
const ROMAN_NUMERAL = /^(?=[IVX]{2})X{0,2}(?:IX|IV|V?I{0,3})$/;
const LONGEST_TITLE = 80;

/** Headings over a part of a sheet, or over several characters. */
const NAMES_NOBODY =
  /^(?:stat(?:istic)?s|stat block|game stat(?:istic)?s|character sheet|biography|overview|basics|story seeds?\b.*|(?:the |our |my )?(?:grogs|magi|companions|characters)\b.*)$/i;

/** Capitals are how some books print a title, and no part of the name. */
export function titleCased(text: string): string {
  if (text !== text.toUpperCase()) return capitalized(text);
  return text.replace(/\p{L}[\p{L}\p{M}'’]*/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (ROMAN_NUMERAL.test(word)) return word;
    return at > 0 && PARTICLES.has(lower) ? lower : capitalized(lower);
  });
}

const couldBeTitle = ({ text }: Piece): boolean =>
  text.length <= LONGEST_TITLE && /^[\p{L}"“'‘[].*[^.,;!?]$|^\p{L}$/u.test(text);

const isCapitalized = (piece: Piece): boolean =>
  couldBeTitle(piece) &&
  piece.text
    .split(/[,(]/, 1)
    .every((name) => name.split(' ').every((word) => PARTICLES.has(word) || !/^[\p{Ll}\d+-]/u.test(word)));

/** The piece that names a character, out of those that come before its stat block. */
export function findTitle(pieces: Piece[]): Piece | undefined {
  const plain = pieces.filter(({ label, text }) => label === null && !NAMES_NOBODY.test(text));
  return (
    pieces.findLast(({ label, text }) => label === 'name' && text !== '') ??
    plain.findLast(({ heading }) => heading) ??
    plain.findLast((piece) => isCapitalized(piece) && piece.apart && !piece.bullet) ??
    plain.findLast((piece) => isCapitalized(piece) && !piece.bullet) ??
    plain.findLast((piece) => couldBeTitle(piece) && piece.apart && !piece.bullet)
  );
}

export const nameFrom = ({ text }: Piece): string =>
  titleCased(text.slice(0, BOUNDS.nameLength).replace(/ ?(?::|\[edit\]|\{#[^{}]*\})$/i, ''))
    .slice(0, BOUNDS.nameLength)
    .trim();
