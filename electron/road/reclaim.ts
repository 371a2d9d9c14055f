import { isStanding } from '#shared/character.ts';
import { mergeQuantities, remembering } from '#shared/collections.ts';
import { readHolder } from '../armory/holders.ts';
import type { Move, Stack } from '../armory/moves.ts';
import { drawFrom } from '../armory/stock.ts';
import { movesOfKind } from '../expeditions/returning.ts';
import { stackOf } from '../roster/gear.ts';
import type { Loose, Repacking } from './repack.ts';
import { idOf, type Road } from './road.ts';

/** Puts back in each traveller's own places what those moves took out of them, as far as it can be had. Shares are planned afresh instead. */
function reclaim(road: Road, group: number, taken: Move[], from: Loose[]): Repacking['handed'] {
  const party = road.party(group).filter(({ state }) => state === 'well');
  const draw = drawFrom(from);
  return mergeQuantities(taken, ({ fromId, itemId, ownerId }) => `${fromId} ${itemId} ${ownerId}`).flatMap(
    ({ fromId, itemId, ownerId, quantity }) => {
      const place = fromId === null ? null : readHolder(road.db, fromId);
      const to = party.find((member) => idOf(member) === place?.characterId);
      if (!place || !to || place.kind === 'share' || quantity <= 0) return [];
      return draw(itemId, quantity, (stack) => stack.ownerId === ownerId).map((stack) => ({
        stack,
        to,
        toId: place.id,
      }));
    },
  );
}

/** What went back the other way is owed no longer. */
const reversed = (move: Move): Move => ({
  ...move,
  fromId: move.toId,
  toId: move.fromId,
  quantity: -move.quantity,
});

/** Each move on the road, and its reverse, so that they add up to what each place has given out. */
const givenOut = (road: Road): Move[] =>
  movesOfKind(road.db, road.expedition.id, ['road', 'cached', 'fetched']).flatMap((move) => [
    move,
    reversed(move),
  ]);

/** Packs that were hidden there come back as packs, and standing gear to whoever had it, by whatever hands it got there. */
export function reclaimFromCache(
  road: Road,
  group: number,
  cacheId: number,
  stacks: Stack[],
): Repacking['handed'] {
  const isStandingPlace = remembering((id: number) => isStanding(readHolder(road.db, id).kind));
  return reclaim(
    road,
    group,
    givenOut(road).filter(
      ({ fromId, toId }) => toId === cacheId || (fromId !== null && isStandingPlace(fromId)),
    ),
    stacks.map((stack) => ({ ...stack, from: null })),
  );
}

/** Someone who gets up has their arms and pack back from the others' shares. */
export function reclaimFromShares(road: Road, group: number, characterId: number): Repacking['handed'] {
  const theirs = givenOut(road).filter(
    ({ fromId }) => fromId !== null && readHolder(road.db, fromId).characterId === characterId,
  );
  const shared = road
    .party(group)
    .flatMap((from) =>
      from.gear.filter(({ place }) => place === 'share').map((gear) => ({ ...stackOf(gear), from })),
    );
  return reclaim(road, group, theirs, shared);
}
