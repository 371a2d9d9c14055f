import { fold } from '#shared/words.ts';
import type { ImportChoices } from './choices.ts';
import { belongingsOf, findsInPhrase, readHoldings } from './holdings/read-holdings.ts';
import { Marks } from './markup/marks.ts';
import type { Line } from './markup/plain-lines.ts';
import { type CharacterReading, type Reading, type StockReading, withoutUnsaid } from './reading.ts';
import { readStatBlocks } from './stat-blocks/read-stat-blocks.ts';

/** What there is to be found in a text, and the text with that marked. Null if there is nothing. */
export function readText(
  name: string,
  lines: readonly Line[],
  choices: ImportChoices,
): Partial<Reading> | null {
  const marks = new Marks(lines);
  const isMagic = (phrase: string): boolean => findsInPhrase(phrase).length > 0;
  const blocks = readStatBlocks(lines, marks, { role: choices.role, isMagic });
  const owners = new Map(blocks.flatMap((block) => (block.opening ? [[block.opening, block] as const] : [])));
  const { owned, ...holdings } = readHoldings(name, lines, marks, owners);
  // A device that the text describes may be named in somebody's Equipment, and is then theirs.
  const unclaimed = new Map(
    holdings.stock.flatMap((line) =>
      line.item.effects && line.quantity === 1 ? [[fold(line.item.name), line] as const] : [],
    ),
  );
  const claimed = new Set<StockReading>();
  const characters = blocks.map((block): CharacterReading => {
    const all = belongingsOf(block.magic.flatMap(findsInPhrase), owned.get(block) ?? []);
    const gear = block.reading.gear?.filter(({ item }) => {
      const key = 'name' in item ? fold(item.name) : '';
      const device = unclaimed.get(key);
      if (device && unclaimed.delete(key) && claimed.add(device)) all.push(device);
      return !all.some((line) => fold(line.item.name) === key);
    });
    const theirs = Object.groupBy(all, ({ item }) =>
      block.isCreature && item.vis ? 'remains' : 'belongings',
    );
    return withoutUnsaid({ ...block.reading, ...theirs, gear });
  });
  holdings.stock = holdings.stock.filter((line) => !claimed.has(line));
  const found = characters.length + holdings.stock.length + holdings.visSources.length;
  return found > 0 ? { ...holdings, characters, texts: [marks.shown(name)] } : null;
}
