import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { isOffered, ratingFor, ratingOf } from '#shared/combat/bows.ts';
import { heaviestCrossbow, spanningsFor } from '#shared/combat/spanning.ts';
import { ability, fighter, gear, grog, item, linesOf } from './cast.ts';

const shooting = (strength, key, rating, more = {}) =>
  linesOf(fighter(strength), gear(item(key, { rating })), more)[0];

describe('ratings', () => {
  test('a rating is the table’s unless higher', () => {
    expect([null, 0, 4].map((rating) => ratingOf(item('bow-long', { rating })))).toEqual([2, 2, 4]);
  });
  test.each([
    ['bow-short', 3, 3],
    ['bow-short', -3, -1],
    ['house-crossbow', -2, 0],
    ['house-crossbow', 2, 2],
    ['sling', 2, null],
    ['arbalest', 2, null],
    ['saw', 2, null],
  ])('%s made for Strength %i is rated %s', (key, strength, rating) =>
    expect(ratingFor(item(key), grog(strength))).toBe(rating),
  );
  test('the house rows stand in for those of Lords of Men', () => {
    const hidden = (houseRules) =>
      CATALOGUE.filter((row) => !isOffered(row, houseRules)).map((row) => row.key);
    expect(hidden(true)).toEqual(['bow-composite', 'crossbow', 'arbalest', 'arbalest-heavy']);
    expect(hidden(false)).toEqual(['house-composite-bow', 'house-crossbow']);
  });
});

describe('bows', () => {
  test('Strength +3 with a short bow rated 0 does +6', () => {
    expect(shooting(3, 'bow-short', 0).damage).toEqual({
      value: 6,
      working: 'Strength +3 capped at the rating 0, Short bow +6 = +6',
    });
  });
  test('and +9 with the house rules off', () =>
    expect(shooting(3, 'bow-short', 0, { houseRules: false }).damage.value).toBe(9));
  test('a weaker archer is warned, under the house rules only', () => {
    expect(shooting(1, 'bow-short', 2).warnings).toEqual(['Short bow needs Strength +2, and Paul has +1.']);
    expect(shooting(1, 'bow-short', 2, { houseRules: false }).warnings).toEqual([]);
  });
  test('a composite bow suits horseback, and a long bow does not', () => {
    expect(
      ['house-composite-bow', 'bow-long'].map(
        (key) => shooting(2, key, 2, { mounted: true }).warnings.length,
      ),
    ).toEqual([0, 1]);
  });
});

describe('crossbows', () => {
  const tools = gear('belt-hook', 'windlass');

  test('Strength 0 spans one rated +2 by two feet or windlass only, and does +8', () => {
    const line = shooting(0, 'house-crossbow', 2, { carried: tools });
    expect(line.spannings.map((way) => way.name)).toEqual(['two feet', 'windlass']);
    expect([line.damage.value, line.warnings]).toEqual([8, []]);
  });
  test('each way has its rounds, its rate and its use from horseback', () => {
    expect(
      spanningsFor(grog(0), 0, tools).map((way) => [
        way.name,
        way.reloadRounds,
        way.shootsEvery,
        way.shotsAMinute,
        way.fromHorseback,
      ]),
    ).toEqual([
      ['by hand', 2, 3, 3.3, true],
      ['belt hook', 2, 3, 3.3, false],
      ['two feet', 4, 5, 2, false],
      ['windlass', 5, 6, 1.7, false],
    ]);
  });
  test('a tool must be carried', () =>
    expect(spanningsFor(grog(0), 1, []).map((way) => way.name)).toEqual(['two feet']));
  test('the heaviest is Strength + 2, or + 3 with a windlass', () => {
    expect([[], tools].map((carried) => heaviestCrossbow(grog(1), carried).value)).toEqual([3, 4]);
  });
  test('one that cannot be spanned is warned of', () =>
    expect(shooting(0, 'house-crossbow', 3).warnings).toHaveLength(1));
  test('a rider must span by hand', () => {
    expect(
      [0, 1].map((rating) => shooting(0, 'house-crossbow', rating, { mounted: true }).warnings.length),
    ).toEqual([0, 1]);
  });
  test.each([true, false])('those of Lords of Men add no Strength, with house rules %s', (houseRules) => {
    expect(shooting(3, 'crossbow', null, { houseRules }).damage.value).toBe(8);
  });
  test.each([
    ['crossbow', 11],
    ['longbow', null],
  ])('Bows 4 (%s) gives an Attack of %s', (specialty, attack) => {
    expect(linesOf(fighter(0, ability('Bows', 4, specialty)), gear('house-crossbow'))[0].attack.value).toBe(
      attack,
    );
  });
});
