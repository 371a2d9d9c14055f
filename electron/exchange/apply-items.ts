import { type Item, isArms, itemFacts } from '#shared/item.ts';
import { formatPounds, isUnweighed, toLoad, trueWeight } from '#shared/rules/weight.ts';
import { heavinessText } from '#shared/typed.ts';
import { addItem, catalogueItem, findItem, updateItem } from '../armory/items.ts';
import type { Db } from '../document/connection.ts';
import { findCharacter } from '../roster/characters.ts';
import { findInCatalogue } from './gear/match-catalogue.ts';
import { differences, type Outcome } from './outcome.ts';
import type { StockReading } from './reading.ts';

export interface Settled extends Outcome {
  item: Item;
}

function showFact(key: string, value: unknown): string | null {
  if (typeof value !== 'number') return null;
  return { weight: formatPounds(value), load: String(toLoad(value)) }[key] ?? String(value);
}

const measureIn = ({
  item,
  ifNew,
}: StockReading): { weight: number | null; load: number | null; unwieldy: false } => ({
  weight: item.weight ?? ifNew?.weight ?? null,
  load: item.load ?? ifNew?.load ?? null,
  unwieldy: false,
});

const weighsOtherwise = (item: Item, reading: StockReading): boolean =>
  !isUnweighed(measureIn(reading)) && trueWeight(measureIn(reading)) !== trueWeight(item);

/** Another wording of a catalogue item is that item, unless it is mere gear of another weight. */
function byWording(db: Db, reading: StockReading): Settled | null {
  const { name } = reading.item;
  const {
    candidates: [listed],
    sure,
  } = findInCatalogue(name);
  // A vague or fanciful name, such as "sword" or "Sword of Roland", may well be a thing of its own.
  const item = listed && sure && !reading.exported ? catalogueItem(db, listed.key) : null;
  if (!item || (weighsOtherwise(item, reading) && !isArms(item))) return null;
  const doubts = weighsOtherwise(item, reading)
    ? [`The file has ${heavinessText(measureIn(reading))}; the book's ${heavinessText(item)} stands.`]
    : [];
  if (reading.item.notes && item.notes === '') updateItem(db, item, { notes: reading.item.notes });
  return { item, name: item.name, action: 'unchanged', details: [`matches “${name}”`], doubts };
}

/** Finds, updates or makes the item that a line of stock means. `earlier` holds those that this import has already settled. */
export function settleItem(db: Db, reading: StockReading, earlier: Map<number, Settled>): Settled {
  const keptTo = reading.keptTo?.flatMap((name) => findCharacter(db, name)?.id ?? []);
  const facts = { ...reading.item, ...(keptTo?.length ? { keptTo } : {}) };
  const known = findItem(db, facts.name);
  const again = known && earlier.get(known.id);
  if (again) {
    // Two lines of one name and different weights are two things.
    const name = `${facts.name} (${heavinessText(measureIn(reading))})`;
    return weighsOtherwise(again.item, reading) && !reading.exported
      ? settleItem(db, { ...reading, item: { ...reading.item, name } }, earlier)
      : again;
  }
  if (known) {
    const { changes, details } = differences<Item>(
      known,
      { ...facts, key: undefined, estimate: undefined },
      showFact,
    );
    const item = details.length > 0 ? updateItem(db, known, changes) : known;
    return {
      item,
      name: item.name,
      details,
      doubts: [],
      action: details.length > 0 ? 'changed' : 'unchanged',
    };
  }
  const matched = byWording(db, reading);
  if (matched) return earlier.get(matched.item.id) ?? matched;
  const item = addItem(db, itemFacts({ ...reading.ifNew, ...facts }));
  const doubts = isUnweighed(item) ? ['Kept as your own, with no weight yet.'] : [];
  return {
    item,
    name: item.name,
    action: 'added',
    details: isUnweighed(item) ? [] : [heavinessText(item)],
    doubts,
  };
}
