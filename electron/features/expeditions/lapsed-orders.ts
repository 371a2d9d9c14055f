import { eq } from 'drizzle-orm';
import { stalledCarts } from '#shared/expedition/plan.ts';
import { requirementsOf } from '#shared/expedition/requirements.ts';
import type { Db } from '../../document/connection.ts';
import { pins, thingOrders } from '../../document/schema.ts';
import { readExpedition } from '../../store/expeditions.ts';
import { readDraft, readThingOrders } from '../../store/read-draft.ts';
import { countByItem } from '../../store/stock.ts';
import { isOrderFor } from '../../store/thing-orders.ts';

/**
 * Runs after each change that may take things out of a draft, so that no order lies in wait for their return.
 * A pin lasts as long as its things go and its carrier can move.
 */
export function dropLapsedOrders(db: Db, id: number): void {
  if (readThingOrders(db, id).length === 0) return;
  const draft = readDraft(db, readExpedition(db, id));
  const { party, needs } = requirementsOf(draft);
  const going = countByItem(needs.map(({ item, quantity }) => ({ itemId: item.id, quantity })));
  for (const { item, staysHome } of draft.things)
    if (!going[item.id] && !staysHome) db.delete(thingOrders).where(isOrderFor(id, item.id)).run();

  const stalled = new Set(stalledCarts(party));
  for (const pin of db.select().from(pins).where(eq(pins.expeditionId, id)).all()) {
    const unpinned = going[pin.itemId] ?? 0;
    const quantity = stalled.has(pin.characterId) ? 0 : Math.min(pin.quantity, unpinned);
    going[pin.itemId] = unpinned - quantity;
    if (quantity === 0) db.delete(pins).where(eq(pins.id, pin.id)).run();
    else if (quantity < pin.quantity) db.update(pins).set({ quantity }).where(eq(pins.id, pin.id)).run();
  }
}
