import { eq } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import type { ItemCounts, ThingOrders } from '#shared/expedition/draft.ts';
import { takesShareNow } from '#shared/expedition/haulage.ts';
import { loadOf } from '#shared/expedition/loading.ts';
import type { Haul } from '#shared/expedition/party.ts';
import { provisionsStillToUse } from '#shared/expedition/rations.ts';
import { isArms } from '#shared/items/item.ts';
import { type Handing, receiving } from '#shared/road/handing.ts';
import { bestHaul, haulOf, tooHeavyFor } from '#shared/road/hauling.ts';
import { MEASURES, type Measure, makeRoom, type Room } from '#shared/road/making-room.ts';
import { type Repacking, type RepackingTask, repack } from '#shared/road/repacking.ts';
import { origins } from '../../document/schema.ts';
import type { Member } from '../../store/expeditions.ts';
import type { HeldGear } from '../../store/gear.ts';
import { catalogueItem, readItem } from '../../store/items.ts';
import { readLiberGregis } from '../../store/kits.ts';
import { readThingOrders } from '../../store/read-draft.ts';
import { readSettings } from '../../store/settings.ts';
import { countByItem } from '../../store/stock.ts';
import { idOf, type Road } from './road.ts';
import { noteHanded } from './standing-orders.ts';

/** The storyguide's answers to a proposal. */
export interface Choices {
  /** What to do with what is too heavy for one back. Unsaid, it is carried if it can be, and else dragged. */
  heavy?: Haul['effort'] | 'leave';
  measures?: Measure[];
}

export interface Occasion {
  group: number;
  /** Loot, or what is fetched from a cache. */
  ground?: HeldGear[];
  strippedId?: number;
  onlyIfItCosts?: boolean;
  /** The storyguide's own hand-overs and pins are given up. */
  afresh?: boolean;
}

export interface Offer extends Room<HeldGear> {
  measure: Measure;
}

export interface Repacked extends Omit<Repacking<HeldGear>, 'party'> {
  /** What each measure buys, whether or not it was chosen. */
  offers: Offer[];
  /** Null where nothing is too heavy for one back. */
  heavy: { gear: HeldGear[]; can: Haul['effort'][]; haul: Haul | null } | null;
}

/** The provisions for the days left, and for a day at least; and the arms that the party set out with. */
function neededBy({ db, expedition }: Road, party: Member[]): ItemCounts {
  const days = Math.max(expedition.days, expedition.daysPassed + 1);
  const provisions = Object.entries(provisionsStillToUse(party, { ...expedition, days }));
  const taken = countByItem(db.select().from(origins).where(eq(origins.expeditionId, expedition.id)).all());
  return Object.fromEntries([
    ...Object.entries(taken).filter(([itemId]) => isArms(readItem(db, Number(itemId)))),
    ...provisions.map(([key, quantity]) => [catalogueItem(db, key).id, quantity]),
  ]);
}

/** A pin from the pack board holds as a hand-over does. What was pinned to a rider set out on the mount. */
function withPins(party: Member[], things: ThingOrders[]): Member[] {
  const mountOf = new Map(party.map((member) => [idOf(member), member.mountId]));
  const pins = things.flatMap(({ item, pins }) =>
    pins.filter(({ worn }) => !worn).map((pin) => ({ ...pin, itemId: item.id })),
  );
  const pinsOn = Map.groupBy(pins, ({ characterId }) => mountOf.get(characterId) ?? characterId);
  return party.map((member) => ({
    ...member,
    handed: { ...countByItem(pinsOn.get(idOf(member)) ?? []), ...member.handed },
  }));
}

function taskOf(
  road: Road,
  { group, ground = [], strippedId, onlyIfItCosts = false, afresh }: Occasion,
): RepackingTask<HeldGear> {
  const { db, expedition } = road;
  const orders = readThingOrders(db, expedition.id);
  const members = afresh ? road.party(group) : withPins(road.party(group), orders);
  // Magi, or the hurt, who are left to themselves must carry for themselves.
  const unserved = !members.some((member) => takesShareNow(member, members));
  const spread = readLiberGregis(db).shared.filter((line) => line.spread);
  const things = new Map<number, ThingOrders>(
    spread.map(({ item }) => [
      item.id,
      { item, cargo: 0, staysHome: false, only: null, spread: true, pins: [] },
    ]),
  );
  for (const one of orders)
    things.set(one.item.id, { ...one, spread: one.spread ?? things.has(one.item.id), pins: [] });
  return {
    party: unserved ? members.map((member) => ({ ...member, takesShare: true, sharesHurt: true })) : members,
    ground,
    strippedId: strippedId ?? null,
    needed: neededBy(road, members),
    things: [...things.values()],
    weighPacks: readSettings(db).weighPacks,
    onlyIfItCosts,
  };
}

/** Plans a group's shares and keeps the orders that follow. It is for the caller to move the things. */
export function repackGroup(road: Road, occasion: Occasion, { heavy, measures = [] }: Choices): Repacked {
  if (occasion.afresh) road.update(road.party(occasion.group).map(idOf), { handed: null });
  const task = taskOf(road, occasion);
  const planned = repack(task);
  let { party } = planned;
  const handed = [...planned.handed];
  const isHeavy = tooHeavyFor(party, task.weighPacks);
  const { big = [], small = [] } = Object.groupBy(planned.left, ({ gear }) =>
    isHeavy(gear) ? 'big' : 'small',
  );

  const tryTo = (effort: Haul['effort']): ReturnType<typeof haulOf<HeldGear>> =>
    haulOf(party, big, effort, task.weighPacks);
  const can = big.length > 0 ? (['carry', 'drag'] as const).filter(tryTo) : [];
  const hauling =
    heavy === 'leave' || can.length === 0
      ? null
      : heavy
        ? tryTo(heavy)
        : bestHaul(party, big, task.weighPacks);
  if (hauling) {
    const { haul, holderId } = hauling;
    road.update([holderId], { haul });
    handed.push(...hauling.handed);
    party = receiving(party, hauling.handed).map((one) => (idOf(one) === holderId ? { ...one, haul } : one));
  }

  let left = small;
  const givenUp: Handing<HeldGear>[] = [];
  const offers = MEASURES.flatMap((measure): Offer[] => {
    const room = left.length > 0 && makeRoom(measure, { party, handed, left }, task);
    if (!room || room.taken.length === 0) return [];
    if (measures.includes(measure)) {
      left = room.left;
      party = receiving(party, room.taken);
      handed.push(...room.taken);
      givenUp.push(...room.givenUp);
      if (measure === 'magi') noteHanded(road, room.taken);
    }
    return [{ ...room, measure }];
  });
  lightenPacks(road, givenUp);
  return {
    handed,
    left: [...(hauling?.left ?? big), ...left, ...givenUp],
    offers,
    heavy: big.length > 0 ? { gear: big.map(({ gear }) => gear), can, haul: hauling?.haul ?? null } : null,
  };
}

/** Keeps count of the camp gear that is out of each pack, as it is given up and as it is put back. */
export function lightenPacks(road: Road, handings: Handing<HeldGear>[]): void {
  const byPack = Map.groupBy(handings, ({ fromId, toId }) => toId ?? fromId);
  for (const member of handings.length > 0 ? road.party() : []) {
    const change = sum(byPack.get(idOf(member)) ?? [], ({ gear, toId, place }) =>
      toId === null ? loadOf([gear]) : place === 'pack' ? -loadOf([gear]) : 0,
    );
    const leftOutOfPack = Math.max(0, member.leftOutOfPack + change);
    if (leftOutOfPack !== member.leftOutOfPack) road.update([idOf(member)], { leftOutOfPack });
  }
}
