import { BOUNDS } from '#shared/bounds.ts';

/** With the short forms of the Fourth Edition. */
const SPELLINGS = {
  Intelligence: 'int(?:elligence)?',
  Cunning: 'cun(?:ning)?',
  Perception: 'per(?:ception)?',
  Presence: 'pre(?:sence)?|prs',
  Communication: 'com(?:munication)?',
  Strength: 'str(?:ength)?',
  Stamina: 'sta(?:mina)?|stm',
  Dexterity: 'dex(?:terity)?',
  Quickness: 'qik|qui|qck|quik|quick(?:ness)?',
} as const;

export type Characteristic = keyof typeof SPELLINGS;

const NAMES = Object.keys(SPELLINGS) as Characteristic[];
const GROUPS = Object.values(SPELLINGS)
  .map((words) => `(${words})`)
  .join('|');
const NAME = new RegExp(`(?<![a-z])(?:${GROUPS})(?![a-z])`, 'gi');
const OPENING = new RegExp(
  `^(?:${GROUPS})(?:[.:]? ?[-+]? ?\\d{1,2}(?![\\d ]*[a-z]{4,20} [a-z])|: | (?:${GROUPS}) (?:${GROUPS}) )`,
  'i',
);

/** Wikis often leave the label off, or give each Characteristic a line of its own. */
export const opensWithCharacteristic = (text: string): boolean => OPENING.test(text);

/** The score that a text opens with: "+2", "- 1", "0 (2)". Null if there is none, or none a character could have. */
export function readScore(text: string): number | null {
  const [, sign, digits] = /^([-+±]?) ?(\d{1,3})(?![\p{L}\d]|[.,]\d)/u.exec(text) ?? [];
  if (digits === undefined || Number(digits) > BOUNDS.score) return null;
  return sign === '-' ? 0 - Number(digits) : Number(digits);
}

/** With a cell short, there is no telling which score is whose. */
function rowOfScores(row: string, columns: number): string[] {
  const cells = row.match(/[^ ,;]+/g) ?? [];
  return cells.length < columns ? [] : cells;
}

/** What is written for each Characteristic, whether it reads as a score or not. */
export function readCharacteristics(text: string): Map<Characteristic, string> {
  const names = [...text.matchAll(NAME)];
  const after = names.map((name, index) => text.slice(name.index + name[0].length, names[index + 1]?.index));
  // A table has every name in one row and every score in the next.
  const isTable = names.length > 2 && after.slice(0, -1).every((between) => /^[ ,]*$/.test(between));
  const scoresFirst = /^[-+]?\d/.test(text);
  let values = isTable ? rowOfScores(after.at(-1) ?? '', names.length) : after;
  if (scoresFirst) values = [text.slice(0, names[0]?.index), ...after];

  const written = new Map<Characteristic, string>();
  names.forEach((match, index) => {
    const name = NAMES.find((_, group) => match[group + 1] !== undefined);
    const value = (values[index] ?? '').replace(
      scoresFirst ? /^[ ,;]+/ : /^[ .:;=]*(?:\([a-z ]{1,30}\)[ :]*)?/i,
      '',
    );
    const score = value.split(/;|,(?!\d)/, 1)[0]?.trim() ?? '';
    // Where a sheet also talks of a Characteristic, the first figure for it stands.
    if (name && !/\d/.test(written.get(name)?.slice(0, 3) ?? '')) written.set(name, score);
  });
  return written;
}
