import { sum } from '#shared/collections.ts';
import { toPounds } from '#shared/load/weight.ts';
import type { Packing, PackingProblem } from '#shared/packing/problem.ts';
import { compareFromLeft, profileOf } from '#shared/packing/profile.ts';
import { faultsOf } from '../../unit/packing/oracle.ts';

export interface Result {
  leftLb: number;
  leftWorth: number;
  profile: number[];
  proven: boolean;
}

export function timed<T>(work: () => T): { value: T; ms: number } {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

export function medianOfThree<T>(work: () => T): { value: T; ms: number } {
  const [first, second, third] = [timed(work), timed(work), timed(work)];
  return [first, second, third].sort((a, b) => a.ms - b.ms)[1] ?? first;
}

/** Null for a plan that breaks a constraint. */
export function resultOf(problem: PackingProblem, packing: Packing | null): Result | null {
  if (!packing || faultsOf(problem, packing).length > 0) return null;
  const left = sum(problem.things, ({ id, load }) => (packing.leftBehind[id] ?? 0) * load);
  const leftWorth = sum(problem.things, ({ id, worth = 0 }) => (packing.leftBehind[id] ?? 0) * worth);
  return {
    leftLb: toPounds(left),
    leftWorth,
    profile: profileOf(problem, packing.loads),
    proven: packing.proven,
  };
}

/** Where both leave something, only that is compared: its worth to half a percent, or else its weight to a pound. */
export function beats(one: Result | null, other: Result | null): boolean {
  if (!one || !other) return one !== null;
  if (one.leftWorth > 0 || other.leftWorth > 0) return one.leftWorth * 1.005 < other.leftWorth;
  if (one.leftLb > 0) return one.leftLb + 1 < other.leftLb;
  return other.leftLb > 0 || compareFromLeft(one.profile, other.profile) < 0;
}
