import { eq } from 'drizzle-orm';
import { nameInLedger } from '#shared/devices/effects.ts';
import { type Item, kindOf } from '#shared/items/item.ts';
import { deviceItem } from '#shared/items/magic.ts';
import { workOf } from '#shared/library/study.ts';
import type { Effect } from '#shared/magic/facts.ts';
import { Refusal } from '#shared/refusal.ts';
import { numberedName, stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { effectUses } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { requireAtHome, requireInService } from '../../store/characters.ts';
import { usualPlace } from '../../store/gear.ts';
import { describeHolder, mainStore, placeOf, readHolder, requireStore } from '../../store/holders.ts';
import { addItem, findItem, readItem, updateItem } from '../../store/items.ts';
import { readLoans, requireNotBorrowed } from '../../store/loans.ts';
import { arriving, becoming, type Move, moving, newLot, recordEvent, type Stack } from '../../store/moves.ts';
import { tripFinder } from '../../store/whereabouts.ts';
import { readDevice } from './list.ts';

export interface DeviceFacts
  extends Pick<
    Item,
    'name' | 'charges' | 'weight' | 'notes' | 'secret' | 'precious' | 'unidentifiedAs' | 'keptTo'
  > {
  effects: Effect[];
}

/** A store; or someone, who bears it or keeps it in their quarters. */
export type Keeper = { storeId: number } | { characterId: number; inQuarters: boolean };

function holderFor(db: Db, item: Item, keeper?: Keeper): number {
  if (!keeper) return mainStore(db).id;
  if ('storeId' in keeper) return requireStore(db, keeper.storeId).id;
  const { id } = requireInService(db, keeper.characterId);
  if (keeper.inQuarters) return placeOf(db, id, 'quarters');
  requireAtHome(db, [id]);
  return placeOf(db, id, usualPlace(item));
}

function requireWithinReach(db: Db, { holderId, itemId }: Stack): void {
  const [holder, { name }] = [readHolder(db, holderId), readItem(db, itemId)];
  const trip = tripFinder(db)(holder);
  if (trip) throw new Refusal(`${name} is away on ${trip.name}.`);
  if (holder.kind === 'outsider') throw new Refusal(`${name} is with ${holder.name}.`);
}

interface NewDevice {
  device: DeviceFacts;
  quantity: number;
  keeper?: Keeper;
  ownerId: number | null;
}

export function addDevice(db: Db, { device, quantity, keeper, ownerId }: NewDevice): Done & { id: number } {
  const { name, effects, weight, ...facts } = device;
  if (facts.charges === 0) throw new Refusal('A charged device needs at least one charge.');
  const item = addItem(db, { ...deviceItem(name, effects, { weight: weight ?? 0 }), ...facts });
  const owner = ownerId === null ? null : requireInService(db, ownerId).id;
  recordEvent(db, { kind: 'acquired', summary: `Acquired ${stackName(nameInLedger(item), quantity)}` }, [
    arriving(newLot(item.id, quantity, owner), holderFor(db, item, keeper)),
  ]);
  return { id: item.id, label: `Add ${stackName(name, quantity)}` };
}

export function editDevice(db: Db, { id, changes }: { id: number; changes: Partial<DeviceFacts> }): Done {
  const before = readItem(db, id);
  const { effects = before.effects, ...rest } = changes;
  // Today's uses go by an effect's place in the list.
  if (effects?.length !== before.effects?.length)
    db.delete(effectUses).where(eq(effectUses.itemId, id)).run();
  const { name } = updateItem(db, before, {
    ...rest,
    ...('weight' in rest && { load: null }),
    effects: effects?.length ? effects : null,
  });
  return {
    label: `${changes.unidentifiedAs === null && before.unidentifiedAs ? 'Identify' : 'Edit'} ${name}`,
  };
}

/** One of a stack becomes an item of its own, where it is. */
export function setApart(db: Db, stack: Stack, changes: Partial<Item>): { item: Item; moves: Move[] } {
  const before = readItem(db, stack.itemId);
  const wanted = changes.name ?? before.name;
  const item = addItem(db, {
    ...before,
    // A copy of a book is still the same work.
    texts: before.texts?.map((text, index) => ({ ...text, work: workOf(before.id, index, text) })) ?? null,
    target: 0,
    alwaysInStock: false,
    ...changes,
    name: kindOf(before) === 'gear' ? numberedName(wanted, (taken) => findItem(db, taken)) : wanted,
  });
  const one = { ...stack, quantity: 1 };
  return { item, moves: [moving(one, null), arriving({ ...one, itemId: item.id }, stack.holderId)] };
}

export function enchant(
  db: Db,
  { stack, device }: { stack: Stack; device: DeviceFacts },
): Done & { id: number } {
  const { item: before, quantity } = readDevice(db, { id: stack.itemId });
  if (before.bulk || ['vis', 'coin'].includes(kindOf(before)))
    throw new Refusal(`${before.name} is not a single thing that can be enchanted.`);
  if (device.effects.length === 0) throw new Refusal('Give it at least one effect.');
  requireWithinReach(db, stack);
  // Gear stands for all of its kind that the covenant may ever have, so even the only sword is set apart.
  const isAlone = quantity === 1 && (kindOf(before) !== 'gear' || before.effects !== null);
  if (!isAlone && readLoans(db, [before.id]).some(({ borrowed }) => borrowed && stack.ownerId !== null))
    throw new Refusal(`${before.name} is borrowed, and must go back as it came.`);
  const renamed = !isAlone && device.name === before.name ? `${before.name} (enchanted)` : device.name;
  const changes = { ...device, name: renamed, load: device.weight === before.weight ? before.load : null };
  const { item, moves } = isAlone
    ? { item: updateItem(db, before, changes), moves: [] }
    : setApart(db, stack, changes);
  recordEvent(db, { kind: 'enchanted', summary: `Enchanted ${nameInLedger(item)}` }, moves);
  return { id: item.id, label: `Enchant ${item.name}` };
}

/** Changes who has it, whose it is, or both. */
export function placeDevice(
  db: Db,
  { stack, keeper, ownerId }: { stack: Stack; keeper: Keeper; ownerId: number | null },
): Done {
  requireWithinReach(db, stack);
  const item = readItem(db, stack.itemId);
  const holder = readHolder(db, holderFor(db, item, keeper));
  const isGift = ownerId !== stack.ownerId;
  if (!isGift && holder.id === stack.holderId) throw new Refusal('It is there already.');
  if (isGift) requireNotBorrowed(db, [stack]);
  const owner = isGift && ownerId !== null ? requireInService(db, ownerId).name : 'the covenant';
  const ending = isGift ? `to ${owner} to keep` : `to ${describeHolder(holder)}`;
  const kind = isGift ? 'given' : holder.characterId === null ? 'moved' : 'issued';
  recordEvent(
    db,
    {
      kind,
      summary: `${isGift ? 'Gave' : 'Moved'} ${stackName(nameInLedger(item), stack.quantity)} ${ending}`,
    },
    isGift ? becoming(stack, { ownerId }, holder.id) : [moving(stack, holder.id)],
  );
  return { label: `${isGift ? 'Give' : 'Move'} ${stackName(item.name, stack.quantity)} ${ending}` };
}
