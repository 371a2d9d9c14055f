import { and, eq, type SQL } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import type { Amount } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { pins, thingOrders } from '../../document/schema.ts';
import type { Planner } from '../../session/planner.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { readMemberIds, requireStatus, updateExpedition } from '../../store/expeditions.ts';
import { readItem } from '../../store/items.ts';
import { kitAmounts, readKit } from '../../store/kits.ts';
import { readDraft, readThingOrders } from '../../store/read-draft.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';

type OrderChanges = Partial<Pick<typeof thingOrders.$inferSelect, 'cargo' | 'staysHome' | 'only' | 'spread'>>;

function writeOrders(db: Db, expeditionId: number, itemId: number, changes: OrderChanges): void {
  if ((changes.cargo ?? 0) > BOUNDS.quantity)
    throw new Refusal(`A quantity may be ${formatNumber(BOUNDS.quantity)} at most.`);
  db.insert(thingOrders)
    .values({ expeditionId, itemId, ...changes })
    .onConflictDoUpdate({
      target: [thingOrders.expeditionId, thingOrders.itemId],
      set: { itemId, ...changes },
    })
    .run();
}

function addAmounts(db: Db, expeditionId: number, amounts: Amount[]): void {
  for (const { item, quantity } of amounts) {
    const already =
      readThingOrders(db, expeditionId).find((orders) => orders.item.id === item.id)?.cargo ?? 0;
    writeOrders(db, expeditionId, item.id, { cargo: already + quantity });
  }
}

export function addCargo(db: Db, { id, thing }: { id: number; thing: ThingInput }): Done {
  requireStatus(db, id, 'draft');
  const amount = resolveThing(db, thing);
  addAmounts(db, id, [amount]);
  return { label: `Add ${nameThing({ ...amount.item, quantity: amount.quantity })}` };
}

export function addKit(db: Db, { id, kitId }: { id: number; kitId: number }): Done {
  requireStatus(db, id, 'draft');
  const kit = readKit(db, kitId);
  addAmounts(db, id, kitAmounts(db, kit));
  return { label: `Add ${kit.name}` };
}

export function orderThing(
  db: Db,
  { id, itemId, changes }: { id: number; itemId: number; changes: OrderChanges },
): Done {
  requireStatus(db, id, 'draft');
  const { name } = readItem(db, itemId);
  writeOrders(db, id, itemId, changes);
  if (changes.staysHome) unpin(db, { id, itemId });
  if (changes.staysHome === false) return { label: `Take ${name}` };
  return {
    label: changes.cargo === 0 || changes.staysHome ? `Leave ${name}` : `Change the orders for ${name}`,
  };
}

const isPin = (expeditionId: number, itemId?: number, characterId?: number): SQL | undefined =>
  and(
    eq(pins.expeditionId, expeditionId),
    itemId ? eq(pins.itemId, itemId) : undefined,
    characterId ? eq(pins.characterId, characterId) : undefined,
  );

interface Pinning {
  id: number;
  itemId: number;
  /** Null for something that was left behind. */
  fromId: number | null;
  toId: number;
  quantity: number;
  worn?: boolean;
}

/** Moves things to a carrier and pins all that the carrier then has of them, or the next plan would move the rest off. */
export function pinThing(
  db: Db,
  { id, itemId, fromId, toId, quantity, worn = false }: Pinning,
  planner: Planner,
): Done {
  const draft = readDraft(db, requireStatus(db, id, 'draft'));
  const [item, to] = [readItem(db, itemId), readCharacter(db, toId)];
  const rider = draft.party.find(({ character, mountId }) => character.id === toId && mountId !== null);
  if (rider) throw new Refusal(`${to.name} is riding, so give it to the mount.`);
  if (!readMemberIds(db, id).includes(toId)) throw new Refusal(`${to.name} is not in the party.`);

  const { shares, pinned, leftBehind } = structuredClone(planner.now(draft).sharing);
  const source = fromId === null ? leftBehind : (shares[fromId] ?? {});
  const has = source[itemId] ?? 0;
  if (has < quantity)
    throw new Refusal(`Only ${has} of ${item.name} can be moved from there, not ${quantity}.`);
  source[itemId] = has - quantity;
  const total = (shares[toId]?.[itemId] ?? 0) + quantity;
  shares[toId] = { ...shares[toId], [itemId]: total };

  if (fromId !== null && (pinned[fromId]?.[itemId] ?? 0) > has - quantity) {
    if (has === quantity)
      db.delete(pins)
        .where(isPin(id, itemId, fromId))
        .run();
    else
      db.update(pins)
        .set({ quantity: has - quantity })
        .where(isPin(id, itemId, fromId))
        .run();
  }
  db.delete(pins)
    .where(isPin(id, itemId, toId))
    .run();
  db.insert(pins).values({ expeditionId: id, itemId, characterId: toId, quantity: total, worn }).run();
  planner.forgetShown(id);
  updateExpedition(db, id, { previous: shares });
  return { label: `Pin ${nameThing({ ...item, quantity })} to ${to.name}` };
}

/** With no item, takes out every pin. */
export function unpin(
  db: Db,
  { id, itemId, characterId }: { id: number; itemId?: number; characterId?: number },
): Done {
  requireStatus(db, id, 'draft');
  db.delete(pins)
    .where(isPin(id, itemId, characterId))
    .run();
  return { label: itemId ? `Unpin ${readItem(db, itemId).name}` : 'Unpin everything' };
}

export function planAfresh(db: Db, { id }: { id: number }, planner: Planner): Done {
  requireStatus(db, id, 'draft');
  planner.forgetShown(id);
  updateExpedition(db, id, { previous: null });
  return { label: 'Share out afresh' };
}
