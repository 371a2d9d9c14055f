import { isStanding } from '#shared/characters/character.ts';
import { sum } from '#shared/collections.ts';
import { among } from '../../document/rows.ts';
import { balances } from '../../document/schema.ts';
import { movesOfKind } from '../../store/expeditions.ts';
import { stackOf } from '../../store/gear.ts';
import { type Holder, readHolders } from '../../store/holders.ts';
import type { Lot, Stack } from '../../store/moves.ts';
import { drawFrom, readStacks } from '../../store/stock.ts';
import type { Loose, Repacking } from './repack.ts';
import { idOf, type Road } from './road.ts';

/** What has gone out of one of a traveller's own places on the road, and not come back. */
interface Debt extends Pick<Lot, 'itemId' | 'ownerId' | 'quantity'> {
  place: Holder;
  /** How much of it went straight into each cache and is still there, by the cache's id. */
  cached: Map<number, number>;
}

/** Shares are owed nothing, since they are planned afresh. */
function debtsOf({ db, expedition }: Road): Debt[] {
  const holders = readHolders(db);
  const outgoings = movesOfKind(db, expedition.id, ['road', 'cached', 'fetched']).flatMap((move) => [
    move,
    { ...move, fromId: move.toId, toId: move.fromId, quantity: -move.quantity },
  ]);
  const cacheIds = outgoings.flatMap(({ toId }) => (toId && holders.get(toId)?.kind === 'cache' ? toId : []));
  const lying = readStacks(db, among(balances.holderId, cacheIds));
  const net = (lots: Lot[]): number => sum(lots, ({ quantity }) => quantity);
  const alike = Map.groupBy(outgoings, ({ fromId, itemId, ownerId }) => `${fromId} ${itemId} ${ownerId}`);
  return [...alike.values()].flatMap((moves) => {
    const [first] = moves;
    const place = holders.get(first?.fromId ?? 0);
    if (!first || !place?.characterId || place.kind === 'share') return [];
    const { itemId, ownerId } = first;
    const stocks = lying.filter((stack) => stack.itemId === itemId && stack.ownerId === ownerId);
    const cached = [...Map.groupBy(stocks, ({ holderId }) => holderId)].map(
      ([cacheId, there]): [number, number] => [
        cacheId,
        Math.max(0, Math.min(net(there), net(moves.filter(({ toId }) => toId === cacheId)))),
      ],
    );
    return { place, itemId, ownerId, quantity: net(moves), cached: new Map(cached) };
  });
}

/** The part of a debt that passed into other hands, and waits in no cache of its own. */
const passedOn = (debt: Debt): Debt => ({
  ...debt,
  quantity: debt.quantity - sum(debt.cached.values(), (count) => count),
});

/** Pays debts in their order, as far as the things can be had. */
function repay(road: Road, group: number, debts: Debt[], from: Loose[]): Repacking['handed'] {
  const party = road.party(group).filter(({ state }) => state === 'well');
  const draw = drawFrom(from);
  return debts.flatMap(({ place, itemId, ownerId, quantity }) => {
    const to = party.find((member) => idOf(member) === place.characterId);
    if (!to || quantity <= 0) return [];
    return draw(itemId, quantity, (stack) => stack.ownerId === ownerId).map((stack) => ({
      stack,
      to,
      toId: place.id,
    }));
  });
}

/** Each has back what they left there, packs as packs; and then standing gear that got there by other hands. */
export function reclaimFromCache(
  road: Road,
  group: number,
  cacheId: number,
  stacks: Stack[],
): Repacking['handed'] {
  const debts = debtsOf(road);
  const leftThere = debts.map((debt) => ({
    ...debt,
    quantity: Math.min(debt.quantity, debt.cached.get(cacheId) ?? 0),
  }));
  return repay(
    road,
    group,
    [...leftThere, ...debts.filter(({ place }) => isStanding(place.kind)).map(passedOn)],
    stacks.map((stack) => ({ ...stack, from: null })),
  );
}

/** Someone who gets up has their arms and pack back from the others' shares. */
export function reclaimFromShares(road: Road, group: number, characterId: number): Repacking['handed'] {
  const theirs = debtsOf(road).filter(({ place }) => place.characterId === characterId);
  const shared = road
    .party(group)
    .flatMap((from) =>
      from.gear.filter(({ place }) => place === 'share').map((gear) => ({ ...stackOf(gear), from })),
    );
  return repay(road, group, theirs.map(passedOn), shared);
}
