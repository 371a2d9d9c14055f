import { nameThing } from '#shared/expedition/thing.ts';
import type { Amount } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import type { Planner } from '../../session/planner.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { readMemberIds, requireStatus, updateExpedition } from '../../store/expeditions.ts';
import { readItem } from '../../store/items.ts';
import { kitAmounts, readKit } from '../../store/kits.ts';
import { readThingOrders } from '../../store/read-draft.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';
import { type OrderChanges, writeThingOrders } from '../../store/thing-orders.ts';
import { dropLapsedOrders } from './lapsed-orders.ts';

function addAmounts(db: Db, expeditionId: number, amounts: Amount[]): void {
  for (const { item, quantity } of amounts) {
    const already =
      readThingOrders(db, expeditionId).find((orders) => orders.item.id === item.id)?.cargo ?? 0;
    writeThingOrders(db, expeditionId, item.id, { cargo: already + quantity });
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
  const [stranger] = changes.only ? new Set(changes.only).difference(new Set(readMemberIds(db, id))) : [];
  if (stranger) throw new Refusal(`${readCharacter(db, stranger).name} is not in the party.`);
  writeThingOrders(db, id, itemId, changes);
  dropLapsedOrders(db, id);
  if (changes.staysHome === false) return { label: `Take ${name}` };
  return {
    label: changes.cargo === 0 || changes.staysHome ? `Leave ${name}` : `Change the orders for ${name}`,
  };
}

export function planAfresh(db: Db, { id }: { id: number }, planner: Planner): Done {
  requireStatus(db, id, 'draft');
  planner.forgetShown(id);
  updateExpedition(db, id, { previous: null });
  return { label: 'Share out afresh' };
}
