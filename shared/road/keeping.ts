import type { ItemCounts } from '../expedition/draft.ts';
import { type Amount, type Item, isArms, kindOf } from '../items/item.ts';
import { POUND, trueWeight } from '../load/weight.ts';
import { PENNY_WEIGHT, worthOf } from '../money/money.ts';
import { fold } from '../words.ts';

/** Ruling: when not everything can go, these are kept in this order, and within each the most worth. */
export const RANKS = { provisions: 0, precious: 1, ownArms: 2, rest: 3 };

/** Estimate: pence for a pound of a find that has no price. It is twice what any camp gear fetches. */
const UNPRICED_FIND = 12;

/** Of one, in pence. */
export function worthOnTheRoad(item: Item): number {
  if (item.key !== null || item.pricePence !== null || item.points > 0) return worthOf(item);
  if (item.bulk && fold(item.name) === 'silver') return POUND / PENNY_WEIGHT;
  return (UNPRICED_FIND * trueWeight(item)) / POUND;
}

const isPrecious = (item: Item): boolean =>
  item.precious || Boolean(item.effects?.length) || ['vis', 'book', 'device'].includes(kindOf(item));

export interface RankedAmount extends Amount {
  rank: number;
  /** Of one, in pence. */
  worth: number;
}

/**
 * How hard a party tries to keep some of an item, when it has `besides` of them that are sure to go.
 * `needed` counts the provisions for the days left and the arms that it set out with; any beyond that go by worth.
 */
export function ranked({ item, quantity }: Amount, needed: ItemCounts, besides: number): RankedAmount[] {
  const worth = worthOnTheRoad(item);
  if (isPrecious(item)) return [{ item, quantity, rank: RANKS.precious, worth }];
  const vital = Math.min(quantity, Math.max(0, (needed[item.id] ?? 0) - besides));
  // Provisions are worth only the days that they feed.
  const first =
    item.id in needed && !isArms(item)
      ? { rank: RANKS.provisions, worth: 0 }
      : { rank: RANKS.ownArms, worth };
  return [
    { item, quantity: vital, ...first },
    { item, quantity: quantity - vital, ...first, rank: RANKS.rest },
  ].filter((part) => part.quantity > 0);
}

const worthByWeight = ({ item, worth }: RankedAmount): number => worth / Math.max(1, trueWeight(item));

export const bestFirst = (a: RankedAmount, b: RankedAmount): number =>
  a.rank - b.rank || worthByWeight(b) - worthByWeight(a);
