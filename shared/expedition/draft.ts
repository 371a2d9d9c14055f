import type { KitLine, LiberGregisKit } from '../catalogue/kits.ts';
import type { CovenantSettings } from '../covenant/settings.ts';
import type { Item } from '../items/item.ts';
import type { Traveller } from './party.ts';

/** How many of each item, by the item's id. */
export type ItemCounts = Record<number, number>;

/** Each carrier's share, by the character's id. */
export type Shares = Record<number, ItemCounts>;

export interface Pin {
  characterId: number;
  quantity: number;
  worn: boolean;
}

/** What the storyguide has said of one item. */
export interface ThingOrders {
  item: Item;
  cargo: number;
  /** What the liber gregis asks of it is not taken this time. */
  staysHome: boolean;
  only: number[] | null;
  /** Null leaves it to the kit. */
  spread: boolean | null;
  pins: Pin[];
}

export const STAPLES = ['food', 'wine', 'water', 'fodder'] as const;
export type Staples = Record<(typeof STAPLES)[number], Item>;

/** Everything a plan follows from. It is plain data, so it can go to a worker thread. */
export interface Draft {
  settings: CovenantSettings;
  /** With their standing gear only. */
  party: Traveller[];
  days: number;
  /** Null for every day. */
  foodDays: number | null;
  wine: boolean;
  water: boolean;
  fodder: boolean;
  kits: Record<LiberGregisKit, KitLine<Item>[]>;
  staples: Staples;
  things: ThingOrders[];
  /** What the stores could give this party. */
  stock: ItemCounts;
  /** The party leaves without whatever the stores lack. */
  withinStock?: boolean;
  previous: Shares | null;
}

export const daysOfFood = ({ days, foodDays }: Pick<Draft, 'days' | 'foodDays'>): number =>
  Math.min(days, foodDays ?? days);

/** The days of food to carry once a trip's length changes. Days added are days fed, unless it takes no food at all. */
export function foodDaysAfter(before: Pick<Draft, 'days' | 'foodDays'>, days: number): number | null {
  if (before.foodDays === 0) return 0;
  const foodDays = daysOfFood(before) + Math.max(0, days - before.days);
  return foodDays < days ? foodDays : null;
}
