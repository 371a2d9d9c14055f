import { eq } from 'drizzle-orm';
import * as input from '#shared/api/inputs.ts';
import type { ArrivingGear, Outfit } from '#shared/catalogue/arrival.ts';
import type { Item } from '#shared/items/item.ts';
import { heavinessText } from '#shared/typed/figures.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { balances } from '../../../document/schema.ts';
import { type HeldGear, resolveItem } from '../../../store/gear.ts';
import { updateItem } from '../../../store/items.ts';
import { readStacks } from '../../../store/stock.ts';
import type { CharacterReading } from '../read/reading.ts';
import { differsInWeight, nameByWeight } from './weighing.ts';

/** A new weight for a thing that only this character has is a correction, and no second thing. Says what changed. */
export function reweigh(
  db: Db,
  { gear = [], exportedAs }: CharacterReading,
  held: HeldGear[],
  characterId: number,
): string[] {
  if (exportedAs !== undefined) return [];
  const stated = gear.flatMap(({ item }) => ('name' in item ? item : []));
  return held.flatMap(({ item }) => {
    const [wanted, ...more] = stated.filter(({ name }) => fold(name) === fold(item.name));
    if (!wanted || more.length > 0 || item.key !== null || !differsInWeight(item, wanted)) return [];
    const stacks = readStacks(db, eq(balances.itemId, item.id));
    if (stacks.some((stack) => stack.characterId !== null && stack.characterId !== characterId)) return [];
    updateItem(db, item, { weight: wanted.weight, load: wanted.load });
    return `${item.name} is now ${heavinessText(wanted)}`;
  });
}

/** Finds or makes the items of a character's gear, each only once in an import. */
export function outfitter(db: Db): (reading: CharacterReading) => Outfit[] | undefined {
  const items = new Map<string, Item>();
  function find(wanted: ArrivingGear['item']): Item {
    const key = 'name' in wanted ? `name ${wanted.name}` : wanted.key;
    const item = items.get(key) ?? resolveItem(db, wanted);
    items.set(key, item);
    return item;
  }
  /** One person's chest of 80 lb is not another's of 10. */
  function asWeighed(wanted: ArrivingGear['item']): Item {
    const item = find(wanted);
    if (!('name' in wanted) || !differsInWeight(item, wanted)) return item;
    return find({ ...wanted, name: nameByWeight(wanted.name, wanted) });
  }
  // Our own export names its items exactly, whatever they have come to weigh since.
  return ({ gear, exportedAs }) =>
    gear?.map(({ item, quantity, place }) => ({
      item: exportedAs === undefined ? asWeighed(item) : find(item),
      place: place === 'quarters' ? 'pouch' : place,
      quantity: input.quantity.parse(quantity),
    }));
}
