import { type Item, type ItemKeeping, kindOf } from './item.ts';

// All that decides what players may know. Notes and pasted sheets are never theirs, so no document reads them.

type Named = { name: string } & Pick<ItemKeeping, 'secret' | 'unidentifiedAs'>;

/** What players may call a thing: null if it is secret, and its plain name if it is unidentified. */
export const nameForPlayers = ({ name, secret, unidentifiedAs }: Named): string | null =>
  secret ? null : (unidentifiedAs ?? name);

/** What the storyguide keeps from the players, as it stands today. */
export interface Secrets {
  /** Those that are secret or unidentified, by id. */
  items: Record<number, Named>;
  /** Words that would give one away, each with what may be said in its place, if anything. */
  words: [word: string, instead: string | null][];
}

function tellingWords(item: Item): string[] {
  // All vis of an Art and form has one name, so only its form is its own.
  if (item.vis) return item.vis.form ? [item.name, item.vis.form] : [];
  return kindOf(item) === 'coin' ? [] : [item.name, ...(item.texts ?? []).map(({ title }) => title)];
}

export const secretsOf = (hidden: readonly Item[], secretSources: readonly string[]): Secrets => ({
  items: Object.fromEntries(
    hidden.map(({ id, name, secret, unidentifiedAs }) => [id, { name, secret, unidentifiedAs }]),
  ),
  words: [
    ...hidden.flatMap((item) =>
      tellingWords(item).map((word): Secrets['words'][number] => [word, nameForPlayers(item)]),
    ),
    ...secretSources.map((name): Secrets['words'][number] => [name, null]),
  ].filter(([word]) => word !== ''),
});

/** Players know all about it: its Art, texts, effects and worth as well as its name. */
export const isKnown = ({ items }: Secrets, itemId: number): boolean => !(itemId in items);

/** Without those that are secret, and with the unidentified under their plain names. */
export const thingsForPlayers = <T extends { itemId: number; name: string }>(
  { items }: Secrets,
  things: readonly T[],
): T[] =>
  things.flatMap((thing) => {
    const hidden = items[thing.itemId];
    const name = hidden ? nameForPlayers(hidden) : thing.name;
    return name === null ? [] : { ...thing, name };
  });

/** Gives some wording as players may read it, or null if it names a secret. */
export type Reword = (text: string) => string | null;

/** For wording that was put together earlier, and has no ids to go by. */
export function rewording(words: Secrets['words']): Reword {
  if (words.length === 0) return (text) => text;
  // A plain name stands for itself, since it may well hold the true one: "Old mirror" for "mirror".
  const instead = new Map([
    ...words.flatMap(([, plain]) => (plain === null ? [] : [[plain, plain] as const])),
    ...words.toSorted(([, a], [, b]) => Number(a === null) - Number(b === null)),
  ]);
  const longestFirst = [...instead.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) =>
    text.match(pattern)?.some((word) => instead.get(word) === null)
      ? null
      : text.replace(pattern, (word) => instead.get(word) ?? '');
}

/** An unidentified thing has no Art, texts, effects or charges that players know of. */
export function itemForPlayers(item: Item): Item | null {
  const name = nameForPlayers(item);
  if (name === null) return null;
  const unknown = { vis: null, texts: null, effects: null, charges: null, pricePence: null, points: 0 };
  return { ...item, name, notes: '', ...(item.unidentifiedAs !== null && unknown) };
}
