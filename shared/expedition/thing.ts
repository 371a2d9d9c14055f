import { isBow, isCrossbow } from '../combat/bows.ts';
import type { Amount, Category, Condition } from '../items/item.ts';
import {
  countedLoad,
  formatLoad,
  formatPounds,
  isUnweighed,
  ONE_LOAD,
  trueWeight,
  type Weight,
} from '../load/weight.ts';
import { formatNumber, stackName } from '../words.ts';
import type { Gear, Place } from './party.ts';

/** An item as a manifest keeps it: by value, so that renaming or reweighing changes no old manifest. */
export interface Thing {
  itemId: number;
  name: string;
  category: Category;
  quantity: number;
  /** True weight and counted Load, each of one. */
  weight: Weight;
  load: Weight;
  bulk: boolean;
  unweighed: boolean;
}

export interface CarriedThing extends Thing {
  place: Place;
  condition: Condition;
  ownerId: number | null;
  shared: boolean;
  /** A bow or a crossbow. */
  missile: boolean;
}

export const thingOf = ({ item, quantity }: Amount): Thing => ({
  itemId: item.id,
  name: item.name,
  category: item.category,
  quantity,
  weight: trueWeight(item),
  load: countedLoad(item),
  bulk: item.bulk,
  unweighed: isUnweighed(item),
});

export const carriedThingOf = (gear: Gear): CarriedThing => ({
  ...thingOf(gear),
  place: gear.place,
  condition: gear.condition,
  ownerId: gear.ownerId,
  shared: gear.shared,
  missile: isBow(gear.item) || isCrossbow(gear.item),
});

/** "Saw", "Candle × 2", "Silver, 300 lb". */
export const nameThing = ({ name, quantity, bulk }: Pick<Thing, 'name' | 'quantity' | 'bulk'>): string =>
  bulk ? `${name}, ${formatNumber(quantity)} lb` : stackName(name, quantity);

/** What a whole stack adds to a back: "Load 2" where that is whole, and else its pounds. */
export function describeLoad({ load, quantity, unweighed }: Thing): string {
  if (unweighed) return 'unweighed';
  return load % ONE_LOAD === 0 ? `Load ${formatLoad(load * quantity)}` : formatPounds(load * quantity);
}
