import { eq, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import type { Category, Item, Quality } from '#shared/item.ts';
import { upkeepOf, worthOf } from '#shared/rules/money.ts';
import { isUnweighed, type Measure, trueWeight, type Weight } from '#shared/rules/weight.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { among, present } from '../document/rows.ts';
import { balances, holders } from '../document/schema.ts';
import { readCharacter, whoIsAway } from '../roster/characters.ts';
import { describeHolder, readHolder } from './holders.ts';
import { readItem, readItems } from './items.ts';
import type { Stack } from './moves.ts';
import { readStacks } from './stock.ts';

export const WHEREABOUTS = ['home', 'issued', 'away', 'cached'] as const;
export type Whereabouts = (typeof WHEREABOUTS)[number];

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
  points: number;
  upkeep: number;
  weights: Record<Whereabouts, Weight>;
}

/** Every item, with how many are where; for one store, only what is in it. */
export function readInventory(db: Db, { storeId }: { storeId?: number } = {}): Inventory {
  const whereabouts = sql<Whereabouts>`CASE WHEN ${holders.kind} = 'store' THEN 'home' WHEN ${holders.kind} = 'cache' THEN 'cached'
    WHEN ${among(holders.characterId, whoIsAway(db).keys())} THEN 'away' ELSE 'issued' END`;
  const stacks = db
    .select({
      itemId: balances.itemId,
      condition: balances.condition,
      ownerId: balances.ownerId,
      quantity: balances.quantity,
      whereabouts,
    })
    .from(balances)
    .innerJoin(holders, eq(holders.id, balances.holderId))
    .where(storeId ? eq(balances.holderId, storeId) : undefined)
    .all();
  const stacksOf = Map.groupBy(stacks, (stack) => stack.itemId);

  const inventory: Inventory = {
    rows: [],
    worth: 0,
    points: 0,
    upkeep: 0,
    weights: { home: 0, issued: 0, away: 0, cached: 0 },
  };
  for (const item of readItems(db).values()) {
    const {
      id,
      name,
      category,
      quality,
      weight,
      load,
      unwieldy,
      bulk,
      estimate,
      alwaysInStock,
      target,
      archived,
    } = item;
    const row: InventoryRow = {
      id,
      name,
      category,
      quality,
      weight,
      load,
      unwieldy,
      bulk,
      estimate,
      alwaysInStock,
      target,
      archived,
      listed: item.key !== null,
      worth: worthOf(item),
      home: 0,
      issued: 0,
      away: 0,
      cached: 0,
      damaged: 0,
    };
    const held = stacksOf.get(id) ?? [];
    for (const stack of held) {
      row[stack.condition === 'damaged' ? 'damaged' : stack.whereabouts] += stack.quantity;
      inventory.weights[stack.whereabouts] += trueWeight(item) * stack.quantity;
    }
    const owned = sum(held, ({ ownerId, quantity }) => (ownerId === null ? quantity : 0));
    inventory.worth += row.worth * owned;
    inventory.points += item.points * owned;
    inventory.rows.push(row);
  }
  inventory.rows.sort(byName);
  return { ...inventory, upkeep: upkeepOf(inventory.points) };
}

export interface Holding extends Stack {
  item: string;
  /** Of one; null if it was never entered. */
  weight: Weight | null;
  notes: string;
  holder: string;
  owner: string | null;
  /** The expedition it is on, if any. */
  awayOn: { id: number; name: string } | null;
}

/** Where these items are, and whose. */
export function readHoldings(db: Db, { itemIds }: { itemIds?: number[] } = {}): Holding[] {
  const away = whoIsAway(db);
  const stacks = readStacks(db, itemIds && among(balances.itemId, itemIds));
  const items = readItems(
    db,
    stacks.map(({ itemId }) => itemId),
  );
  return stacks.map(({ kind: _kind, characterId, ...stack }) => {
    const item = present(items.get(stack.itemId), 'item');
    return {
      ...stack,
      item: item.name,
      weight: isUnweighed(item) ? null : trueWeight(item),
      notes: item.notes,
      holder: describeHolder(readHolder(db, stack.holderId)),
      owner: stack.ownerId === null ? null : readCharacter(db, stack.ownerId).name,
      awayOn: (characterId === null ? null : away.get(characterId)) ?? null,
    };
  });
}

export const readItemRecord = (db: Db, { id }: { id: number }): { item: Item; holdings: Holding[] } => ({
  item: readItem(db, id),
  holdings: readHoldings(db, { itemIds: [id] }),
});
