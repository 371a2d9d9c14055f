import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { fold } from '#shared/words.ts';
import { ARMOR_WORDS } from './armor.ts';
import { OTHER_NAMES, SPELLINGS, VAGUE_NAMES } from './wordings.ts';

const FILLER = new Set([
  'a',
  'an',
  'the',
  'and',
  'or',
  'of',
  'his',
  'her',
  'their',
  'standard',
  'ordinary',
  'plain',
  'spare',
]);
const LONGEST_COMPOUND = 20;

const split = (name: string): string[] =>
  (
    fold(name)
      .replaceAll("'s", '')
      .match(/[\p{L}\d]+/gu) ?? []
  ).filter((word) => !FILLER.has(word));

const withoutPlural = (word: string): string => word.replace(/(?<=[^s])s$/, '');

const NAMES = [
  ...CATALOGUE.map(({ name }) => name),
  ...Object.values(OTHER_NAMES).flat(),
  ...Object.keys(VAGUE_NAMES),
];
const VOCABULARY = new Set([...NAMES.flatMap(split).map(withoutPlural), ...ARMOR_WORDS]);

function known(word: string): string | undefined {
  const one = withoutPlural(word);
  return SPELLINGS.get(word) ?? SPELLINGS.get(one) ?? (VOCABULARY.has(one) ? one : undefined);
}

/** "Longsword" is "long sword", and "chainmail" is "chain mail". */
function openCompound(word: string): string[] {
  for (let cut = 3; word.length <= LONGEST_COMPOUND && cut < word.length - 1; cut += 1) {
    const first = word.slice(0, cut);
    const second = VOCABULARY.has(first) ? known(word.slice(cut)) : undefined;
    if (second) return [first, second];
  }
  return [word];
}

/** A name as the words that tell one thing from another, singular and spelled the catalogue's way. */
export const gearWords = (name: string): string[] =>
  split(name).flatMap((word) => known(word) ?? openCompound(word));
