import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  burdenForLoad,
  burdenOf,
  effectiveStrength,
  encumbranceOf,
  mostLoadAt,
} from '#shared/load/encumbrance.ts';
import { EXPANDED_TABLE, tableRow } from '#shared/load/expanded-table.ts';
import { figuresOf } from '#shared/load/figures.ts';
import { PENALTY_BY_ACTIVITY } from '#shared/load/penalties.ts';
import { fromLoad, fromPounds } from '#shared/load/weight.ts';
import { beast, grog, SEEDED } from './cast.ts';

const LOADS = [
  0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171, 190, 210, 231, 253, 276, 300,
  325,
];
const POUNDS = [
  0, 7, 21, 42, 70, 105, 147, 196, 252, 315, 385, 462, 546, 637, 735, 840, 952, 1071, 1197, 1330, 1470, 1617,
  1771, 1932, 2100, 2275,
];
const PRINTED = LOADS.map((load, burden) => ({ load, pounds: POUNDS[burden], burden }));

describe('the expanded table', () => {
  test('has the 26 printed rows', () => expect(EXPANDED_TABLE).toEqual(PRINTED));
  test('goes on past them', () => expect(tableRow(26)).toEqual({ load: 351, pounds: 2457, burden: 26 }));
  test.each(PRINTED)('Load $load, $pounds lb, is Burden $burden', ({ load, pounds, burden }) => {
    expect([fromLoad(load), fromPounds(pounds)].map(burdenForLoad)).toEqual([burden, burden]);
  });
  test.each(PRINTED.slice(1))('a hair under Load $load is the row before', ({ load, burden }) => {
    expect(burdenForLoad(fromLoad(load) - 1)).toBe(burden - 1);
  });
});

describe('Encumbrance', () => {
  test.each([
    { who: 'Strength +3', bearer: grog(3), load: 9, burden: 3, encumbrance: 0 },
    { who: 'Strength +5', bearer: grog(5), load: 9, burden: 3, encumbrance: 0 },
    { who: 'Strength −2', bearer: grog(-2), load: 6, burden: 3, encumbrance: 3 },
    { who: 'the destrier', bearer: beast(6), load: 38, burden: 8, encumbrance: 0 },
    { who: 'the destrier', bearer: beast(6), load: 37, burden: 8, encumbrance: 0 },
    { who: 'the destrier', bearer: beast(6), load: 55, burden: 10, encumbrance: 1 },
    { who: 'a Great Bearer', bearer: grog(1, { greatBearer: true }), load: 28, burden: 3, encumbrance: 2 },
  ])('$who under Load $load is at $encumbrance ($burden)', ({ bearer, load, burden, encumbrance }) => {
    expect([burdenOf(bearer, fromLoad(load)), encumbranceOf(bearer, fromLoad(load))]).toEqual([
      burden,
      encumbrance,
    ]);
  });

  test('four feet add half again, rounded down, to a positive Strength only', () => {
    expect([6, 4, 3, 1, 0, -4].map((strength) => effectiveStrength(beast(strength)))).toEqual([
      9, 6, 4, 1, 0, -4,
    ]);
  });

  test('the most Load at an Encumbrance is the last before the next', () => {
    const bearers = fc.record({
      strength: fc.integer({ min: -5, max: 12 }),
      fourFooted: fc.boolean(),
      greatBearer: fc.boolean(),
    });
    fc.assert(
      fc.property(bearers, fc.nat(8), (bearer, encumbrance) => {
        const most = mostLoadAt(bearer, encumbrance);
        expect([most, most + 1].map((load) => encumbranceOf(bearer, load))).toEqual([
          encumbrance,
          encumbrance + 1,
        ]);
      }),
      SEEDED,
    );
  });
});

describe('the working', () => {
  const parts = (loads) => Object.entries(loads).map(([name, load]) => ({ name, load: fromLoad(load) }));

  test('shows each step, and leaves out what weighs nothing', () => {
    expect(figuresOf(grog(1), parts({ worn: 10, pouch: 0, pack: 4, share: 0.9 })).working).toEqual([
      'worn 10 + pack 4 + share 0.9 = Load 14.9',
      'Burden 4',
      'less Strength 1 = Encumbrance 3',
    ]);
  });
  test.each([
    [beast(6), 'less Strength 9 (+6 and half again for four feet)'],
    [grog(-2), 'Strength −2 takes nothing off'],
    [grog(0, { greatBearer: true }), 'Burden 8, halved to 4'],
  ])('explains a special case (%#)', (bearer, words) => {
    expect(figuresOf(bearer, parts({ share: 38 })).working.join()).toContain(words);
  });
});

describe('penalties by activity', () => {
  test.each(['Climbing', 'Swimming', 'Balancing'])('%s takes Burden', (activity) =>
    expect(PENALTY_BY_ACTIVITY[activity]).toBe('Burden'),
  );
  test.each([
    'Initiative',
    'Spell casting',
    'Fatigue rolls',
    'Running',
    'Jumping',
    'Hiding',
    'Moving silently',
  ])('%s takes Encumbrance', (activity) => expect(PENALTY_BY_ACTIVITY[activity]).toBe('Encumbrance'));
});
