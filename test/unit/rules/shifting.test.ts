import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodyLoad, weightRange } from '#shared/load/bodies.ts';
import { limitOf, limitsOf } from '#shared/load/limits.ts';
import { INDIVIDUAL_OF_STONE, POUNDS_PER_CUBIC_FOOT, weightOfVolume } from '#shared/load/materials.ts';
import { helpersNeeded, outcomeOf } from '#shared/load/teams.ts';
import { fromPounds, toLoad, toPounds } from '#shared/load/weight.ts';
import { beast, grog, SEEDED } from './cast.ts';

describe('limits', () => {
  test.each([
    { who: 'Strength +2', bearer: grog(2), pounds: [196, 315, 735] },
    { who: 'Strength −2', bearer: grog(-2), pounds: [42, 105, 385] },
    { who: 'Strength −6', bearer: grog(-6), pounds: [0, 7, 147] },
    { who: 'a Great Bearer of +2', bearer: grog(2, { greatBearer: true }), pounds: [196, 315, 735] },
    { who: 'a destrier', bearer: beast(6), pounds: [735, 952, 1617] },
  ])('$who carries, lifts and drags $pounds lb', ({ bearer, pounds }) => {
    const { carry, lift, drag } = limitsOf(bearer);
    expect([carry, lift, drag].map(toPounds)).toEqual(pounds);
  });
  test('a pulley or a lever adds 3 Strength, and nothing helps to carry', () => {
    expect(['carry', 'lift', 'drag'].map((effort) => toPounds(limitOf(grog(2), effort, true)))).toEqual([
      196, 546, 1071,
    ]);
  });
});

describe('teams', () => {
  const block = (grogs, aids) => ({
    bearers: Array(grogs).fill(grog(2)),
    effort: 'drag',
    weight: fromPounds(4185),
    aids,
  });

  test('the stone block takes six grogs of Strength +2', () =>
    expect(helpersNeeded(block(0, 0), grog(2)).value).toBe(6));
  test('with crowbars it takes four', () => expect(helpersNeeded(block(0, 6), grog(2)).value).toBe(4));
  test('five fall 510 lb short', () =>
    expect(outcomeOf(block(5, 0))).toMatchObject({ enough: false, shortBy: fromPounds(510) }));
  test('a team that manages needs nobody more', () =>
    expect(helpersNeeded(block(6, 0), grog(2)).value).toBe(0));
  test('no number of helpers who carry nothing will do', () =>
    expect(helpersNeeded({ ...block(0, 3), effort: 'carry' }, grog(-5))).toBeNull());
  test('weights add, and the one lever goes to the strongest', () => {
    expect(outcomeOf({ ...block(0, 1), bearers: [grog(0), grog(2), grog(0)] }).limit.working).toBe(
      '1 × 1,071 lb (Strength +2 with a lever) + 2 × 546 lb (Strength 0) = 2,163 lb',
    );
  });
  test('the helpers needed are enough, and one fewer are not', () => {
    const grogs = fc.integer({ min: -4, max: 5 }).map((strength) => grog(strength));
    const attempts = fc.record({
      bearers: fc.array(grogs, { maxLength: 4 }),
      effort: fc.constantFrom('carry', 'lift', 'drag'),
      weight: fc.nat(5000).map(fromPounds),
      aids: fc.nat(5),
    });
    fc.assert(
      fc.property(attempts, grogs, (attempt, helper) => {
        const enoughWith = (count) =>
          outcomeOf({ ...attempt, bearers: [...attempt.bearers, ...Array(count).fill(helper)] }).enough;
        const { value } = helpersNeeded(attempt, helper);
        return enoughWith(value) && (value === 0 || !enoughWith(value - 1));
      }),
      SEEDED,
    );
  });
});

describe('what things weigh', () => {
  test('an Individual of stone is 4,185 lb', () => {
    expect(weightOfVolume('stone', INDIVIDUAL_OF_STONE)).toEqual({
      value: fromPounds(4185),
      working: '27 cubic feet of stone × 155 lb = 4,185 lb',
    });
  });
  test('materials run from leaves to gold', () => {
    expect(Object.values(POUNDS_PER_CUBIC_FOOT)).toEqual([
      20, 37, 50, 57, 62, 64, 94, 155, 235, 490, 655, 1180,
    ]);
  });
  test('Body Load follows Size', () => {
    expect([-3, -2, -1, 0, 1, 2, 3].map((size) => toLoad(bodyLoad(size)))).toEqual([
      3, 5, 10, 21, 46, 98, 210,
    ]);
  });
  test('past the table, three Sizes are tenfold', () =>
    expect([-4, 4, 6].map((size) => toLoad(bodyLoad(size)))).toEqual([1, 460, 2100]));
  test.each([
    [-4, 5, 10],
    [-3, 10, 22],
    [-2, 22, 46],
    [-1, 46, 100],
    [0, 100, 215],
    [1, 215, 465],
    [2, 465, 1000],
    [3, 1000, 2150],
    [4, 2150, 4600],
    [5, 4600, 10_000],
  ])('Size %i weighs %i to %i lb', (size, least, most) =>
    expect(weightRange(size)).toEqual({ least: fromPounds(least), most: fromPounds(most) }),
  );
});
