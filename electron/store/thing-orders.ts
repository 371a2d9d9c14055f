import { and, eq, type SQL } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { pins, thingOrders } from '../document/schema.ts';

export type OrderChanges = Partial<
  Pick<typeof thingOrders.$inferSelect, 'cargo' | 'staysHome' | 'only' | 'spread' | 'askedFor'>
>;

export function writeThingOrders(db: Db, expeditionId: number, itemId: number, changes: OrderChanges): void {
  if ((changes.cargo ?? 0) > BOUNDS.quantity)
    throw new Refusal(`A quantity may be ${formatNumber(BOUNDS.quantity)} at most.`);
  // What is left at home must be asked for afresh.
  const set = { itemId, ...changes, ...(changes.cargo === 0 && { askedFor: null }) };
  db.insert(thingOrders)
    .values({ expeditionId, ...set })
    .onConflictDoUpdate({
      target: [thingOrders.expeditionId, thingOrders.itemId],
      set,
    })
    .run();
}

export const isOrderFor = (expeditionId: number, itemId: number): SQL | undefined =>
  and(eq(thingOrders.expeditionId, expeditionId), eq(thingOrders.itemId, itemId));

/** For an item that is now counted by the pound, so that cargo of it weighs what it did. */
export function countCargoInPounds(db: Db, itemId: number, poundsEach: number): void {
  const inPounds = (count: number): number => count && Math.max(1, Math.round(count * poundsEach));
  for (const row of db.select().from(thingOrders).where(eq(thingOrders.itemId, itemId)).all())
    writeThingOrders(db, row.expeditionId, itemId, { cargo: inPounds(row.cargo) });
  for (const { id, quantity } of db.select().from(pins).where(eq(pins.itemId, itemId)).all())
    db.update(pins)
      .set({ quantity: inPounds(quantity) })
      .where(eq(pins.id, id))
      .run();
}
