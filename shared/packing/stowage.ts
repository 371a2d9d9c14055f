import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { type Profile, profileOfSteps, stepAt } from './profile.ts';
import { type Back, capOn, type Kind, roomAt, type Task } from './task.ts';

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

export const roomOf = ({ back, step }: Share): Weight => roomAt(back, step);

/** Negative when overfull. */
export const spareOf = (share: Share): Weight => roomOf(share) - share.borne;

export function put(share: Share, kind: Kind, count: number): void {
  share.held[kind.index] = heldOf(share, kind) + count;
  share.borne += count * kind.load;
}

export function shift(from: Share, to: Share, kind: Kind, count: number): void {
  if (count === 0) return;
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

export const copyOf = (stowage: Stowage): Stowage =>
  stowage.map(({ back, step, borne, held }) => ({ back, step, borne, held: held.slice() }));

export const carriersIn = (stowage: Stowage): Share[] => stowage.filter(({ back }) => !back.isHeap);

/** By tier. */
export const heapsIn = (stowage: Stowage): Share[] => stowage.filter(({ back }) => back.isHeap);

export const worthOn = (share: Share, kinds: readonly Kind[]): number =>
  sum(kinds, (kind) => heldOf(share, kind) * kind.worth);

/** The steps that the loads really come to. The heaps are never encumbered. */
export const stepsOf = (stowage: Stowage): number[] =>
  stowage.map(({ back, borne }) => (back.isHeap ? 0 : stepAt(back.rooms, borne)));

export const profileOfStowage = (stowage: Stowage): Profile => profileOfSteps(stepsOf(stowage));

/** The worth and the Load that stay of each tier, then the profile. Lower is better, from the left. */
export const standingOf = ({ kinds }: Task, stowage: Stowage): number[] => [
  ...heapsIn(stowage).flatMap((heap) => [worthOn(heap, kinds), heap.borne]),
  ...profileOfStowage(stowage),
];

export function unstowed(stowage: Stowage, kind: Kind): number {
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
