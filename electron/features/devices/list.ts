import { and, eq, inArray, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import { remembering, sum } from '#shared/collections.ts';
import { usesLeft } from '#shared/devices/effects.ts';
import type { Item } from '#shared/items/item.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { balances, effectUses, items } from '../../document/schema.ts';
import { type Absence, readCharacter } from '../../store/characters.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readItem, readItems } from '../../store/items.ts';
import { readSettings } from '../../store/settings.ts';
import { type HeldStack, readStacks } from '../../store/stock.ts';
import { todayOn, tripFinder } from '../../store/whereabouts.ts';

/** Devices, and whatever else is enchanted. */
const isEnchanted: SQL | undefined = or(
  and(eq(items.category, 'enchanted'), isNull(items.key)),
  isNotNull(items.effects),
);

export interface DeviceStack extends HeldStack {
  holder: string;
  owner: string | null;
  awayOn: Absence | null;
  /** Not cached or lent out. */
  usable: boolean;
  /** Today, for each effect. Devices alike that are together share one count. */
  usesLeft: (number | null)[];
}

export interface Device {
  id: number;
  item: Item;
  quantity: number;
  stacks: DeviceStack[];
}

/** Uses are counted by the day on the road, and by the season at home. */
export const dayOf = (db: Db, trip: Absence | null): number => todayOn(db, trip).day ?? readSettings(db).date;

function deviceReader(db: Db, id?: number): (item: Item, stacks: HeldStack[]) => Device {
  const tripOf = tripFinder(db);
  const holderName = remembering((holderId: number) => describeHolder(readHolder(db, holderId)));
  const ownerName = remembering((ownerId: number) => readCharacter(db, ownerId).name);
  const today = remembering((tripId: number | null) =>
    dayOf(db, tripId === null ? null : { id: tripId, name: '' }),
  );
  const uses = Map.groupBy(
    db
      .select()
      .from(effectUses)
      .where(id ? eq(effectUses.itemId, id) : undefined)
      .all(),
    ({ itemId }) => itemId,
  );
  return (item, held) => {
    const stacks = held.map((stack) => ({
      ...stack,
      holder: holderName(stack.holderId),
      owner: stack.ownerId === null ? null : ownerName(stack.ownerId),
      awayOn: tripOf(stack),
      usable: stack.kind !== 'cache' && stack.kind !== 'outsider',
    }));
    const leftOn = (tripId: number | null): (number | null)[] => {
      const together = sum(stacks, (one) =>
        one.usable && (one.awayOn?.id ?? null) === tripId ? one.quantity : 0,
      );
      const counts = uses
        .get(item.id)
        ?.filter((use) => use.expeditionId === tripId && use.day === today(tripId));
      return (item.effects ?? []).map((effect, index) =>
        usesLeft(effect, Math.max(1, together), counts?.find((use) => use.effect === index)?.used ?? 0),
      );
    };
    return {
      id: item.id,
      item,
      quantity: sum(stacks, ({ quantity }) => quantity),
      stacks: stacks.map((stack) => ({ ...stack, usesLeft: leftOn(stack.awayOn?.id ?? null) })),
    };
  };
}

export const readDevice = (db: Db, { id }: { id: number }): Device =>
  deviceReader(db, id)(readItem(db, id), readStacks(db, eq(balances.itemId, id)));

/** All that the covenant has, or those on one expedition. */
export function readDevices(db: Db, { expeditionId }: { expeditionId?: number } = {}): Device[] {
  const tripOf = tripFinder(db);
  const enchanted = inArray(balances.itemId, db.select({ id: items.id }).from(items).where(isEnchanted));
  const stacks = Map.groupBy(
    readStacks(db, enchanted).filter((stack) => !expeditionId || tripOf(stack)?.id === expeditionId),
    ({ itemId }) => itemId,
  );
  const read = deviceReader(db);
  return [...readItems(db, stacks.keys()).values()]
    .sort(byName)
    .map((item) => read(item, stacks.get(item.id) ?? []));
}
