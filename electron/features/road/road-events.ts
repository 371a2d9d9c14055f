import { eq } from 'drizzle-orm';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { balances } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { placeOf, requireStore } from '../../store/holders.ts';
import { arriving, type Move, moving, newLot, type Stack } from '../../store/moves.ts';
import { resolveThing } from '../../store/resolve-thing.ts';
import { describeLots, readStacks } from '../../store/stock.ts';
import { closeStore } from '../armory/stores.ts';
import { type Fall, fall, rise, unharness } from './falling.ts';
import { admit } from './groups.ts';
import { reclaimFromCache, reclaimFromShares } from './reclaim.ts';
import { type Repacking, repack } from './repack.ts';
import { idOf, Road } from './road.ts';
import { leaveInCache } from './things.ts';

/** A turn of events that calls for packing again. */
export type RoadEvent =
  | ({ kind: 'fall' } & Fall)
  | { kind: 'rise'; characterId: number }
  | { kind: 'loot'; line: string; group: number }
  | { kind: 'fetch'; cacheId: number; group: number }
  | { kind: 'join'; characterId: number; group: number }
  | { kind: 'repack'; group: number };

export interface RoadEventResult {
  label: string;
  group: number;
  /** Loot, or what is in a cache. */
  ground?: Stack[];
  strippedIds?: number[];
  /** What went straight back to its own place. */
  reclaimed?: Repacking['handed'];
}

const movesOf = (handed: Repacking['handed']): Move[] => handed.map(({ stack, toId }) => moving(stack, toId));

function fetchCache(road: Road, cacheId: number, group: number): RoadEventResult {
  const { name, kind } = requireStore(road.db, cacheId);
  if (kind !== 'cache') throw new Refusal(`${name} is at home, out of the party's reach.`);
  const inCache = (): Stack[] => readStacks(road.db, eq(balances.holderId, cacheId));
  const reclaimed = reclaimFromCache(road, group, cacheId, inCache());
  if (reclaimed.length > 0) road.record('fetched', `Each took up their own from ${name}`, movesOf(reclaimed));
  return { group, reclaimed, label: `Fetch ${name}`, ground: inCache() };
}

function happen(road: Road, event: RoadEvent, handOvers: boolean): RoadEventResult {
  switch (event.kind) {
    case 'fall': {
      const [fallen, label] = [road.member(event.characterId), fall(road, event)];
      if (handOvers) unharness(road, fallen);
      return { label, group: fallen.group, strippedIds: event.gear === 'share' ? [event.characterId] : [] };
    }
    case 'rise': {
      const [label, { group, character }] = [rise(road, event.characterId), road.member(event.characterId)];
      const reclaimed = handOvers ? reclaimFromShares(road, group, character.id) : [];
      if (reclaimed.length > 0)
        road.record('road', `${character.name} takes back what the others were carrying`, movesOf(reclaimed));
      return { label, group, reclaimed };
    }
    case 'join':
      return { group: event.group, label: admit(road, event.characterId, event.group) };
    case 'repack':
      return { group: event.group, label: 'Share out the gear again' };
    case 'fetch':
      return fetchCache(road, event.cacheId, event.group);
    case 'loot': {
      const { item, quantity } = resolveThing(road.db, { line: event.line });
      // What nobody can carry passes through the finder's hands on its way to a cache.
      const finder = requireRow(road.party(event.group)[0], 'group');
      const loot = { ...newLot(item.id, quantity), holderId: placeOf(road.db, idOf(finder), 'share') };
      return { group: event.group, label: `Take ${describeLots(road.db, [loot])}`, ground: [loot] };
    }
  }
}

/** Lets it happen, and makes the hand-overs unless the storyguide declines them. What nobody can carry is cached. */
export function applyRoadEvent(
  road: Road,
  event: RoadEvent,
  handOvers: boolean,
): RoadEventResult & Repacking {
  const aftermath = happen(road, event, handOvers);
  const { group, label, ground = [], strippedIds = [], reclaimed = [] } = aftermath;
  const untouched: Repacking = { handed: [], left: ground.map((stack) => ({ ...stack, from: null })) };
  const { handed, left } = handOvers ? repack(road, group, ground, strippedIds) : untouched;

  const fromGround = handed.filter(({ stack }) => !stack.from);
  if (event.kind === 'loot') {
    const unclaimed = left.filter(({ from }) => !from).map((stack) => arriving(stack, stack.holderId));
    road.record('found', `Found ${describeLots(road.db, ground)}`, [
      ...fromGround.map(({ stack, toId }) => arriving(stack, toId)),
      ...unclaimed,
    ]);
  } else if (fromGround.length > 0) {
    road.record('fetched', label, movesOf(fromGround));
  }
  const passed = handed.filter(({ stack }) => stack.from);
  if (passed.length > 0) road.record('road', 'The gear was shared out again', movesOf(passed));
  const leftBehind = event.kind === 'fetch' ? left.filter(({ from }) => from) : left;
  if (leftBehind.length > 0) leaveInCache(road, leftBehind);
  if (event.kind === 'fetch' && left.length === 0) closeStore(road.db, { id: event.cacheId });
  return { ...aftermath, left, handed: [...reclaimed, ...handed] };
}

export function recordRoadEvent(
  db: Db,
  { id, event, handOvers }: { id: number; event: RoadEvent; handOvers: boolean },
): Done {
  return { label: applyRoadEvent(new Road(db, id), event, handOvers).label };
}
