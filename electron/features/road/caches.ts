import { and, desc, eq, inArray } from 'drizzle-orm';
import { isAbandoned } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Handing, putDown } from '#shared/road/handing.ts';
import { balances, events, moves } from '../../document/schema.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import { addStore, findStore, type Holder, readHolder, requireStore } from '../../store/holders.ts';
import { moving } from '../../store/moves.ts';
import { readStacks } from '../../store/stock.ts';
import { renameStore } from '../armory/stores.ts';
import { idOf, nameOf, type Road } from './road.ts';

/** Ruling: a group is in one place for a day. So its cache is the one that it last used today, if that is still open. */
function cacheHere(road: Road, group: number): Holder | undefined {
  const { db, when } = road;
  const today = db
    .selectDistinct({ fromId: moves.fromId, toId: moves.toId, eventId: events.id })
    .from(events)
    .innerJoin(moves, eq(moves.eventId, events.id))
    .where(
      and(
        eq(events.expeditionId, when.expeditionId),
        eq(events.day, when.day),
        inArray(events.kind, ['cached', 'fetched']),
      ),
    )
    .orderBy(desc(events.id))
    .all();
  const members = new Set<number | null>(today.length > 0 ? road.party(group).map(idOf) : []);
  for (const { fromId, toId } of today) {
    const ends = [fromId, toId].flatMap((id) => (id === null ? [] : readHolder(db, id)));
    const cache = ends.find(({ kind, archived }) => kind === 'cache' && !archived);
    if (cache && ends.some(({ characterId }) => members.has(characterId))) return cache;
  }
  return undefined;
}

const dayName = ({ expedition, when }: Road): string => `Cache of ${expedition.name}, day ${when.day}`;

function newCache(road: Road): number {
  let name = dayName(road);
  for (let number = 2; findStore(road.db, name); number++) name = `${dayName(road)} (${number})`;
  return addStore(road.db, 'cache', name);
}

/** A name given to the place goes to the cache that had none, and otherwise makes another. */
function cacheCalled(road: Road, group: number, name: string): number {
  const known = findStore(road.db, name);
  if (known?.kind === 'store')
    throw new Refusal(`${known.name} is a store at home. Give the cache another name.`);
  if (known) return known.id;
  const here = cacheHere(road, group);
  if (!here?.name.startsWith(dayName(road))) return addStore(road.db, 'cache', name);
  renameStore(road.db, { id: here.id, name });
  return here.id;
}

/** Leaves things in the cache of that name or id, or else in that of the place where the group stands. */
export function leaveInCache(
  road: Road,
  group: number,
  things: readonly Handing<HeldGear>[],
  where?: string | number,
): void {
  if (things.length === 0) return;
  const cacheId =
    typeof where === 'string'
      ? cacheCalled(road, group, where)
      : (where ?? cacheHere(road, group)?.id ?? newCache(road));
  road.record(
    'cached',
    `Left ${road.describe(things)} in ${readHolder(road.db, cacheId).name}`,
    things.map(({ gear }) => moving(stackOf(gear), cacheId)),
  );
}

/** What is on the dead whom nobody carries stays where they lie. */
export function leaveTheDead(road: Road, party = road.party()): void {
  for (const body of party.filter((one) => isAbandoned(one) && one.gear.length > 0)) {
    road.record('road', `${nameOf(body)} was left behind`, [], idOf(body));
    leaveInCache(
      road,
      body.group,
      body.gear.map((gear) => putDown(gear, idOf(body))),
    );
  }
}

export function readCache(road: Road, cacheId: number): { name: string; things: Handing<HeldGear>[] } {
  const { name, kind } = requireStore(road.db, cacheId);
  if (kind !== 'cache') throw new Refusal(`${name} is at home, out of the party's reach.`);
  return {
    name,
    things: readStacks(road.db, eq(balances.holderId, cacheId)).map((stack) => putDown(road.gearOf(stack))),
  };
}
