import { mergeQuantities } from '#shared/collections.ts';
import { nameThing, type Thing, thingOf } from '#shared/expedition/thing.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Handing, Heap } from '#shared/road/handing.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { HeldGear } from '../../store/gear.ts';
import { readCache } from './caches.ts';
import { reclaimFromCache } from './reclaim.ts';
import { Road } from './road.ts';

export interface Fetch {
  cacheId: number;
  group: number;
  /** Unsaid, all of it is fetched. */
  part?: { packs: boolean; things: { itemId: number; quantity: number }[] };
}

/** What in a cache belongs in this group's packs, and the rest. */
function openCache(
  road: Road,
  { cacheId, group }: Fetch,
): { name: string; packs: Handing<HeldGear>[]; heap: Heap<HeldGear> } {
  const { name, things } = readCache(road, cacheId);
  const heap = new Heap(things);
  return { name, heap, packs: reclaimFromCache(road, group, cacheId, heap, (place) => place === 'pack') };
}

const amountsOf = (handings: Handing[]): Thing[] =>
  mergeQuantities(
    handings.map(({ gear }) => gear),
    ({ item }) => item.id,
  ).map(thingOf);

export function readCacheContents(
  db: Db,
  { id, ...fetch }: Fetch & { id: number },
): { packs: number; inPacks: string[]; things: Thing[] } {
  const { packs, heap } = openCache(new Road(db, id), fetch);
  return {
    packs: new Set(packs.map(({ toId }) => toId)).size,
    inPacks: amountsOf(packs).map(nameThing),
    things: amountsOf(heap.rest).sort(byName),
  };
}

/** Each has their own back at once. The rest of what is wanted needs a back. */
export function fetchCache(
  road: Road,
  fetch: Fetch,
): { name: string; reclaimed: Handing<HeldGear>[]; ground: HeldGear[] } {
  const { cacheId, group, part } = fetch;
  const { name, packs, heap } = openCache(road, fetch);
  const wanted = part
    ? new Heap(part.things.flatMap(({ itemId, quantity }) => heap.take(itemId, quantity, {})))
    : heap;
  const reclaimed = [
    ...(part?.packs === false ? [] : packs),
    ...reclaimFromCache(road, group, cacheId, wanted, (place) => place !== 'pack'),
  ];
  if (part && reclaimed.length + wanted.rest.length === 0) throw new Refusal('Choose something to fetch.');
  return { name, reclaimed, ground: wanted.rest.map(({ gear }) => gear) };
}
