import { opensWithCharacteristic } from './characteristics.ts';
import type { Line } from './lines.ts';

/** How each line of a stat block may be labelled. Lines of `other` are known only so that they end the one before. */
const LABELS = {
  name: '(?:character )?name',
  characteristics: 'characteristics?|attributes',
  size: 'size',
  virtues:
    'virtues(?: ?(?:and|&|/) ?flaws)?|flaws|(?:magic(?:al)? |mundane )?qualities(?: (?:and|&) inferiorities)?',
  combat: 'combat(?: totals| statistics| stats)?|attacks',
  soak: 'soak',
  abilities: 'abilities|pretenses|skills',
  arts: '(?:hermetic |magical )?arts|techniques|forms',
  equipment: 'equipment|gear|possessions|inventory|belongings|weapons(?: (?:and|&) armou?r)?|armou?r',
  encumbrance: 'encumb[e]?rance|enc',
  other: [
    '(?:apparent )?age|decrepitude|warping(?: score)?|confidence(?: score)?|personality(?: traits)?|reputations?',
    'fatigue(?: levels)?|wound penalties|wounds|body levels|twilight scars|spells(?: known)?|powers|vis',
    '(?:magic|faerie|infernal|divine) might|natural weapons|appearance|description|background|history|(?:\\w{1,20} )?notes?',
    "(?:wizard['’]s )?sigil|house|player|covenant|gender|season|inferiorities",
  ].join('|'),
} as const;

export type Label = keyof typeof LABELS;

/** A line, or the part of one that a label begins. */
export interface Piece extends Line {
  label: Label | null;
  /** The label is not written, but follows from the text. */
  implied: boolean;
}

const NAMES = Object.keys(LABELS) as Label[];
const ANY = Object.values(LABELS)
  .map((words) => `(${words})`)
  .join('|');

/** Without a colon, a label stands alone on its line or has a figure after it. */
const AT_START = new RegExp(
  `^(?:${ANY})(?:(?: \\([^()]{0,40}\\))? ?:|$|(?<=size|soak|ance|tics) (?=[-+\\d(]|int\\b|cun\\b))`,
  'i',
);
const BEFORE_COLON = new RegExp(`(?:^|[ .,;)\\d])(?:${ANY}) ?$`, 'i');
const LONGEST_LABEL = 40;

/** In the midst of a line these are as likely the end of a name: "Craft Armor: 3", "Great Weapons: Init +2". */
const ONLY_AT_START = /(?:weapons|armou?r|gear|name|house|covenant|forms|skills|attacks|history|notes?) ?$/i;

const labelOf = (match: RegExpExecArray): Label =>
  NAMES.find((_, group) => match[group + 1] !== undefined) ?? 'other';

interface Mark {
  label: Label | null;
  start: number;
  end: number;
}

function marksIn(text: string): Mark[] {
  // A lone "armor" is the end of a wrapped line, and no label.
  const first = /^[\p{Ll} ]+$/u.test(text) ? null : AT_START.exec(text);
  const from = first?.[0].length ?? 0;
  const unlabelled = !first && opensWithCharacteristic(text) ? 'characteristics' : null;
  const marks: Mark[] = [{ label: first ? labelOf(first) : unlabelled, start: 0, end: from }];
  let searched = from;
  for (let colon = text.indexOf(':', from); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    const before = text.slice(Math.max(searched, colon - LONGEST_LABEL), colon);
    const match = BEFORE_COLON.exec(before);
    searched = colon + 1;
    const bracketed = before.lastIndexOf('(') > before.lastIndexOf(')');
    if (!match || bracketed || (ONLY_AT_START.test(before) && !/natural weapons/i.test(before))) continue;
    // "Abilities: 300" is a tally of experience.
    if (labelOf(match) === 'abilities' && /^ ?\d/.test(text.slice(colon + 1, colon + 3))) continue;
    const length = match.slice(1).join('').length;
    marks.push({
      label: labelOf(match),
      start: colon - before.length + before.trimEnd().length - length,
      end: colon + 1,
    });
  }
  return marks;
}

/** Divides a line at its labels, since scanning runs several together. */
export function piecesOf(line: Line): Piece[] {
  return marksIn(line.text).flatMap(({ label, end }, index, marks) => {
    const text = line.text.slice(end, marks[index + 1]?.start).trim();
    if (label === null && text === '') return [];
    // A wiki may put its Combat lines under "Weapons".
    const isCombat =
      label === 'equipment' &&
      /\binit:? ?[-+]?\d.{0,20}\b(?:atk|attack)\b/i.test(text) &&
      !text.includes('(');
    return {
      label: isCombat ? 'combat' : label,
      implied: label !== null && end === 0,
      text,
      heading: line.heading,
      bullet: line.bullet,
      apart: line.apart,
    };
  });
}
