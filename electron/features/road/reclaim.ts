import { isStanding } from '#shared/characters/character.ts';
import { sum } from '#shared/collections.ts';
import type { Place } from '#shared/expedition/party.ts';
import { type Handing, Heap, putDown } from '#shared/road/handing.ts';
import { againstHanding } from '#shared/road/permits.ts';
import { among } from '../../document/rows.ts';
import { balances } from '../../document/schema.ts';
import { type Member, movesOfKind } from '../../store/expeditions.ts';
import type { HeldGear } from '../../store/gear.ts';
import { type Holder, readHolders } from '../../store/holders.ts';
import type { Lot } from '../../store/moves.ts';
import { readStacks } from '../../store/stock.ts';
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
function repay(road: Road, group: number, debts: Debt[], heap: Heap<HeldGear>): Handing<HeldGear>[] {
  const party = road.party(group);
  const able = new Set(party.filter((one) => againstHanding(one, one, party) === null).map(idOf));
  return debts.flatMap(({ place: { characterId: toId, kind }, itemId, ownerId, quantity }) =>
    toId !== null && able.has(toId)
      ? heap.take(itemId, quantity, { toId, place: kind as Place }, ({ gear }) => gear.ownerId === ownerId)
      : [],
  );
}

/** Each has back what they left there from these places; and then standing gear that got there by other hands. */
export function reclaimFromCache(
  road: Road,
  group: number,
  cacheId: number,
  heap: Heap<HeldGear>,
  places: (place: Holder['kind']) => boolean,
): Handing<HeldGear>[] {
  const debts = debtsOf(road).filter(({ place }) => places(place.kind));
  const leftThere = debts.map((debt) => ({
    ...debt,
    quantity: Math.min(debt.quantity, debt.cached.get(cacheId) ?? 0),
  }));
  return repay(
    road,
    group,
    [...leftThere, ...debts.filter(({ place }) => isStanding(place.kind)).map(passedOn)],
    heap,
  );
}

const sharesOf = (party: Member[]): Handing<HeldGear>[] =>
  party.flatMap((one) =>
    one.gear.filter(({ place }) => place === 'share').map((gear) => putDown(gear, idOf(one))),
  );

/** Someone who gets up has their arms and pack back from the others' shares. */
export function reclaimFromShares(road: Road, group: number, characterId: number): Handing<HeldGear>[] {
  const theirs = debtsOf(road).filter(({ place }) => place.characterId === characterId);
  return repay(road, group, theirs.map(passedOn), new Heap(sharesOf(road.party(group))));
}

/** Takes out of a heap what those who are down wore, and comrades hold for them. */
export function spareArmsOfTheFallen(road: Road, heap: Heap<HeldGear>): void {
  const down = new Set<number | null>(
    road
      .party()
      .filter(({ state }) => state !== 'well')
      .map(idOf),
  );
  for (const debt of down.size > 0 ? debtsOf(road).map(passedOn) : [])
    if (debt.place.kind === 'worn' && down.has(debt.place.characterId))
      heap.take(
        debt.itemId,
        debt.quantity,
        {},
        ({ gear }) => gear.place === 'share' && gear.ownerId === debt.ownerId,
      );
}
