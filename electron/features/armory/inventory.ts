import { type SQL, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { CATEGORIES, type Category, type Quality } from '#shared/items/item.ts';
import { type Measure, trueWeight, type Weight } from '#shared/load/weight.ts';
import { upkeepOf, worthOf } from '#shared/money/money.ts';
import type { Db } from '../../document/connection.ts';
import { among, requireRow } from '../../document/rows.ts';
import { holders } from '../../document/schema.ts';
import { whoIsAway } from '../../store/characters.ts';
import { isGear } from '../../store/held-items.ts';
import { maintainedByCovenant, ownedByCovenant } from '../../store/stock.ts';

type Whereabouts = 'home' | 'issued' | 'away' | 'cached';

/** Damaged things are counted apart, wherever they are. */
export type Tally = Record<Whereabouts | 'damaged', number>;

export interface InventoryRow extends Measure, Tally {
  id: number;
  name: string;
  category: Category;
  quality: Quality;
  bulk: boolean;
  estimate: boolean;
  alwaysInStock: boolean;
  target: number;
  archived: boolean;
  /** From the catalogue, and not the storyguide's own. */
  listed: boolean;
  /** Of one, in pence. */
  worth: number;
}

export interface Inventory {
  rows: InventoryRow[];
  /** Of what the covenant owns, in pence. */
  worth: number;
  /** Of the arms that it maintains, as in the accounts. */
  points: number;
  upkeep: number;
  /** What the worth and the points are the sums of. */
  categories: { category: Category; worth: number; points: number }[];
  weights: Record<Whereabouts, Weight>;
}

// Read as bare values and put together by hand: with thousands of items, this is the slowest query of any screen.
type ItemValues = [
  id: number,
  name: string,
  category: Category,
  quality: Quality,
  weight: number | null,
  load: number | null,
  unwieldy: number,
  bulk: number,
  estimate: number,
  alwaysInStock: number,
  target: number,
  archived: number,
  listed: number,
  pricePence: number | null,
  points: number,
];
type StackValues = [
  itemId: number,
  whereabouts: Whereabouts,
  damaged: number,
  owned: number,
  maintained: number,
  quantity: number,
];

const ITEMS = sql`SELECT id, name, category, quality, weight, load, unwieldy, bulk, estimate, always_in_stock, target,
  archived, key NOTNULL, price_pence, points FROM items WHERE ${isGear} ORDER BY folded`;

const stacksIn = (storeId: number | undefined, away: Iterable<number>): SQL => sql`
  SELECT item_id, CASE WHEN kind = 'store' THEN 'home' WHEN kind = 'cache' THEN 'cached'
    WHEN kind = 'quarters' THEN 'issued' WHEN kind = 'outsider' THEN 'away'
    WHEN ${among(holders.characterId, away)} THEN 'away' ELSE 'issued' END, condition = 'damaged', ${ownedByCovenant},
    ${maintainedByCovenant}, quantity
  FROM balances JOIN holders ON holders.id = holder_id WHERE ${storeId ?? null} ISNULL OR holder_id = ${storeId ?? null}`;

/** All gear from A to Z, with how many are where; for one store, only what is in it. What is `unvalued` adds no worth. */
export function readInventory(
  db: Db,
  { storeId, unvalued }: { storeId?: number; unvalued?(itemId: number): boolean } = {},
): Inventory {
  const entries = new Map<number, { row: InventoryRow; points: number }>();
  for (const values of db.values<ItemValues>(ITEMS)) {
    const [
      id,
      name,
      category,
      quality,
      weight,
      load,
      unwieldy,
      bulk,
      estimate,
      always,
      target,
      archived,
      listed,
      pricePence,
      points,
    ] = values;
    const row = {
      id,
      name,
      category,
      quality,
      weight,
      load,
      target,
      unwieldy: unwieldy > 0,
      bulk: bulk > 0,
      estimate: estimate > 0,
      alwaysInStock: always > 0,
      archived: archived > 0,
      listed: listed > 0,
      worth: worthOf({ pricePence, points }),
      home: 0,
      issued: 0,
      away: 0,
      cached: 0,
      damaged: 0,
    };
    entries.set(id, { row, points });
  }
  const weights = { home: 0, issued: 0, away: 0, cached: 0 };
  const totals = new Map(CATEGORIES.map((category) => [category, { category, worth: 0, points: 0 }]));
  for (const [itemId, whereabouts, damaged, owned, maintained, quantity] of db.values<StackValues>(
    stacksIn(storeId, whoIsAway(db).keys()),
  )) {
    const entry = entries.get(itemId);
    if (!entry) continue;
    const { row, points } = entry;
    row[damaged ? 'damaged' : whereabouts] += quantity;
    weights[whereabouts] += trueWeight(row) * quantity;
    if (unvalued?.(itemId)) continue;
    const total = requireRow(totals.get(row.category), 'category');
    total.worth += owned * quantity * row.worth;
    total.points += maintained * quantity * points;
  }
  const categories = [...totals.values()];
  const points = sum(categories, (total) => total.points);
  return {
    rows: Array.from(entries.values(), ({ row }) => row),
    worth: sum(categories, ({ worth }) => worth),
    points,
    upkeep: upkeepOf(points),
    categories,
    weights,
  };
}
