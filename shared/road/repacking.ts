import { mergeQuantities, sum } from '../collections.ts';
import type { ItemCounts, Shares, ThingOrders } from '../expedition/draft.ts';
import { cartLacks, isSpared } from '../expedition/haulage.ts';
import { partShare, weightOf } from '../expedition/loading.ts';
import { type Gear, isAbandoned, type Traveller } from '../expedition/party.ts';
import { shareOut } from '../expedition/sharing.ts';
import type { Amount } from '../items/item.ts';
import { encumbranceOf } from '../load/encumbrance.ts';
import { countedLoad } from '../load/weight.ts';
import { compareFromLeft, profileOfSteps } from '../packing/profile.ts';
import { backsOf, countOf, type Handing, Heap, putDown, receiving } from './handing.ts';
import { RANKS, type RankedAmount, ranked } from './keeping.ts';

export interface RepackingTask<G extends Gear> {
  /** One group. */
  party: Traveller<G>[];
  /** Loot, or what is in a cache. */
  ground: G[];
  /** Someone who is down, and whose gear is shared out. */
  strippedId: number | null;
  /** The provisions for the days left, and the arms that the party set out with. */
  needed: ItemCounts;
  things: ThingOrders[];
  weighPacks: boolean;
  /** A find that costs nobody anything is no reason to look at the rest. */
  onlyIfItCosts: boolean;
}

export interface Repacking<G extends Gear> {
  /** As it would then stand. */
  party: Traveller<G>[];
  /** What changes hands. */
  handed: Handing<G>[];
  left: Handing<G>[];
}

export function countsOf(gear: readonly Amount[]): ItemCounts {
  const merged = mergeQuantities(gear, ({ item }) => item.id);
  return Object.fromEntries(merged.map(({ item, quantity }) => [item.id, quantity]));
}

/** Ranks things that are not on this party's backs. */
export function rankedBeside(
  party: readonly Traveller[],
  things: readonly Handing[],
  needed: ItemCounts,
): RankedAmount[] {
  const besides = countsOf(party.flatMap((one) => (isAbandoned(one) ? [] : one.gear)));
  return mergeQuantities(
    things.map(({ gear }) => gear),
    ({ item }) => item.id,
  ).flatMap((amount) => ranked(amount, needed, besides[amount.item.id] ?? 0));
}

interface Sorted<G extends Gear> {
  stays: G[];
  mayMove: G[];
  mustMove: G[];
}

function sortGear<G extends Gear>(
  traveller: Traveller<G>,
  { party, strippedId }: RepackingTask<G>,
): Sorted<G> {
  const { character, state, gear, haul, handed } = traveller;
  if (character.id === strippedId || (state === 'well' && cartLacks(traveller, party))) {
    // Personal acquisitions stay in their owner's pouches, even a dead one's.
    const { stays = [], mustMove = [] } = Object.groupBy(gear, ({ place }) =>
      place === 'pouch' ? 'stays' : 'mustMove',
    );
    return { stays, mayMove: [], mustMove };
  }
  const [hauled, onBack] = partShare(gear, haul?.things);
  const [given, rest] = partShare(onBack, handed);
  const { stays = [], mayMove = [] } = Object.groupBy(rest, ({ place, item }) =>
    state === 'well' && place === 'share' && countedLoad(item) > 0 ? 'mayMove' : 'stays',
  );
  const kept = [...hauled, ...given, ...stays];
  return isSpared(traveller)
    ? { stays: kept, mayMove: [], mustMove: mayMove }
    : { stays: kept, mayMove, mustMove: [] };
}

/** The best way to put these things on a party that does not have them. `held` are on their givers' backs now. */
function plan<G extends Gear>(
  task: RepackingTask<G>,
  party: Traveller<G>[],
  loose: Handing<G>[],
  held: Handing<G>[],
): Repacking<G> {
  const things = [...held, ...loose];
  if (things.length === 0) return { party, handed: [], left: [] };
  const previous: Shares = Object.fromEntries(
    [...Map.groupBy(held, ({ fromId }) => fromId)].map(([id, own]) => [
      id,
      countsOf(own.map(({ gear }) => gear)),
    ]),
  );
  const needs = rankedBeside(party, things, task.needed).map((need) => ({ ...need, reason: '' }));
  const { shares } = shareOut({ ...task, party, needs, previous });

  const heap = new Heap(things);
  const wants = Object.entries(shares).flatMap(([id, share]) =>
    Object.entries(share).map(([item, quantity]) => {
      const [toId, itemId] = [Number(id), Number(item)];
      const kept = heap.take(itemId, quantity, { toId }, ({ fromId }) => fromId === toId);
      return { toId, itemId, kept, more: quantity - countOf(kept) };
    }),
  );
  // The heap has what is held first, so nothing is put down only for its like to be picked up.
  const handed = wants.flatMap(({ toId, itemId, more }) => heap.take(itemId, more, { toId }));
  return {
    party: receiving(party, [...wants.flatMap(({ kept }) => kept), ...handed]),
    handed,
    left: heap.rest,
  };
}

/** Compared from the left: Load past the limits, what stays of each rank, and then Encumbrance. */
function costOf<G extends Gear>(
  { party, left }: Repacking<G>,
  { needed, weighPacks }: RepackingTask<G>,
): number[] {
  const backs = backsOf(party, weighPacks);
  const lost = rankedBeside(party, left, needed);
  return [
    sum(backs, ({ room }) => Math.max(0, -room)),
    ...Object.values(RANKS).flatMap((rank) => {
      const ofRank = lost.filter((one) => one.rank === rank);
      return [Math.round(sum(ofRank, ({ worth, quantity }) => worth * quantity * 4)), weightOf(ofRank)];
    }),
    ...profileOfSteps(
      backs.map(({ traveller: { character, loadFirst }, load }) =>
        character.vehicle || loadFirst ? 0 : encumbranceOf(character, load),
      ),
    ),
  ];
}

/** Ruling: nothing changes hands unless a penalty falls or a limit demands it. */
export function repack<G extends Gear>(task: RepackingTask<G>): Repacking<G> {
  const sorted = task.party.map((traveller) => ({ traveller, ...sortGear(traveller, task) }));
  const offBacks = (key: keyof Sorted<G>): Handing<G>[] =>
    sorted.flatMap((one) => one[key].map((gear) => putDown(gear, one.traveller.character.id)));
  const loose = [...offBacks('mustMove'), ...task.ground.map((gear) => putDown(gear))];
  const laden = sorted.map(({ traveller, stays, mayMove }) => ({
    ...traveller,
    gear: [...stays, ...mayMove],
  }));
  const noDearer = (a: Repacking<G>, b: Repacking<G>): boolean =>
    compareFromLeft(costOf(a, task), costOf(b, task)) <= 0;

  const added = plan(task, laden, loose, []);
  if (task.onlyIfItCosts && noDearer(added, { party: laden, handed: [], left: [] })) return added;
  const unladen = sorted.map(({ traveller, stays }) => ({ ...traveller, gear: stays }));
  const afresh = plan(task, unladen, loose, offBacks('mayMove'));
  return noDearer(added, afresh) ? added : afresh;
}
