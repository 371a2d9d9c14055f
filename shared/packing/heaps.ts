import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import {
  carriersIn,
  heapsIn,
  heldOf,
  put,
  type Share,
  type Stowage,
  shift,
  spareOf,
  unstowed,
  worthOn,
} from './stowage.ts';
import { fullest } from './sums.ts';
import { capOn, heapOf, type Kind, type Task } from './task.ts';

/** The things of one tier that a search for worth chooses among. */
export interface WorthChoice {
  tier: number;
  /** Dearest first. */
  kinds: readonly Kind[];
  /** Those, and the earlier tiers' kinds, which may change backs but not stay. Heaviest first. */
  moving: Kind[];
  /** The worth that a unit of room brings at the margin. */
  price: number;
}

export function heapOfTier(stowage: Stowage, tier: number): Share {
  const heap = heapsIn(stowage)[tier];
  if (!heap) throw new RangeError(`There is no tier ${tier}`);
  return heap;
}

export const worthLeft = (stowage: Stowage, { tier, kinds }: Pick<WorthChoice, 'tier' | 'kinds'>): number =>
  worthOn(heapOfTier(stowage, tier), kinds);

/** The Load that stays behind, by tier. */
export const leftBy = (stowage: Stowage): Weight[] => heapsIn(stowage).map(({ borne }) => borne);

/**
 * The same task with room on the heaps, so that leaving things is only more packing. Room says nothing of
 * worth, so the first `chosenTiers` may leave only the things of worth that `plan` leaves.
 */
export function leaving(task: Task, plan: Stowage, rooms = leftBy(plan), chosenTiers = rooms.length): Task {
  const carriers = task.backs.filter(({ isHeap }) => !isHeap);
  const heaps = heapsIn(plan);
  const kinds = task.kinds.map((kind) => {
    const heap = heaps[kind.tier];
    if (!heap?.borne || kind.worth === 0 || kind.tier >= chosenTiers) return kind;
    return { ...kind, caps: kind.caps.with(heap.back.index, heldOf(heap, kind)) };
  });
  return {
    backs: [
      ...carriers,
      ...rooms.map((room, tier) => heapOf(carriers.length + tier, fullest(task.sums, room))),
    ],
    kinds,
    sums: task.sums,
  };
}

/** Leaves behind whatever is not yet stowed. */
export function leaveRest({ kinds }: Task, stowage: Stowage): void {
  const heaps = heapsIn(stowage);
  for (const kind of kinds) {
    const heap = heaps[kind.tier];
    if (heap) put(heap, kind, unstowed(stowage, kind));
  }
}

/** By tier, then the most worth for the weight, then the heaviest. */
export const dearestFirst = (kinds: readonly Kind[]): Kind[] =>
  kinds.toSorted((a, b) => a.tier - b.tier || b.worth / b.load - a.worth / a.load);

/** Takes from the heaps whatever fits on a carrier at its step. Later tiers make way for earlier ones. */
export function topUp({ kinds }: Task, stowage: Stowage): void {
  const heaps = heapsIn(stowage);
  const order = dearestFirst(kinds);
  for (const [tier, heap] of heaps.entries()) {
    const wanted = order.filter((kind) => kind.tier === tier && heldOf(heap, kind) > 0);
    const yielding = order.filter((kind) => kind.tier > tier).reverse();
    for (const share of wanted.length > 0 ? carriersIn(stowage) : []) {
      const yielded = sum(yielding, (kind) => heldOf(share, kind) * kind.load);
      for (const kind of wanted) {
        const allowed = Math.min(heldOf(heap, kind), capOn(kind, share.back) - heldOf(share, kind));
        shift(heap, share, kind, Math.min(allowed, Math.floor((spareOf(share) + yielded) / kind.load)));
      }
      for (const kind of yielding) {
        const needed = Math.max(0, Math.ceil(-spareOf(share) / kind.load));
        shift(share, heaps[kind.tier] ?? heap, kind, Math.min(heldOf(share, kind), needed));
      }
    }
  }
}
