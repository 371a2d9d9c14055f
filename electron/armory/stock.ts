import { and, eq, isNull, or, type SQL } from 'drizzle-orm';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import type { Db } from '../document/connection.ts';
import { among } from '../document/rows.ts';
import { balances, holders } from '../document/schema.ts';
import type { Holder } from './holders.ts';
import type { Stack } from './moves.ts';

export interface HeldStack extends Stack {
  kind: Holder['kind'];
  characterId: number | null;
}

/** Stacks in the order of their holders, so that the oldest store is drawn on first. */
export const readStacks = (db: Db, where?: SQL): HeldStack[] =>
  db
    .select({
      holderId: balances.holderId,
      itemId: balances.itemId,
      condition: balances.condition,
      ownerId: balances.ownerId,
      quantity: balances.quantity,
      kind: holders.kind,
      characterId: holders.characterId,
    })
    .from(balances)
    .innerJoin(holders, eq(holders.id, balances.holderId))
    .where(where)
    .orderBy(balances.holderId, balances.id)
    .all();

export const stacksHeldBy = (db: Db, characterIds: readonly number[]): HeldStack[] =>
  readStacks(db, among(holders.characterId, characterIds));

/** What the stores could hand out: sound, and the covenant's or these characters' own. Caches are too far off. */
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
      eq(balances.condition, 'sound'),
      or(isNull(balances.ownerId), among(balances.ownerId, ownerIds)),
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
