import { and, eq } from 'drizzle-orm';
import type { Db } from '../document/connection.ts';
import { among } from '../document/rows.ts';
import { type AskedFor, balances, expeditions, thingOrders } from '../document/schema.ts';
import { availableStacks, drawFrom, type HeldStack, readStacks } from './stock.ts';

export interface PartyStack extends HeldStack {
  /** Whom it was asked for, if it was. */
  carrierId?: number;
}

/** What a draft has asked for by its place, by the item's id. Once it has left, nothing more is fetched. */
export function readAskedFor(db: Db, expeditionId: number): Map<number, AskedFor[]> {
  const rows = db
    .select({ itemId: thingOrders.itemId, askedFor: thingOrders.askedFor })
    .from(thingOrders)
    .innerJoin(expeditions, eq(expeditions.id, thingOrders.expeditionId))
    .where(and(eq(expeditions.id, expeditionId), eq(expeditions.status, 'draft')))
    .all();
  return new Map(rows.flatMap(({ itemId, askedFor }) => (askedFor?.length ? [[itemId, askedFor]] : [])));
}

/** What a party may take: first what it has asked for, from the reserve or someone's quarters too, and then the stores. */
export function partyStacks(
  db: Db,
  expeditionId: number | undefined,
  itemIds: readonly number[],
  memberIds: readonly number[],
): PartyStack[] {
  const stored = availableStacks(db, itemIds, memberIds);
  const asked = [...(expeditionId ? readAskedFor(db, expeditionId) : [])].filter(([id]) =>
    itemIds.includes(id),
  );
  if (asked.length === 0) return stored;
  const ids = asked.map(([itemId]) => itemId);
  const draw = drawFrom(readStacks(db, and(among(balances.itemId, ids), eq(balances.condition, 'sound'))));
  const isAt =
    (place: Pick<AskedFor, 'holderId' | 'ownerId'>) =>
    (stack: HeldStack): boolean =>
      stack.holderId === place.holderId && stack.ownerId === place.ownerId;
  const fetched = asked.flatMap(([itemId, wishes]) =>
    wishes
      .filter(({ carrierId }) => memberIds.includes(carrierId))
      .flatMap((wish) =>
        draw(itemId, wish.quantity, isAt(wish)).map((stack) => ({ ...stack, carrierId: wish.carrierId })),
      ),
  );
  return [
    ...fetched,
    ...stored.flatMap((stack) =>
      ids.includes(stack.itemId) ? draw(stack.itemId, stack.quantity, isAt(stack)) : stack,
    ),
  ];
}
