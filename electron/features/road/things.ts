import { partShare } from '#shared/expedition/loading.ts';
import { dropsWithPack } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Handing, Heap, putDown } from '#shared/road/handing.ts';
import { againstDroppingPack, againstHanding, againstWearing } from '#shared/road/permits.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import type { Member } from '../../store/expeditions.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import { moving } from '../../store/moves.ts';
import { describeLots } from '../../store/stock.ts';
import { effectOf } from '../armory/actions.ts';
import { leaveInCache } from './caches.ts';
import { spareArmsOfTheFallen } from './reclaim.ts';
import { type CarriedLot, idOf, nameOf, Road } from './road.ts';
import { dropLapsedRoadOrders, noteHanded } from './standing-orders.ts';

/** The storyguide's word stands, whatever it does to the Load, and no later packing undoes it. */
export function handOver(
  db: Db,
  { id, held, toId, worn }: { id: number; held: CarriedLot; toId: number; worn?: boolean },
): Done {
  const road = new Road(db, id);
  const [from, to] = road.members([held.characterId, toId]) as [Member, Member];
  const against = againstHanding(to, from, road.party()) ?? (worn ? againstWearing(to) : null);
  if (against) throw new Refusal(`${against} Hand it to another.`);
  const handing: Handing<HeldGear> = {
    gear: road.carried(held),
    fromId: idOf(from),
    toId,
    place: worn ? 'worn' : 'share',
  };
  if (road.destinationOf(handing) === handing.gear.holderId) throw new Refusal('It is there already.');
  const what = road.describe([handing]);
  const label =
    held.characterId === toId
      ? `${nameOf(to)} ${worn ? 'wears' : 'stows'} ${what}`
      : `${nameOf(from)} gives ${what} to ${nameOf(to)}`;
  road.hand('road', label, [handing]);
  if (!worn) noteHanded(road, [handing]);
  dropLapsedRoadOrders(road);
  return { label };
}

export type Mishap = 'use' | 'write-off' | 'damage' | 'repair';

const VERBS: Record<Mishap, string> = {
  use: 'uses up',
  'write-off': 'loses',
  damage: 'breaks',
  repair: 'mends',
};

export function recordMishap(
  db: Db,
  { id, held, kind }: { id: number; held: CarriedLot; kind: Mishap },
): Done {
  const road = new Road(db, id);
  const holder = road.member(held.characterId);
  const stack = stackOf(road.carried(held));
  const effect = effectOf(db, { kind }, [stack]);
  const label = `${nameOf(holder)} ${VERBS[kind]} ${describeLots(db, [stack])}`;
  road.record(effect.kind, label, [effect.moves(stack)].flat());
  dropLapsedRoadOrders(road);
  return { label };
}

export function cacheThings(
  db: Db,
  { id, held, name }: { id: number; held: CarriedLot[]; name?: string },
): Done {
  const road = new Road(db, id);
  const [group = 0, ...others] = new Set(
    road.members(held.map(({ characterId }) => characterId)).map((one) => one.group),
  );
  if (others.length > 0)
    throw new Refusal('Those are with different groups, and cannot be left in one place.');
  const things = held.map((one) => putDown(road.carried(one), one.characterId));
  leaveInCache(road, group, things, name || undefined);
  dropLapsedRoadOrders(road);
  return { label: `Cache ${road.describe(things)}` };
}

/** For those named, or for all. Beasts stay laden, and a rider's pack is on the mount. */
export function setPacks(
  db: Db,
  { id, down, characterIds }: { id: number; down: boolean; characterIds?: number[] },
): Done {
  const road = new Road(db, id);
  const who = (characterIds ? road.members(characterIds) : road.party()).filter(
    (member) => member.packsDown !== down && (!down || againstDroppingPack(member) === null),
  );
  if (who.length === 0)
    throw new Refusal(down ? 'Nobody there has a pack on their own back.' : 'No packs are down.');
  road.update(who.map(idOf), { packsDown: down });
  const label = `Packs ${down ? 'down' : 'up'}${characterIds ? ` for ${someOf(who.map(nameOf))}` : ''}`;
  road.record('road', label, [], characterIds?.[0]);
  return { label };
}

/** What lies on the ground is lost, or left where it can be fetched. A haul and a fallen comrade's arms are in no pack. */
export function abandonPacks(
  db: Db,
  { id, characterIds, cache }: { id: number; characterIds?: number[]; cache: boolean },
): Done {
  const road = new Road(db, id);
  const who = (characterIds ? road.members(characterIds) : road.party()).filter(({ packsDown }) => packsDown);
  let any = false;
  for (const [group, those] of Map.groupBy(who, (member) => member.group)) {
    const dropped = those.flatMap((one) =>
      partShare(one.gear, one.haul?.things)[1]
        .filter(({ place }) => dropsWithPack(place))
        .map((gear) => putDown(gear, idOf(one))),
    );
    const heap = new Heap(dropped);
    spareArmsOfTheFallen(road, heap);
    const things = heap.rest;
    any ||= things.length > 0;
    if (cache) leaveInCache(road, group, things);
    else if (things.length > 0)
      road.record(
        'lost',
        `The packs of ${someOf(those.map(nameOf))} were abandoned`,
        things.map(({ gear }) => moving(stackOf(gear), null)),
      );
  }
  if (!any) throw new Refusal('No packs are down.');
  road.update(who.map(idOf), { packsDown: false });
  dropLapsedRoadOrders(road);
  return { label: cache ? 'Hide the packs' : 'Abandon the packs' };
}
