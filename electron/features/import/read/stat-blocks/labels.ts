import { HOME } from '../gear/at-home.ts';
import { findInCatalogue } from '../gear/match-catalogue.ts';

const KINDS_OF_ABILITY = 'supernatural|martial|academic|arcane|general|other|combat|social|magical';

/** How each line of a stat block may be labelled. */
const LABELS = {
  name: "(?:character(?:['’]s)? |full )?name|character(?=:)",
  role: 'role|(?:character )?type',
  player: 'player(?: name)?|played by',
  age: '(?:actual |current )?age',
  born: 'born|(?:year of birth|birth year|year born)',
  characteristics: 'characteristics?|attributes',
  size: 'size',
  virtues:
    '(?:(?:major|minor|free) )?(?:virtues?(?: ?(?:and|&|/|,|\\+) ?flaws)?|flaws?)|v ?[&/] ?f|(?:magic(?:al)? |mundane )?qualities(?: (?:and|&) inferiorities)?',
  personality: 'personality(?: traits?)?|traits',
  combat: 'combat(?: totals| statistics| stats| information| scores)?|attacks',
  soak: 'soak(?: total)?',
  abilities: `(?:(?:${KINDS_OF_ABILITY}) )?(?:abilities|skills)|pretenses|languages`,
  arts: '(?:hermetic |magical )?arts|techniques|forms',
  home: `(?:(?:equipment|gear|possessions) )?\\(?(?:${HOME})\\)?|stored|in storage|quarters`,
  equipment:
    '(?:(?:other|personal|carried|combat|starting) )?(?:equipment|gear|possessions)(?: (?:and|&) (?:encumbrance|possessions))?|inventory|belongings|carried|carrying|worn|kit|weapons?(?: ?(?:and|&|/) ?armou?r)?|arms (?:and|&) armou?r|armou?r(?: worn)?|shield',
  encumbrance: 'encumbe?rance|enc',
  /** Figures that follow from the rest, or that are not kept. */
  known: [
    'apparent age|decrepitude|warping(?: score)?|confidence(?: score)?|(?:total )?load|burden|gender|sex|height|weight',
    'fatigue(?: levels)?|wound penalties|wounds|body levels|reputations?(?=:? (?:none|n/a))',
  ].join('|'),
  /** These are recognised only so that they end the line before. */
  other: [
    'reputations?|twilight scars|spells(?: known)?|powers|vis|talisman|familiar|longevity(?: ritual)?',
    '(?:magic|faerie|infernal|divine) might|natural weapons|appearance|description|background|history|(?:\\w{1,20} )?notes?',
    "(?:wizard['’]s )?sigil|house|covenant|season|inferiorities|concept",
    'advancement(?: log)?|wish ?list|shopping list|to buy',
  ].join('|'),
} as const;

export type Label = keyof typeof LABELS;

const NAMES = Object.keys(LABELS) as Label[];
const ANY = Object.values(LABELS)
  .map((words) => `(${words})`)
  .join('|');

const ALONE = new RegExp(`^(?:${ANY}) ?:?$`, 'i');
const AT_START = new RegExp(`^(?:${ANY})(?: \\([^()]{0,40}\\))?(?: ?[:=]|$| - (?!\\d))`, 'i');
const WITHOUT_COLON = new RegExp(`^(?:${ANY}) (?=\\S)`, 'i');
const LATER = new RegExp(
  `(?<=[ .,;)\\d])(?:(?:${ANY}) ?[:=]|(?<=[\\d).,;/] )(size|age|soak|encumbrance) (?=[-+]?\\d))`,
  'gi',
);
const LONGEST_ASIDE = 80;

/** In the midst of a line these are as likely the end of a name: "Craft Armor: 3", "Great Weapons: Init +2". */
const ONLY_AT_START =
  /^(?:weapons?|armou?r|shield|gear|kit|worn|carried|carrying|name|character(?=:)|type|role|traits|house|covenant|forms|skills|languages|attacks|history|talisman|familiar|load|weight|(?!design)(?:\w+ )?notes?)\b/i;

/** In words. */
const LONGEST_NAME = 5;
const FIGURE_FIRST = /^[-+(]? ?\d/;

/** With no colon, a word is a label only if what follows is of its kind. */
const FOLLOWS: Partial<Record<Label, (rest: string) => boolean>> = {
  size: (rest) => FIGURE_FIRST.test(rest),
  age: (rest) => FIGURE_FIRST.test(rest),
  encumbrance: (rest) => FIGURE_FIRST.test(rest),
  known: (rest) => FIGURE_FIRST.test(rest) || rest.startsWith('OK'),
  soak: (rest) => /^(?:\p{L}{1,20}: )?[-+(]? ?\d/u.test(rest),
  characteristics: (rest) => /^(?:[-+\d(]|int\b|cun\b|str\b)/i.test(rest),
  abilities: (rest) => /^\p{Lu}[^.,]{1,40} \d/u.test(rest),
  arts: (rest) => /^Cr(?:eo)? \d/.test(rest),
  personality: (rest) => /^\p{Lu}[^.,]{1,40} [-+]\d/u.test(rest),
  virtues: (rest) => /^\p{Lu}[^.]{1,40}[,;]/u.test(rest),
  equipment: (rest) => {
    const [first = ''] = rest.split(/[,;]/, 1);
    return first.split(' ').length <= LONGEST_NAME && findInCatalogue(first).candidates.length > 0;
  },
};

const labelOf = (match: RegExpExecArray): Label =>
  NAMES.find((_, group) => match[group + 1] !== undefined) ?? 'other';

/** The label that is the whole of a text, such as a table's cell. */
export function labelCalled(text: string): Label | null {
  const match = ALONE.exec(text);
  return match && labelOf(match);
}

/** Where a label stands in a line. */
export interface Labelled {
  label: Label;
  start: number;
  end: number;
}

function openingLabel(text: string): Labelled | null {
  // A lone "armor" is the end of a wrapped line, and no label.
  const plain = /^[\p{Ll} ]+$/u.test(text) ? null : AT_START.exec(text);
  const match = plain ?? WITHOUT_COLON.exec(text);
  if (!match) return null;
  const [label, end] = [labelOf(match), match[0].length];
  if (label === 'equipment' && new RegExp(HOME, 'i').test(match[0])) return { label: 'home', start: 0, end };
  return plain || FOLLOWS[label]?.(text.slice(end, end + 200)) ? { label, start: 0, end } : null;
}

/** All the labels in a line, since scanning runs several together. */
export function labelsIn(text: string): Labelled[] {
  const first = openingLabel(text);
  const found = first ? [first] : [];
  if (!/[:=\d]/.test(text)) return found;
  for (const match of text.matchAll(LATER)) {
    const [start, end] = [match.index, match.index + match[0].length];
    const before = text.slice(Math.max(0, start - LONGEST_ASIDE), start);
    const label = labelCalled(match.at(-1) ?? '') ?? labelOf(match);
    const bracketed = before.lastIndexOf('(') > before.lastIndexOf(')');
    // "Abilities: 300" is a tally of experience.
    const isTally = (label === 'abilities' || label === 'arts') && /^ ?\d/.test(text.slice(end, end + 2));
    const isVirtue = /\b(?:improved|weak|great|poor) $/i.test(before);
    if (start < (first?.end ?? 0) || isVirtue || bracketed || isTally || ONLY_AT_START.test(match[0]))
      continue;
    found.push({ label, start, end });
  }
  return found;
}
