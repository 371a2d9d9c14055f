import type { ArrivingGear } from '#shared/arrival.ts';
import * as input from '#shared/inputs.ts';
import type { Item } from '#shared/item.ts';
import { isUnweighed, trueWeight } from '#shared/rules/weight.ts';
import type { Db } from '../document/connection.ts';
import { type Outfit, resolveItem } from '../roster/gear.ts';
import { nameByWeight } from './apply-items.ts';
import type { CharacterReading } from './reading.ts';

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
    if (!('name' in wanted) || isUnweighed(wanted) || trueWeight(wanted) === trueWeight(item)) return item;
    return find({ ...wanted, name: nameByWeight(wanted.name, wanted) });
  }
  // Our own export names its items exactly, whatever they have come to weigh since.
  return ({ gear, exportedAs }) =>
    gear?.map(({ item, quantity, place }) => ({
      item: exportedAs === undefined ? asWeighed(item) : find(item),
      place,
      quantity: input.quantity.parse(quantity),
    }));
}
