import { isDeepStrictEqual } from 'node:util';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { hauledBy, partShare } from '#shared/expedition/loading.ts';
import { type Handing, putDown } from '#shared/road/handing.ts';
import { bestHaul } from '#shared/road/hauling.ts';
import { countsOf } from '#shared/road/repacking.ts';
import { listed } from '#shared/words.ts';
import { type Member, readMembers } from '../../store/expeditions.ts';
import { readSettings } from '../../store/settings.ts';
import { leaveInCache } from './caches.ts';
import { idOf, nameOf, type Road } from './road.ts';

/** What the storyguide puts in a share stays there. */
export function noteHanded(road: Road, handings: readonly Handing[]): void {
  for (const [toId, given] of Map.groupBy(handings, (one) => one.toId)) {
    if (toId === null) continue;
    const handed = { ...road.member(toId).handed };
    for (const { gear } of given) handed[gear.item.id] = (handed[gear.item.id] ?? 0) + gear.quantity;
    road.update([toId], { handed });
  }
}

/** As many of these as are still in the share; null for none. */
function stillHeld({ gear }: Member, counts: ItemCounts | null | undefined): ItemCounts | null {
  const [held] = partShare(gear, counts);
  return held.length > 0 ? countsOf(held) : null;
}

/** When one of a team is down, the others take the thing on if they can, and else it is cached. */
function regroup(road: Road, holder: Member): void {
  const things = hauledBy(holder).map((gear) => putDown(gear, idOf(holder)));
  road.update([idOf(holder)], { haul: null });
  const party = road
    .party(holder.group)
    .map((one) =>
      idOf(one) === idOf(holder) ? { ...one, gear: partShare(one.gear, holder.haul?.things)[1] } : one,
    );
  const hauling = bestHaul(party, things, readSettings(road.db).weighPacks);
  if (hauling) {
    const { haul, holderId, handed } = hauling;
    road.update([holderId], { haul });
    const hands = listed(road.members(haul.hands.map(({ id }) => id)).map(nameOf));
    road.hand(
      'road',
      `${road.describe(handed)} is now ${haul.effort === 'drag' ? 'dragged' : 'carried'} by ${hands}`,
      handed,
    );
  }
  leaveInCache(road, holder.group, hauling?.left ?? things);
}

/** Runs after whatever moves things or lays someone low, so that no order outlives its cause. */
export function dropLapsedRoadOrders(road: Road): void {
  if (readMembers(road.db, road.expedition.id).every(({ haul, handed }) => !haul && !handed)) return;
  const party = road.party();
  const down = new Set(party.filter(({ state }) => state !== 'well').map(idOf));
  for (const member of party) {
    const things = stillHeld(member, member.haul?.things);
    const haul = member.haul && things && { ...member.haul, things };
    const handed = stillHeld(member, member.handed);
    if (!isDeepStrictEqual([haul, handed], [member.haul, member.handed]))
      road.update([idOf(member)], { haul, handed });
    if (haul?.hands.some(({ id }) => down.has(id))) regroup(road, road.member(idOf(member)));
  }
}
