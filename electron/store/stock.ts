import { and, eq, ne, or, type SQL, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { among, rowReader } from '../document/rows.ts';
import { balances, holders } from '../document/schema.ts';
import type { Holder } from './holders.ts';
import { readItem } from './items.ts';
import type { Lot, Stack } from './moves.ts';

export interface HeldStack extends Stack {
  kind: Holder['kind'];
  characterId: number | null;
}

const stackColumns = {
  holderId: balances.holderId,
  itemId: balances.itemId,
  condition: balances.condition,
  ownerId: balances.ownerId,
  quantity: balances.quantity,
  kind: holders.kind,
  characterId: holders.characterId,
};
const stacksFrom = rowReader(stackColumns);

/** Stacks in the order of their holders, so that the oldest store is drawn on first. */
export const readStacks = (db: Db, where?: SQL): HeldStack[] =>
  stacksFrom(
    db
      .select(stackColumns)
      .from(balances)
      .innerJoin(holders, eq(holders.id, balances.holderId))
      .where(where)
      .orderBy(balances.holderId, balances.id),
  );

/** What they have on them, and so not what is in their quarters. */
export const stacksHeldBy = (db: Db, characterIds: readonly number[]): HeldStack[] =>
  readStacks(db, and(among(holders.characterId, characterIds), ne(holders.kind, 'quarters')));

/** Ruling: what the dead owned falls to the covenant. */
export const ownedByCovenant: SQL = sql`(${balances.ownerId} ISNULL
  OR ${balances.ownerId} IN (SELECT id FROM characters WHERE status = 'dead'))`;

/** Whose arms the covenant maintains: everyone's own too, but not what is borrowed or has left with the retired. */
export const maintainedByCovenant: SQL = sql`(${balances.ownerId} ISNULL
  OR ${balances.ownerId} IN (SELECT id FROM characters WHERE status IN ('active', 'dead')))`;

/** What the stores could hand out: sound, and the covenant's or these characters' own. Not caches, nor the reserve. */
export const availableStacks = (
  db: Db,
  itemIds: Iterable<number>,
  ownerIds: readonly number[] = [],
): HeldStack[] =>
  readStacks(
    db,
    and(
      among(balances.itemId, itemIds),
      eq(holders.kind, 'store'),
      eq(holders.reserve, false),
      eq(balances.condition, 'sound'),
      or(ownedByCovenant, among(balances.ownerId, ownerIds)),
    ),
  ).sort((a, b) => Number(a.ownerId !== null) - Number(b.ownerId !== null));

export function countByItem(stacks: readonly Pick<Stack, 'itemId' | 'quantity'>[]): ItemCounts {
  const counts: ItemCounts = {};
  for (const { itemId, quantity } of stacks) counts[itemId] = (counts[itemId] ?? 0) + quantity;
  return counts;
}

/** Draws on stacks in their order, remembering what is gone. It gives fewer than asked when they run out. */
export function drawFrom<T extends Stack>(
  stacks: readonly T[],
): (itemId: number, wanted: number, fits?: (stack: T) => boolean) => T[] {
  const left = Map.groupBy(
    stacks.map((stack) => ({ ...stack })),
    (stack) => stack.itemId,
  );
  return (itemId, wanted, fits = () => true) => {
    let needed = wanted;
    return (left.get(itemId) ?? []).filter(fits).flatMap((stack) => {
      const quantity = Math.min(needed, stack.quantity);
      needed -= quantity;
      stack.quantity -= quantity;
      return quantity > 0 ? [{ ...stack, quantity }] : [];
    });
  };
}

/** So many from the first of these stacks, of whatever item. It gives fewer when they run out. */
export function takeInOrder<T extends Stack>(stacks: readonly T[], wanted: number): T[] {
  let needed = wanted;
  return stacks.flatMap((stack) => {
    const quantity = Math.min(needed, stack.quantity);
    needed -= quantity;
    return quantity > 0 ? [{ ...stack, quantity }] : [];
  });
}

/** "Saw", "Candle × 4", or "3 kinds of thing". */
export function describeLots(db: Db, lots: readonly Pick<Lot, 'itemId' | 'quantity'>[]): string {
  const [itemId, ...others] = new Set(lots.map((lot) => lot.itemId));
  if (itemId === undefined) return 'nothing';
  if (others.length > 0) return `${counted(others.length + 1, 'kind')} of thing`;
  return nameThing({ ...readItem(db, itemId), quantity: sum(lots, (lot) => lot.quantity) });
}
