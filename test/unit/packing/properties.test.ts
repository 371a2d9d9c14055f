import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POUND } from '#shared/load/weight.ts';
import { packingCarrier } from '#shared/packing/carrier.ts';
import type { PackingProblem } from '#shared/packing/problem.ts';
import { solve } from '#shared/packing/solve.ts';
import { compare, everyPlan, faultsOf, leftOf, standingOf } from './oracle.ts';

const sometimes = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary: value, weight: 1 });
const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const loadUpTo = (pounds: number) =>
  fc.oneof(
    between(0, pounds * POUND),
    between(0, pounds * 4).map((quarters) => (quarters * POUND) / 4),
    between(0, 3).map((sevens) => sevens * 7 * POUND),
  );

function problems(most: {
  carriers: number;
  things: number;
  count: number;
  pounds: number;
  rank: number;
  worth: number;
}) {
  const carrier = fc.record({
    bearer: fc.record({
      strength: between(-2, 3),
      fourFooted: fc.boolean(),
      greatBearer: sometimes(fc.boolean()).map(Boolean),
    }),
    own: loadUpTo(90),
    ceiling: sometimes(between(0, 4)),
    loadFirst: sometimes(fc.boolean()).map(Boolean),
  });
  // One more id than there can be carriers, so that some name a carrier that has gone.
  const ids = Array.from({ length: most.carriers + 1 }, (_, index) => `c${index}`);
  const thing = fc.record({
    load: loadUpTo(most.pounds),
    count: between(0, most.count),
    only: sometimes(fc.subarray(ids)),
    maxEach: sometimes(between(1, most.count)),
    pin: sometimes(fc.tuple(fc.constantFrom(...ids), between(1, 2))),
    rank: sometimes(between(0, most.rank)),
    worth: fc.option(between(0, most.worth), { nil: undefined, freq: 4 }),
    bundle: sometimes(fc.constantFrom('one', 'other')),
    scatter: sometimes(fc.boolean()),
  });
  const thingIds = Array.from({ length: most.things + 1 }, (_, index) => `t${index}`);
  const counts = fc.dictionary(fc.constantFrom(...thingIds), between(0, most.count));
  return fc
    .record({
      carriers: fc.noBias(fc.array(carrier, { maxLength: most.carriers, size: 'max' })),
      things: fc.noBias(fc.array(thing, { minLength: 2, maxLength: most.things, size: 'max' })),
      previous: fc.option(fc.dictionary(fc.constantFrom(...ids), counts), { nil: undefined, freq: 2 }),
    })
    .map(
      ({ carriers, things, previous }): PackingProblem => ({
        carriers: carriers.map(({ bearer, own, ceiling, loadFirst }, index) =>
          packingCarrier(`c${index}`, bearer, own, {
            ceiling: ceiling ?? null,
            loadFirst,
            beast: bearer.fourFooted,
          }),
        ),
        things: things.map(({ pin, ...rest }, index) => ({
          ...rest,
          id: `t${index}`,
          pins: pin && { [pin[0]]: Math.min(pin[1], rest.count) },
        })),
        previous,
      }),
    );
}

const tiny = problems({ carriers: 3, things: 4, count: 2, pounds: 70, rank: 1, worth: 0 });
const tinyHaul = problems({ carriers: 3, things: 5, count: 2, pounds: 90, rank: 2, worth: 50 });
const middling = problems({ carriers: 10, things: 16, count: 6, pounds: 30, rank: 3, worth: 0 });
const middlingHaul = problems({ carriers: 6, things: 16, count: 6, pounds: 40, rank: 3, worth: 900 });

test('a tiny problem gets the plan that exhaustive search finds best, and no false proof', () => {
  fc.assert(
    fc.property(tiny, (problem) => {
      const packing = solve(problem);
      expect(faultsOf(problem, packing)).toEqual([]);
      const [required = 0, cargo = 0, ...profile] = standingOf(problem, packing.loads);
      for (const [rivalRequired = 0, rivalCargo = 0, ...rivalProfile] of everyPlan(problem).map((loads) =>
        standingOf(problem, loads),
      )) {
        const beaten = (ours: number, rival: number) => rival < ours - POUND || (rival === 0 && ours > 0);
        if (beaten(required, rivalRequired)) expect.fail('more required gear could go');
        if (rivalRequired > required) continue;
        if (beaten(cargo, rivalCargo)) expect.fail('more cargo could go');
        if (rivalCargo <= cargo && compare(rivalProfile, profile) < 0)
          expect.fail('the profile could be lower');
      }
      if (required + cargo === 0) expect(packing.proven).toBe(true);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('of a tiny haul, rank by rank, no plan leaves less worth', () => {
  fc.assert(
    fc.property(tinyHaul, (problem) => {
      const packing = solve(problem);
      expect(faultsOf(problem, packing)).toEqual([]);
      const ours = leftOf(problem, packing.loads, 3);
      for (const loads of everyPlan(problem)) {
        for (const [rank, rival] of leftOf(problem, loads, 3).entries()) {
          if (rival.worth * 1.005 < ours[rank].worth) expect.fail(`more worth of rank ${rank} could go`);
          if (rival.worth !== ours[rank].worth || rival.load !== ours[rank].load) break;
        }
      }
    }),
    { seed: 3, numRuns: 600 },
  );
});

test.each([
  ['gear', middling],
  ['a haul', middlingHaul],
])('of %s nothing is lost or doubled, constraints hold, and a plan repeats and stays put', (_, arbitrary) => {
  fc.assert(
    fc.property(arbitrary, (problem) => {
      const packing = solve(problem);
      expect(faultsOf(problem, packing)).toEqual([]);
      expect(solve(structuredClone(problem))).toEqual(packing);
      expect(solve({ ...problem, previous: packing.loads })).toEqual(packing);
    }),
    { seed: 2, numRuns: 100 },
  );
});
