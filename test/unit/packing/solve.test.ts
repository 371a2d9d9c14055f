import { describe, expect, test } from 'vitest';
import { fromPounds } from '#shared/load/weight.ts';
import { packingCarrier } from '#shared/packing/carrier.ts';
import { solve } from '#shared/packing/solve.ts';
import { borneBy, faultsOf, movedFrom, standingOf } from './oracle.ts';

const carrier = (id, strength, ownLb, { beast = false, ceiling = null, loadFirst = false } = {}) =>
  packingCarrier(id, { strength, fourFooted: beast, greatBearer: false }, fromPounds(ownLb), {
    ceiling,
    loadFirst,
    beast,
  });
const thing = (id, lb, count = 1, orders = {}) => ({ id, load: fromPounds(lb), count, ...orders });
const pony = carrier('pony', 2, 0, { beast: true });
const holdersOf = (loads, ids) => Object.keys(loads).filter((back) => ids.some((id) => loads[back][id]));
const magusGear = (magus) =>
  [
    ['waterskin', 7],
    ['utensils', 1.5],
    ['blanket', 3.5],
    ['tarp', 14],
  ].map(([id, lb]) => thing(`${id} of ${magus}`, lb, 1, { bundle: magus }));

describe('orders', () => {
  test('with no carriers everything stays', () => {
    const things = [thing('tarp', 14, 2), thing('dagger', 0)];
    expect(solve({ carriers: [], things })).toEqual({
      loads: {},
      leftBehind: { tarp: 2, dagger: 1 },
      proven: true,
    });
  });

  test('a pin stands past the limit, and that carrier takes nothing more', () => {
    const things = [thing('anvil', 200, 1, { pins: { ann: 1 } }), thing('sack', 0.5, 4), thing('dagger', 0)];
    const { loads } = solve({ carriers: [carrier('ann', 0, 28), carrier('bo', 0, 28)], things });
    expect(loads).toEqual({ ann: { anvil: 1 }, bo: { sack: 4, dagger: 1 } });
  });

  test('pinned things count toward the most on one back', () => {
    const things = [thing('hook', 4, 3, { maxEach: 1, pins: { ann: 1 } })];
    const { loads, leftBehind } = solve({ carriers: [carrier('ann', 2, 0), carrier('bo', 2, 0)], things });
    expect([loads, leftBehind]).toEqual([{ ann: { hook: 1 }, bo: { hook: 1 } }, { hook: 1 }]);
  });

  test('cargo stays before required gear, even when it would fill the room better', () => {
    // Strength 0 carries 105 lb.
    const things = [thing('silver', 1, 105, { rank: 1 }), thing('tent', 60.5)];
    expect(solve({ carriers: [carrier('ann', 0, 0)], things }).leftBehind).toEqual({ silver: 61 });
  });

  test('a stone that nobody can lift stays, and the rest is still shared at its best', () => {
    const things = [thing('stone', 2000), thing('food', 2, 10)];
    const packing = solve({ carriers: [carrier('weak', 0, 0), carrier('strong', 2, 0)], things });
    expect(packing).toMatchObject({ leftBehind: { stone: 1 }, proven: true });
    expect(packing.loads.weak.food ?? 0).toBeLessThanOrEqual(3);
  });

  test('"load first" takes everything up to its ceiling', () => {
    // Encumbrance 2 at Strength +1 lasts until 70 lb.
    const carriers = [carrier('ann', 3, 0), carrier('packer', 1, 0, { loadFirst: true, ceiling: 2 })];
    expect(solve({ carriers, things: [thing('grain', 1, 80)] }).loads).toEqual({
      ann: { grain: 11 },
      packer: { grain: 69 },
    });
  });
});

describe('when not everything can go', () => {
  // Strength 0 carries 105 lb.
  const leftOf = (...things) => solve({ carriers: [carrier('ann', 0, 0)], things }).leftBehind;

  test('no amount of a later rank is worth one thing of an earlier', () => {
    expect(
      leftOf(
        thing('crown', 60, 1, { rank: 2, worth: 1e9 }),
        thing('tent', 50, 1, { rank: 1, worth: 1 }),
        thing('food', 2, 20),
        thing('rope', 5, 4, { rank: 3 }),
      ),
    ).toEqual({ crown: 1, rope: 1 });
  });

  test('two lesser finds go before the one that is dearest for its weight', () => {
    expect(leftOf(thing('idol', 60, 1, { worth: 700 }), thing('chest', 52, 2, { worth: 400 }))).toEqual({
      idol: 1,
    });
  });

  test('pennies make way for a chest that is worth more than they are', () => {
    // 10,800 pennies weigh the 45 lb that the chest leaves.
    expect(
      leftOf(thing('penny', 1 / 240, 12_000, { worth: 1 }), thing('chest', 60, 1, { worth: 9000 })),
    ).toEqual({ penny: 1200 });
  });

  test('where worth does not decide, the least weight stays', () => {
    expect(leftOf(thing('jar', 50, 1, { worth: 9 }), thing('urn', 70, 1, { worth: 9 }))).toEqual({ jar: 1 });
    expect(leftOf(thing('ring', 10, 1, { worth: 1 }), thing('sand', 100), thing('grit', 1, 200))).toEqual({
      sand: 1,
      grit: 105,
    });
  });

  test('the food changes backs so that a chest can go on the only one strong enough', () => {
    // Strength +2 carries 196 lb.
    const things = [
      thing('food', 2, 50),
      thing('chest', 195, 1, { rank: 1, worth: 9 }),
      thing('bell', 40, 1, { rank: 1, worth: 5 }),
    ];
    const strong = carrier('strong', 2, 0);
    expect(solve({ carriers: [strong, carrier('ann', 0, 0)], things }).leftBehind).toEqual({ bell: 1 });
  });
});

describe('among equally good plans', () => {
  test('the pony is filled before a person takes anything', () => {
    // The pony is unencumbered under 70 lb.
    const { loads } = solve({ carriers: [carrier('ann', 3, 28), pony], things: [thing('grain', 1, 75)] });
    expect(loads).toEqual({ ann: { grain: 6 }, pony: { grain: 69 } });
  });

  test('when someone must step up, it is the beast', () => {
    const { loads } = solve({ carriers: [carrier('ann', 3, 0), pony], things: [thing('grain', 1, 150)] });
    expect(loads).toEqual({ ann: { grain: 46 }, pony: { grain: 104 } });
  });

  test("each magus's gear stays together", () => {
    const magi = ['Moratamis', 'Carolus', 'Darius'];
    const carriers = ['ann', 'bo', 'cy', 'di'].map((id) => carrier(id, 3, 42));
    const { loads } = solve({ carriers, things: [...magi.flatMap(magusGear), thing('food', 2, 10)] });
    for (const magus of magi)
      expect(
        holdersOf(
          loads,
          magusGear(magus).map(({ id }) => id),
        ),
      ).toHaveLength(1);
  });

  test('the food is not all on one back', () => {
    const things = [thing('food', 2, 10, { scatter: true }), thing('pots', 14)];
    const { loads } = solve({ carriers: [carrier('ann', 2, 28), pony], things });
    expect(holdersOf(loads, ['food'])).toEqual(['ann', 'pony']);
    expect(loads.pony.pots).toBe(1);
  });

  test('the room left is evened out', () => {
    const { loads } = solve({
      carriers: [carrier('ann', 3, 42), carrier('bo', 3, 52)],
      things: [thing('grain', 1, 20)],
    });
    expect(loads).toEqual({ ann: { grain: 15 }, bo: { grain: 5 } });
  });
});

describe('planning again', () => {
  const carriers = [carrier('ann', 2, 42), carrier('bo', 2, 42), carrier('cy', 2, 42)];
  const things = [thing('tarp', 14, 2), thing('food', 2, 12), thing('pots', 12)];
  // Each has room for less than 28 lb at Encumbrance 1, and is past Encumbrance 0 already.
  const previous = { ann: { tarp: 1, food: 6 }, bo: { tarp: 1, food: 1 }, cy: { food: 5, pots: 1 } };

  test('a lantern is added and nothing else moves', () => {
    const problem = { carriers, things: [...things, thing('lantern', 1.5)], previous };
    expect(movedFrom(previous, problem, solve(problem).loads)).toBe(0);
  });

  test('one thing moves when that saves a step', () => {
    const lopsided = { ...previous, ann: { tarp: 1, food: 7 }, bo: { tarp: 1 } };
    const problem = { carriers, things, previous: lopsided };
    const { loads } = solve(problem);
    expect(standingOf(problem, loads)).toEqual([0, 0, 0, 0, 0, 0, 3]);
    expect(movedFrom(lopsided, problem, loads)).toBe(1);
  });

  test('when the mule dies only its load moves', () => {
    const problem = {
      carriers,
      things: [...things, thing('grain', 5, 6)],
      previous: { ...previous, mule: { grain: 6 } },
    };
    const packing = solve(problem);
    expect(packing.leftBehind).toEqual({});
    expect(movedFrom(previous, problem, packing.loads)).toBe(0);
  });

  test('a find takes the place of camp gear, and nothing changes hands', () => {
    // Each has room for 154 lb, and is full.
    const full = { ann: { stone: 2, sack: 14 }, bo: { stone: 1, sack: 84 }, cy: { sack: 154 } };
    const things = [
      thing('stone', 70, 3),
      thing('sack', 1, 252, { rank: 2 }),
      thing('diadem', 1, 1, { rank: 1, worth: 12 }),
    ];
    const problem = { carriers, things, previous: full };
    const packing = solve(problem);
    expect(packing.leftBehind).toEqual({ sack: 1 });
    expect(movedFrom(full, problem, packing.loads)).toBe(1);
  });

  test('food no longer wanted comes off people before beasts', () => {
    const problem = {
      carriers: [carriers[0], pony],
      things: [thing('food', 2, 12)],
      previous: { ann: { food: 8 }, pony: { food: 10 } },
    };
    expect(solve(problem).loads).toEqual({ ann: { food: 2 }, pony: { food: 10 } });
  });
});

test('a hoard of pennies and silver is shared out to within a pound of every limit', () => {
  const carriers = Array.from({ length: 30 }, (_, index) => carrier(`grog ${index}`, 0, 28));
  const things = [
    thing('penny', 1 / 240, 100_000, { rank: 1 }),
    thing('silver', 1, 100_000, { rank: 1 }),
    thing('tarp', 14, 9),
  ];
  const problem = { carriers, things };
  const packing = solve(problem);
  expect(faultsOf(problem, packing)).toEqual([]);
  expect(packing.leftBehind.tarp).toBeUndefined();
  for (const { id } of carriers) expect(borneBy(problem, packing.loads, id)).toBeGreaterThan(fromPounds(76));
});
