import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchBows } from '#shared/combat/matching.ts';
import { ability, fighter, gear, item, SEEDED } from './cast.ts';

const archer = (id, strength, skill = 3, carried = []) => ({
  id,
  character: fighter(strength, ability('Bows', skill)),
  carried,
});
const stack = (key, rating, quantity = 1, archerId = null) => ({
  item: item(key, { rating }),
  quantity,
  archerId,
});
const takers = (archers, bows) =>
  matchBows(archers, bows, true).map((match) => [match.archer.id, match.bow.item.rating]);

const TABLE = {
  'bow-short': { dam: 6, str: -1 },
  'bow-long': { dam: 8, str: 2 },
  'house-crossbow': { dam: 6, str: 0 },
};

/** Damage straight from the books; null where the archer can't use it. */
function bookDamage({ character: { strength }, carried }, { item: { key, rating } }, houseRules) {
  const { dam, str } = TABLE[key];
  const crossbow = key === 'house-crossbow';
  if (!houseRules) return strength < str ? null : dam + (crossbow ? 0 : strength);
  const rated = Math.max(str, rating);
  return strength + (crossbow ? 2 + carried.length : 0) < rated ? null : dam + rated;
}

/** Tries every assignment. A point of Damage scores 100 and a bow kept 1. */
function bestScore([first, ...rest], bows, houseRules) {
  if (!first) return 0;
  const scores = bows.map((bow) => {
    const damage = bookDamage(first, bow, houseRules);
    if (damage === null || bow.quantity === 0) return 0;
    const left = bows.map((other) => (other === bow ? { ...bow, quantity: bow.quantity - 1 } : other));
    return damage * 100 + Number(bow.archerId === first.id) + bestScore(rest, left, houseRules);
  });
  return Math.max(bestScore(rest, bows, houseRules), ...scores);
}

test('the match equals an exhaustive search, in Damage and then in bows kept', () => {
  const scores = fc.integer({ min: -2, max: 4 });
  const people = fc.array(fc.tuple(scores, fc.nat(6), fc.constantFrom([], gear('windlass'))), {
    maxLength: 6,
    size: 'max',
  });
  const stacks = fc.array(
    fc.tuple(fc.constantFrom(...Object.keys(TABLE)), scores, fc.nat(2), fc.option(fc.nat(5))),
    { maxLength: 5, size: 'max' },
  );
  fc.assert(
    fc.property(people, stacks, fc.boolean(), (rows, stock, houseRules) => {
      const archers = rows.map((row, id) => archer(id, ...row));
      const bows = stock.map((row) => stack(...row));
      const matches = matchBows(archers, bows, houseRules);
      for (const match of matches)
        expect(match.damage.value).toBe(bookDamage(match.archer, match.bow, houseRules));
      for (const bow of bows)
        expect(matches.filter((match) => match.bow === bow).length).toBeLessThanOrEqual(bow.quantity);
      expect(matches.reduce((score, { damage, kept }) => score + damage.value * 100 + Number(kept), 0)).toBe(
        bestScore(archers, bows, houseRules),
      );
    }),
    SEEDED,
  );
});

test('among equals a bow stays with who has it', () => {
  expect(takers([archer(1, 0, 9), archer(2, 0, 1)], [stack('bow-short', 0, 1, 2)])).toEqual([[2, 0]]);
});

test('the skilled get bows first, and the better ones', () => {
  expect(
    takers(
      [archer(1, 2, 1), archer(2, 2, 3), archer(3, 2, 6)],
      [stack('bow-short', 2), stack('bow-short', 0)],
    ),
  ).toEqual([
    [2, 0],
    [3, 2],
  ]);
});

test('what is no bow goes to nobody', () =>
  expect(takers([archer(1, 2)], [stack('axe', null), stack('saw', null)])).toEqual([]));

test('500 archers holding each other’s bows each get one of their own Strength', () => {
  const archers = Array.from({ length: 500 }, (_, id) => archer(id, id % 5, id % 7));
  const kinds = [0, 1, 2, 3, 4].map((rating) => stack('bow-short', rating));
  const matches = matchBows(
    archers,
    archers.map(({ id }) => ({ ...kinds[(id + 2) % 5], archerId: id })),
    true,
  );
  expect(matches.map(({ bow }) => bow.item.rating)).toEqual(
    archers.map(({ character }) => character.strength),
  );
});
