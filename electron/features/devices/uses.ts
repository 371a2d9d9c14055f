import { and, eq, sql } from 'drizzle-orm';
import { nameInLedger, takesCharge } from '#shared/devices/effects.ts';
import { kindOf } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { capitalized, counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { effectUses } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readItem, updateItem } from '../../store/items.ts';
import { type Move, moving, recordEvent } from '../../store/moves.ts';
import { todayOn } from '../../store/whereabouts.ts';
import { setApart } from './commands.ts';
import { type Device, type DeviceStack, dayOf, readDevice } from './list.ts';

function spendCharge(db: Db, { item, quantity }: Device, stack: DeviceStack): Done {
  if (!item.charges) throw new Refusal(`${item.name} has no charges left.`);
  const charges = item.charges - 1;
  // An enchanted sword outlasts its charges.
  const isSpent = charges === 0 && kindOf(item) === 'device';
  let moves: Move[] = [];
  if (isSpent) moves = [moving({ ...stack, quantity: 1 }, null)];
  else if (quantity > 1) moves = setApart(db, stack, { charges }).moves;
  else updateItem(db, item, { charges });
  const summary = isSpent
    ? `${capitalized(nameInLedger(item))} was spent`
    : `Used a charge of ${nameInLedger(item)}`;
  recordEvent(
    db,
    { kind: 'used', summary, characterId: stack.characterId ?? undefined, ...todayOn(db, stack.awayOn) },
    moves,
  );
  return {
    label: `Use ${item.name}, ${isSpent ? 'which is then spent' : `leaving ${counted(charges, 'charge')}`}`,
  };
}

/** Ticks off a use or a charge. Without a holder it is the one on the road, if any is. */
export function useDevice(
  db: Db,
  { id, effect = 0, holderId }: { id: number; effect?: number; holderId?: number },
): Done {
  const device = readDevice(db, { id });
  const { name, effects } = device.item;
  const stacks = device.stacks.filter((stack) => (holderId ?? stack.holderId) === stack.holderId);
  const stack = stacks.find(({ awayOn }) => awayOn) ?? stacks.find(({ usable }) => usable);
  if (!stack)
    throw new Refusal(`${name} is not to hand${stacks[0] ? `: it is with ${stacks[0].holder}` : ''}.`);
  const chosen = effects?.[effect];
  if (!chosen && effect > 0) throw new Refusal(`${name} has no such effect.`);
  if (takesCharge(device.item, chosen)) return spendCharge(db, device, stack);

  const left = stack.usesLeft[effect] ?? null;
  if (left === null) throw new Refusal(`${name} has no limit on its uses, so there is nothing to tick off.`);
  const what = effects?.length === 1 ? name : `${chosen?.name} (${name})`;
  if (left === 0) throw new Refusal(`${what} has no uses left today.`);
  const [expeditionId, day] = [stack.awayOn?.id ?? null, dayOf(db, stack.awayOn)];
  const isThis = and(
    eq(effectUses.itemId, id),
    eq(effectUses.effect, effect),
    sql`${effectUses.expeditionId} IS ${expeditionId}`,
  );
  const before = db.delete(effectUses).where(isThis).returning().get();
  db.insert(effectUses)
    .values({ itemId: id, effect, expeditionId, day, used: 1 + (before?.day === day ? before.used : 0) })
    .run();
  return { label: `Use ${what}, leaving ${counted(left - 1, 'use')} today` };
}

/** For a new day at home, where the calendar counts only seasons. */
export function renewUses(db: Db, { id }: { id: number }): Done {
  const { name } = readItem(db, id);
  if (db.delete(effectUses).where(eq(effectUses.itemId, id)).run().changes === 0)
    throw new Refusal(`${name} has all its uses.`);
  return { label: `Give ${name} its uses back` };
}
