import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { type Profile, profileOfSteps, stepAt } from './profile.ts';
import { type Back, capOn, type Kind, type Left, roomAt, type Task } from './task.ts';

/** What one back holds during the search, which may be more than its step allows. */
export interface Share {
  back: Back;
  /** The Encumbrance it is meant to keep to. */
  step: number;
  borne: Weight;
  /** By kind. */
  held: number[];
}

/** A share for each back, in order. */
export type Stowage = Share[];

export const heldOf = (share: Share, kind: Kind): number => share.held[kind.index] ?? 0;

/** Negative when overfull. */
export const spareOf = (share: Share): Weight => roomAt(share.back, share.step) - share.borne;

export function put(share: Share, kind: Kind, count: number): void {
  share.held[kind.index] = heldOf(share, kind) + count;
  share.borne += count * kind.load;
}

export function shift(from: Share, to: Share, kind: Kind, count: number): void {
  put(from, kind, -count);
  put(to, kind, count);
}

/** Empty shares at these steps, or a copy of what `start` holds. */
export const stowageAt = ({ backs, kinds }: Task, steps: readonly number[], start?: Stowage): Stowage =>
  backs.map((back) => ({
    back,
    step: steps[back.index] ?? 0,
    borne: start?.[back.index]?.borne ?? 0,
    held: start?.[back.index]?.held.slice() ?? new Array<number>(kinds.length).fill(0),
  }));

export const leftBy = (stowage: Stowage): Left => [stowage.at(-2)?.borne ?? 0, stowage.at(-1)?.borne ?? 0];

/** The steps that the loads really come to. The heaps at home are never encumbered. */
export const stepsOf = (stowage: Stowage): number[] =>
  stowage.map(({ back, borne }) => (back.index < stowage.length - 2 ? stepAt(back.rooms, borne) : 0));

export const profileOfStowage = (stowage: Stowage): Profile => profileOfSteps(stepsOf(stowage));

/** Lower is better, from the left. */
export const standingOf = (stowage: Stowage): number[] => [...leftBy(stowage), ...profileOfStowage(stowage)];

function unstowed(stowage: Stowage, kind: Kind): number {
  let count = kind.count;
  for (const share of stowage) count -= heldOf(share, kind);
  return count;
}

/** Gives out whatever is not yet stowed, limited and heavy things first, overfilling where it must. */
export function stowRest({ kinds }: Task, stowage: Stowage, effort: Effort): void {
  for (const kind of kinds) if (kind.limited) stowKind(stowage, kind, effort);
  for (const kind of kinds) if (!kind.limited) stowKind(stowage, kind, effort);
}

function stowKind(stowage: Stowage, kind: Kind, effort: Effort): void {
  effort.ticks += 2 * stowage.length;
  let count = unstowed(stowage, kind);
  while (count > 0) {
    let roomiest: Share | undefined;
    let mostSpare = -Infinity;
    for (const share of stowage) {
      const spare = spareOf(share);
      if (spare <= mostSpare || heldOf(share, kind) >= capOn(kind, share.back)) continue;
      roomiest = share;
      mostSpare = spare;
    }
    effort.ticks += stowage.length;
    if (!roomiest) return;
    // Small helpings leave a mix on every back, which gives mending something to trade.
    const helping = Math.ceil((2 * count) / stowage.length);
    const fitting = mostSpare < kind.load ? Math.ceil(helping / 2) : Math.floor(mostSpare / kind.load);
    const given = Math.min(helping, fitting, count, capOn(kind, roomiest.back) - heldOf(roomiest, kind));
    put(roomiest, kind, given);
    count -= given;
  }
}

/** Takes from the heaps at home whatever fits on a carrier at its step. Cargo makes way for required gear. */
export function topUp({ kinds }: Task, stowage: Stowage): void {
  const [requiredHeap, cargoHeap] = stowage.slice(-2);
  if (!requiredHeap || !cargoHeap) return;
  const cargo = kinds.filter((kind) => kind.cargo);
  const fillFrom = (heap: Share, yielding: readonly Kind[]): void => {
    for (const share of heap.borne > 0 ? stowage.slice(0, -2) : []) {
      const yielded = sum(yielding, (kind) => heldOf(share, kind) * kind.load);
      for (const kind of kinds) {
        const allowed = Math.min(heldOf(heap, kind), capOn(kind, share.back) - heldOf(share, kind));
        shift(heap, share, kind, Math.min(allowed, Math.floor((spareOf(share) + yielded) / kind.load)));
      }
      for (const kind of yielding) {
        const needed = Math.max(0, Math.ceil(-spareOf(share) / kind.load));
        shift(share, cargoHeap, kind, Math.min(heldOf(share, kind), needed));
      }
    }
  };
  fillFrom(requiredHeap, cargo);
  fillFrom(cargoHeap, []);
}

/** Sends home whatever is not yet stowed. */
export function leaveRest({ kinds }: Task, stowage: Stowage): void {
  for (const kind of kinds) {
    const heap = stowage.at(kind.cargo ? -1 : -2);
    if (heap) put(heap, kind, unstowed(stowage, kind));
  }
}
