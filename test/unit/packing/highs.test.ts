import { expect, test } from 'vitest';
import { POUND } from '#shared/load/weight.ts';
import { solve } from '#shared/packing/solve.ts';
import { generate } from '../../bench/packing/generate.ts';
import { solveWithHighs } from '../../bench/packing/highs.ts';
import { problemOf } from '../../bench/packing/problem-file.ts';
import { faultsOf, leftOf, standingOf } from './oracle.ts';

// Problems that HiGHS proves quickly. Its time limit is never reached.
test.each([
  ['party', 100],
  ['party', 101],
  ['party', 102],
  ['loot', 101],
  ['loot', 104],
  ['loot', 106],
  ['loot', 108],
  ['overload', 100],
  ['rules', 100],
  ['rules', 101],
  ['rules', 104],
  ['rules', 109],
  ['rules', 116],
] as const)('%s %i has the profile that HiGHS proves best', (family, seed) => {
  const problem = problemOf(generate(family, seed));
  const oracle = solveWithHighs(problem, 600);
  const packing = solve(problem);
  expect(oracle?.proven).toBe(true);
  expect(faultsOf(problem, packing)).toEqual([]);
  expect(standingOf(problem, packing.loads)).toEqual(standingOf(problem, oracle?.loads ?? {}));
});

test.each([108, 112, 116, 117])('overload %i leaves within a pound of what HiGHS must', (seed) => {
  const problem = problemOf(generate('overload', seed));
  const [least = 0] = standingOf(problem, solveWithHighs(problem, 600)?.loads ?? {});
  const packing = solve(problem);
  expect(least).toBeGreaterThan(0);
  expect(faultsOf(problem, packing)).toEqual([]);
  expect(Math.abs((standingOf(problem, packing.loads)[0] ?? 0) - least)).toBeLessThanOrEqual(POUND);
});

test.each([
  ['haul', 9004],
  ['haul', 9000],
  ['haul', 9002],
] as const)('%s %i leaves within half a percent of the worth that HiGHS must', (family, seed) => {
  const problem = problemOf(generate(family, seed));
  const [least] = leftOf(problem, solveWithHighs(problem, 600)?.loads ?? {}, 1);
  const packing = solve(problem);
  expect(least.worth).toBeGreaterThan(0);
  expect(faultsOf(problem, packing)).toEqual([]);
  expect(leftOf(problem, packing.loads, 1)[0].worth).toBeLessThanOrEqual(least.worth * 1.005);
});
