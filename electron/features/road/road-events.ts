import { isPerson } from '#shared/characters/character.ts';
import { isWornDevice } from '#shared/devices/effects.ts';
import { isAbandoned } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Handing, putDown } from '#shared/road/handing.ts';
import type { Seat } from '#shared/road/seats.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import type { Done } from '../../session/session.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import { placeOf } from '../../store/holders.ts';
import { arriving, moving, newLot } from '../../store/moves.ts';
import { resolveThing } from '../../store/resolve-thing.ts';
import { closeStore } from '../armory/stores.ts';
import { giveOrders } from '../expeditions/orders.ts';
import { leaveInCache, leaveTheDead, readCache } from './caches.ts';
import { type Fall, fall, rise, unharness } from './falling.ts';
import { type Fetch, fetchCache } from './fetching.ts';
import { admit } from './groups.ts';
import { reclaimFromShares } from './reclaim.ts';
import { type Choices, lightenPacks, type Occasion, type Repacked, repackGroup } from './repack.ts';
import { idOf, nameOf, Road } from './road.ts';
import { dropLapsedRoadOrders } from './standing-orders.ts';

/** A turn of events that calls for packing again. */
export type RoadEvent =
  | ({ kind: 'fall' } & Fall)
  | { kind: 'rise'; characterId: number }
  | { kind: 'seat'; group: number; seats: Seat[] }
  | { kind: 'loot'; line: string; group: number }
  | ({ kind: 'fetch' } & Fetch)
  | { kind: 'join'; characterId: number; group: number }
  | { kind: 'repack'; group: number; afresh?: boolean };

/** What is proposed and what is recorded alike. */
export interface RoadEventInput extends Choices {
  id: number;
  event: RoadEvent;
  /** False moves no gear, and caches any loot. */
  handOvers: boolean;
}

interface Aftermath extends Occasion {
  label: string;
  /** What went straight back to its own place. */
  reclaimed?: Handing<HeldGear>[];
}

function afterFall(road: Road, event: Fall, handOvers: boolean): Aftermath {
  const before = road.member(event.characterId);
  const aftermath = { label: fall(road, event), group: before.group };
  dropLapsedRoadOrders(road);
  if (!handOvers) return aftermath;
  unharness(road, before);
  if (event.gear === 'share') return { ...aftermath, strippedId: event.characterId };
  const body = road.member(event.characterId);
  if (event.gear === 'stay' && isAbandoned(body)) leaveTheDead(road, [body]);
  if (event.gear === 'lost' && body.gear.length > 0)
    road.record(
      'lost',
      `${nameOf(body)}'s gear was lost`,
      body.gear.map((gear) => moving(stackOf(gear), null)),
    );
  return aftermath;
}

function happen(road: Road, event: RoadEvent, handOvers: boolean): Aftermath {
  if ('group' in event) requireRow(road.party(event.group)[0], 'group');
  switch (event.kind) {
    case 'fall':
      return afterFall(road, event, handOvers);
    case 'rise': {
      const [label, { group, character }] = [rise(road, event.characterId), road.member(event.characterId)];
      const reclaimed = handOvers ? reclaimFromShares(road, group, character.id) : [];
      road.hand('road', `${character.name} takes back what the others were carrying`, reclaimed);
      return { label, group, reclaimed };
    }
    case 'seat': {
      const riders = road.members(event.seats.map(({ characterId }) => characterId));
      if (riders.some(({ group }) => group !== event.group))
        throw new Refusal('They are with another group.');
      for (const { characterId, mountId } of event.seats)
        giveOrders(road.db, { id: road.expedition.id, characterId, orders: { mountId } });
      return { group: event.group, label: `Let ${someOf(riders.map(nameOf))} ride` };
    }
    case 'join':
      return { group: event.group, label: admit(road, event.characterId, event.group) };
    case 'repack':
      return { ...event, label: 'Share out the gear again' };
    case 'fetch': {
      const { name, reclaimed, ground } = fetchCache(road, event);
      road.hand('fetched', `Took up ${road.describe(reclaimed)} from ${name}`, reclaimed);
      lightenPacks(road, reclaimed);
      return {
        group: event.group,
        reclaimed,
        ground,
        label: `Fetch ${name}`,
        onlyIfItCosts: reclaimed.length === 0,
      };
    }
    case 'loot': {
      const { item, quantity } = resolveThing(road.db, { line: event.line });
      // What nobody can carry passes through the finder's hands on its way to a cache.
      const finder = requireRow(road.party(event.group)[0], 'group');
      const loot = road.gearOf({
        ...newLot(item.id, quantity),
        holderId: placeOf(road.db, idOf(finder), 'share'),
      });
      return { group: event.group, label: '', ground: [loot], onlyIfItCosts: true };
    }
  }
}

/** Says what became of what was on the ground, where that is not all that was asked. */
function labelOf(
  road: Road,
  event: RoadEvent,
  { label, reclaimed = [] }: Aftermath,
  { handed, left }: Repacked,
): string {
  const [taken = [], untaken = []] = [handed, left].map((some) =>
    some.filter(({ fromId }) => fromId === null),
  );
  if (event.kind === 'loot') {
    if (taken.length === 0) return `Cache ${road.describe(untaken)}`;
    return `Take ${road.describe(taken)}${untaken.length > 0 ? `, and cache ${road.describe(untaken)}` : ''}`;
  }
  if (untaken.length === 0) return label;
  return `${taken.length + reclaimed.length > 0 ? label : 'Fetch nothing'}, leaving ${road.describe(untaken)}`;
}

/** Lets it happen, and makes the hand-overs unless the storyguide declines them. What nobody can carry is cached. */
export function applyRoadEvent(
  road: Road,
  { event, handOvers, ...choices }: RoadEventInput,
): Aftermath & Repacked {
  const aftermath = happen(road, event, handOvers);
  const { group, ground = [], reclaimed = [] } = aftermath;
  const repacked = handOvers
    ? repackGroup(road, aftermath, choices)
    : { handed: [], left: ground.map((gear) => putDown(gear)), offers: [], heavy: null };
  const { handed, left } = repacked;
  const label = labelOf(road, event, aftermath, repacked);

  const { taken = [], passed = [] } = Object.groupBy(handed, ({ fromId }) =>
    fromId === null ? 'taken' : 'passed',
  );
  if (event.kind === 'loot') {
    const wearing = (one: Handing<HeldGear>): Handing<HeldGear> =>
      isWornDevice(one.gear.item) && one.toId !== null && isPerson(road.member(one.toId).character)
        ? { ...one, place: 'worn' }
        : one;
    const found = [...taken.map(wearing), ...left.filter(({ fromId }) => fromId === null)];
    road.record(
      'found',
      `Found ${road.describe(found)}`,
      found.map((one) => arriving(stackOf(one.gear), road.destinationOf(one))),
    );
  } else road.hand('fetched', label, taken);
  road.hand(
    'road',
    'The gear was shared out again',
    passed.filter(({ fromId, toId }) => fromId !== toId),
  );
  if (event.kind === 'fetch') {
    leaveInCache(
      road,
      group,
      left.filter(({ fromId }) => fromId !== null),
      event.cacheId,
    );
    if (readCache(road, event.cacheId).things.length === 0) closeStore(road.db, { id: event.cacheId });
  } else leaveInCache(road, group, left);
  dropLapsedRoadOrders(road);
  return { ...aftermath, ...repacked, label, handed: [...reclaimed, ...handed] };
}

export const recordRoadEvent = (db: Db, input: RoadEventInput): Done => ({
  label: applyRoadEvent(new Road(db, input.id), input).label,
});
