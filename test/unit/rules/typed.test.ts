import { expect, test } from 'vitest';
import { convert } from '#shared/load/conversion.ts';
import { parseLoot } from '#shared/loot/line.ts';
import { parseHeaviness, parseScore } from '#shared/typed/figures.ts';

const LB = 12_000;

test.each([
  ['300 lb silver', 'Silver', 300, LB, true],
  ['1,200 lbs of grain', 'Grain', 1200, LB, true],
  ['3 chests 40 lb each', 'Chest', 3, 40 * LB, false],
  ['three sacks of barley, 90 lb in all', 'Sack of barley', 3, 30 * LB, false],
  ['a statue, 120 lb', 'Statue', 1, 120 * LB, false],
  ['a 40 lb chest', 'Chest', 1, 40 * LB, false],
  ['torch x6 (8 oz)', 'Torch', 6, LB / 2, false],
  ['2 knives', 'Knife', 2, undefined, false],
])('“%s” is understood', (line, name, quantity, weight, bulk) => {
  const loot = parseLoot(line);
  expect([loot.names[1], loot.quantity, loot.heaviness?.weight, loot.bulk]).toEqual([
    name,
    quantity,
    weight,
    bulk,
  ]);
});

test.each([
  ['-3 chests 40 lb', /quantity must be from 1/],
  ['40 lb', /Name the thing/],
  ['a chest, -4 lb', /cannot be negative/],
  ['2.5 chests 4 lb', /whole number/],
])('“%s” is refused with its cause', (line, cause) => expect(() => parseLoot(line)).toThrow(cause));

test('scores and weights read as people type them', () => {
  expect(['+2', '−1', '– 3', '0'].map((typed) => parseScore('Strength', typed))).toEqual([2, -1, -3, 0]);
  expect(['2,5', '1½ lb', '8 oz', '1 kg'].map((typed) => parseHeaviness(typed).weight)).toEqual([
    30_000, 18_000, 6000, 26_455,
  ]);
  expect(parseHeaviness('Load 2')).toEqual({ weight: null, load: 14 * LB });
  expect(() => parseScore('Strength', 'abc')).toThrow(
    'Strength must be a whole number such as +2, 0 or −1, not “abc”.',
  );
});

test('the Reckoner converts in any direction', () => {
  const one = { single: true, unwieldy: false };
  expect(convert('pounds', 100, one)).toMatchObject({ load: 15, burden: 5 });
  expect(convert('pounds', 100, { ...one, single: false })).toMatchObject({ load: 14.28, burden: 4 });
  expect(convert('pounds', 14, { ...one, unwieldy: true })).toMatchObject({ load: 3 });
  expect(convert('burden', 14, one)).toMatchObject({ pounds: 735, load: 105 });
  expect(convert('load', 38, one)).toMatchObject({ pounds: 266, burden: 8 });
});
