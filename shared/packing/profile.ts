import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import type { Loads, PackingProblem } from './problem.ts';

/** A step is an Encumbrance. The top one stands for 5 or more. */
export const TOP_STEP = 5;
export const STEP_COUNT = TOP_STEP + 1;

/** How many carriers are at Encumbrance 5 or more, 4 or more, down to 1 or more. */
export type Profile = number[];

export function stepAt(rooms: readonly Weight[], borne: Weight): number {
  let step = 0;
  while (step < TOP_STEP && borne > (rooms[step] ?? 0)) step++;
  return step;
}

export const profileOfSteps = (steps: readonly number[]): Profile =>
  [5, 4, 3, 2, 1].map((least) => sum(steps, (step) => Number(step >= least)));

/** A "load first" carrier counts as unencumbered, and one pinned past its limit as at the top step. */
export const profileOf = ({ carriers, things }: PackingProblem, loads: Loads): Profile =>
  profileOfSteps(
    carriers.map(({ id, rooms }) =>
      stepAt(
        rooms,
        sum(things, (thing) => (loads[id]?.[thing.id] ?? 0) * thing.load),
      ),
    ),
  );

/** Negative when `a` is lower, comparing from the left. */
export function compareFromLeft(a: readonly number[], b: readonly number[]): number {
  for (let place = 0; place < a.length; place++) {
    const gap = (a[place] ?? 0) - (b[place] ?? 0);
    if (gap !== 0) return gap;
  }
  return 0;
}
