import * as input from '#shared/api/inputs.ts';
import { type Item, isArms, itemFacts } from '#shared/items/item.ts';
import {
  formatPounds,
  isUnweighed,
  type Measure,
  toLoad,
  toPounds,
  trueWeight,
} from '#shared/load/weight.ts';
import { heavinessText } from '#shared/typed/figures.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { findCharacter } from '../../../store/characters.ts';
import { addItem, catalogueItem, findItem, updateItem } from '../../../store/items.ts';
import { findInCatalogue } from '../read/gear/match-catalogue.ts';
import type { StockReading } from '../read/reading.ts';
import { differences, type ImportResult, leftOut } from './result.ts';
import { differsInWeight, nameByWeight } from './weighing.ts';

interface Settled {
  /** Null if it is left out. */
  item: Item | null;
  result: ImportResult;
}

/** One import's work on the items. */
export interface Settling {
  db: Db;
  leaveOut: ReadonlySet<string>;
  /** Those that earlier rows have settled, by folded name. */
  settled: Map<string, Settled>;
}

function showFact(key: string, value: unknown): string | null {
  if (value === null && (key === 'weight' || key === 'load')) return 'none';
  if (key === 'category' || key === 'quality') return String(value);
  if (typeof value !== 'number') return null;
  return { weight: formatPounds(value), load: String(toLoad(value)) }[key] ?? String(value);
}

const measureIn = ({ item, ifNew }: StockReading): Measure => ({
  weight: item.weight ?? ifNew?.weight ?? null,
  load: item.load ?? ifNew?.load ?? null,
  unwieldy: false,
});

const weighsOtherwise = (item: Item, reading: StockReading): boolean =>
  differsInWeight(item, measureIn(reading));

/** Bulk goods are counted in pounds, so four sacks of 25 lb are a hundred. */
export const countIn = (item: Item, reading: StockReading): number =>
  item.bulk && weighsOtherwise(item, reading)
    ? input.count.parse(Math.round(reading.quantity * toPounds(trueWeight(measureIn(reading)))))
    : reading.quantity;

function factsIn(
  db: Db,
  { item, keptTo: names, quantity }: StockReading,
): Partial<Item> & Pick<Item, 'name'> {
  const keptTo = names?.flatMap((name) => findCharacter(db, name)?.id ?? []);
  return { ...item, ...(keptTo?.length ? { keptTo } : {}), ...(quantity > 0 ? { archived: false } : {}) };
}

function update(db: Db, known: Item, reading: StockReading): Settled {
  const fixed = {
    key: undefined,
    estimate: undefined,
    ...(known.bulk ? { weight: undefined, load: undefined } : {}),
  };
  const { changes, details } = differences<Item>(known, { ...factsIn(db, reading), ...fixed }, showFact);
  const item = details.length > 0 ? updateItem(db, known, changes) : known;
  const doubts = [
    isUnweighed(item) && !isUnweighed(known) && 'It is left with no weight.',
    item.bulk && weighsOtherwise(item, reading) && 'It is counted by the pound.',
  ].filter((doubt) => doubt !== false);
  return {
    item,
    result: { name: item.name, action: details.length > 0 ? 'changed' : 'unchanged', details, doubts },
  };
}

/** Another wording of a catalogue item is that item, unless it is mere gear of another weight. */
function byWording(db: Db, reading: StockReading): Item | undefined {
  if (reading.exported) return undefined;
  const {
    candidates: [listed],
    sure,
  } = findInCatalogue(reading.item.name);
  // A vague or fanciful name, such as "sword" or "Sword of Roland", may well be a thing of its own.
  const item = listed && sure ? catalogueItem(db, listed.key) : undefined;
  return item && (isArms(item) || !weighsOtherwise(item, reading)) ? item : undefined;
}

function match(db: Db, item: Item, reading: StockReading): Settled {
  const settled = update(db, item, {
    ...reading,
    item: { ...reading.item, weight: undefined, load: undefined },
  });
  const { details, doubts } = settled.result;
  details.unshift(`matches “${reading.item.name}”`);
  if (weighsOtherwise(item, reading))
    doubts.push(
      `The file has ${heavinessText(measureIn(reading))}; the book's ${heavinessText(item)} stands.`,
    );
  return settled;
}

function add(db: Db, reading: StockReading): Settled {
  const item = addItem(db, itemFacts({ ...reading.ifNew, ...factsIn(db, reading) }));
  const [details, doubts] = isUnweighed(item)
    ? [[], ['Kept as your own, with no weight yet.']]
    : [[heavinessText(item)], []];
  return { item, result: { name: item.name, action: 'added', details, doubts } };
}

function settleAgain(settling: Settling, earlier: Settled, reading: StockReading): Settled {
  const { item, result } = earlier;
  if (!item || reading.exported) return earlier;
  if (fold(reading.item.name) === fold(item.name) && !item.bulk && weighsOtherwise(item, reading)) {
    // Two lines of one name and different weights are two things.
    const name = nameByWeight(item.name, measureIn(reading));
    if (name !== item.name) return settleItem(settling, { ...reading, item: { ...reading.item, name } });
  } else if (reading.item.notes && reading.item.notes !== item.notes && result.doubts.length === 0) {
    result.doubts.push('Its rows have different notes, and only the first row’s are kept.');
  }
  return earlier;
}

/** Finds, updates or makes the item that a line of stock means. */
export function settleItem(settling: Settling, reading: StockReading): Settled {
  const { db, leaveOut } = settling;
  const known = findItem(db, reading.item.name);
  const matched = known ? undefined : byWording(db, reading);
  const { name } = known ?? matched ?? reading.item;
  const earlier = settling.settled.get(fold(name));
  if (earlier) return settleAgain(settling, earlier, reading);

  let settled: Settled;
  if (leaveOut.has(name)) settled = { item: null, result: leftOut(name) };
  else if (matched) settled = match(db, matched, reading);
  else settled = known ? update(db, known, reading) : add(db, reading);
  settling.settled.set(fold(name), settled);
  return settled;
}
