import { BOUNDS } from '#shared/bounds.ts';
import type { Role } from '#shared/characters/character.ts';
import { capitalized } from '#shared/words.ts';
import { BOLD } from '../markup/plain-lines.ts';
import type { Piece } from './pieces.ts';
import { PARTICLES, titleCased } from './title-case.ts';

const LONGEST_TITLE = 80;

/** Headings over a part of a sheet, or over several characters. */
const NAMES_NOBODY =
  /^(?:stat(?:istic)?s|stat block|game stat(?:istic)?s|character sheet|biography|contents|overview|physical|mental|social|basics|details|personal (?:details|information)|(?:basic|general) info(?:rmation)?|story seeds?\b.*|(?:the |our |my )?(?:grogs|magi|companions|characters)\b.*)$/i;

/** Who wrote it, and whose House or pupil someone is. */
const BYLINE =
  /^(?:(?:(?:written|posted|created|designed|played|submitted|edited|art|illustrated) )?by\b|(?:of|from|follower of|fili(?:us|a)|(?:ex|schol(?:a|ae)) )\b|(?:an? |the )?(?:mag(?:us|a)|archmag\w+|prim(?:us|a)|member|apprentice) (?:of|ex|to)\b|house \p{L}+$|(?:author|re|posts|joined|edit|last edited|quote)\b ?:)/iu;

/** What someone is, which under a name is a subtitle. */
const CALLING =
  /^(?:(?:an?|the|shield|turb|senior|old|young|male|female|covenant|\S+['’]s?) ){0,3}(?:grog|companion|mag(?:us|a)|custos|captain|sergeant|servant|bodyguard|redcap|specialist|npc|scout|archer)(?: (?:of|to|for|at) .*)?$|^(?:an?) /i;

const couldBeTitle = ({ text }: Piece): boolean =>
  text.length <= LONGEST_TITLE && /^[\p{L}"“'‘[].*[^.,;!?],?$|^\p{L}$/u.test(text);

const isCapitalized = (piece: Piece): boolean =>
  couldBeTitle(piece) &&
  !/^[^(]*: /.test(piece.text.replace(ROLE_FIRST, '')) &&
  piece.text
    .split(/[,(]| - /, 1)
    .every((name) => name.split(' ').every((word) => PARTICLES.has(word) || !/^[\p{Ll}\d+-]/u.test(word)));

/** The piece that names a character, out of those that come before its stat block. */
export function findTitle(pieces: Piece[]): Piece | undefined {
  const isSubtitle = ({ text, line }: Piece, above: Piece | undefined): boolean =>
    above?.label === null &&
    CALLING.test(text) &&
    isCapitalized(above) &&
    !NAMES_NOBODY.test(above.text) &&
    (above.line.heading > 0 || line.heading === 0) &&
    (line.heading === 0 || line.heading === BOLD || /^an? /i.test(text));
  const plain = pieces.filter(
    (piece, at) =>
      piece.label === null &&
      piece.text !== '' &&
      !NAMES_NOBODY.test(piece.text) &&
      !BYLINE.test(piece.text) &&
      !isSubtitle(piece, pieces[at - 1]),
  );
  const unlisted = plain.filter(({ line }) => !line.bullet);
  return (
    pieces.findLast(({ label, text }) => label === 'name' && text !== '') ??
    plain.findLast(
      ({ line, text }) => line.heading > 0 && (line.heading < BOLD || !/[.!?]["”]?$/.test(text)),
    ) ??
    unlisted.findLast((piece) => isCapitalized(piece) && piece.line.apart) ??
    unlisted.findLast(isCapitalized) ??
    unlisted.findLast((piece) => couldBeTitle(piece) && piece.line.apart)
  );
}

const ROLE_FIRST = /^(grog|companion|mag(?:us|a)) ?[:-] /i;
const ROLE = /^(?:an? )?(?:(?:shield|turb|mythic) )?(grog|companion|mag(?:us|a))$/i;
const AGE = /^(?:aged?:? )?(\d{1,3})(?: ?(?:years?|yrs?)(?: old)?)?$/i;
const PLAYER = /^(?:played by|player:) @?(.+)$/i;
const LAST_DETAIL = /(?: \(([^()]+)\)|(?:,| -) ((?:(?! - )[^,()])+))$/;

export const roleCalled = (text: string): Role | undefined =>
  (['grog', 'companion', 'magus'] as const).find((role) =>
    new RegExp(`^(?:\\w+ )?${role.replace('magus', 'mag(?:us|a)')}$`, 'i').test(text),
  );

interface Details {
  age?: number;
  role?: Role;
  player?: string;
  title?: string;
}

function detailIn(text: string): Details | null {
  const [age, role, player] = [AGE, ROLE, PLAYER].map((pattern) => pattern.exec(text.trim())?.[1]);
  if (age) return { age: Number(age) };
  if (role) return { role: roleCalled(role) };
  return player ? { player } : null;
}

/** A name, and what a player adds to it: "Hamo (34)", "Hamo (grog, played by Ann)", "Hamo - cook, age 34". */
export function readTitle({ text }: Piece): Details & { name: string } {
  let name = text
    .slice(0, BOUNDS.nameLength)
    .replace(/ ?(?:[:,]| -|\[edit\]|\{#[^{}]*\}|character sheet)$/i, '');
  const details: Details = { role: roleCalled(ROLE_FIRST.exec(name)?.[1] ?? '') };
  for (let last = LAST_DETAIL.exec(name); last; last = LAST_DETAIL.exec(name)) {
    const trade = /^ - (?!the |of |an? )(\p{Ll}+(?: \p{Ll}+)?)$/u.exec(last[0])?.[1];
    const parts = (last[1] ?? last[2] ?? '').split(/[,;]/);
    const found = parts.map((part) => detailIn(part) ?? (trade ? { title: capitalized(trade) } : null));
    Object.assign(details, ...found);
    if (found.includes(null)) break;
    name = name.slice(0, last.index);
  }
  return { ...details, name: titleCased(name).slice(0, BOUNDS.nameLength).trim() };
}

const LIKE_ANOTHER =
  /^(?:(?:[Ss]ame )?[Aa]s|[Ll]ike|[Ii]dentical to) (?:above|\p{Lu}\S+)(?: \S+)?,? (?:but|except)\b/u;

/** A line that plainly opens somebody's sheet, though no Characteristics follow it. */
export function namesAnother(piece: Piece, next: Piece | undefined): boolean {
  if (piece.label !== null || !piece.line.apart || piece.listed || !isCapitalized(piece)) return false;
  return readTitle(piece).role !== undefined || LIKE_ANOTHER.test(next?.line.text ?? '');
}
