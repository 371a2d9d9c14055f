import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  costWorking,
  formatMoney,
  parseMoney,
  upkeepOf,
  upkeepWorking,
  worthOf,
  worthWorking,
} from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { item, SEEDED } from './cast.ts';

test.each([
  [0, '0d'],
  [0.25, '¼d'],
  [12, '1s'],
  [240, '£1'],
  [246, '£1 6d'],
  [270.5, '£1 2s 6½d'],
  [239.9, '£1'],
  [288_000, '£1,200'],
])('%d pence is %s', (pence, text) => expect(formatMoney(pence)).toBe(text));

test.each([
  ['6', 6],
  ['1.5d', 1.5],
  ['1/2d', 0.5],
  ['3S', 36],
  ['2s6d', 30],
  [' £ 2 ', 480],
  ['£1.5', 360],
])('“%s” is %d pence', (text, pence) => expect(parseMoney(text)).toBe(pence));

test.each(['', 'abc', '-3d', '£', '6d 2s', '1.2.3', '2/6'])('“%s” is refused', (text) =>
  expect(() => parseMoney(text)).toThrow(Refusal),
);

test('any sum reads back as it was written', () => {
  fc.assert(
    fc.property(fc.nat(4_000_000), (farthings) => parseMoney(formatMoney(farthings / 4)) === farthings / 4),
    SEEDED,
  );
});

test('worth is the price where there is one, even of nothing', () => {
  expect([item('shield-heater'), item('axe', { pricePence: 0 })].map(worthOf)).toEqual([96, 0]);
});
test('otherwise 32 points are worth £1', () => expect(worthOf({ pricePence: null, points: 32 })).toBe(240));
test('320 points cost £1 a year', () => expect(upkeepOf(320)).toBe(240));

test('each sum of money shows its working', () => {
  expect(worthWorking({ pricePence: null, points: 16 })).toBe('16 arms points at £1 for 32 = 10s');
  expect(worthWorking({ pricePence: 30, points: 16 })).toBe('Its price: 2s 6d');
  expect(upkeepWorking(480)).toBe('480 arms points at £1 for 320 = £1 10s');
  expect(costWorking('buy', { quantity: 3, worth: 8 })).toBe('3 × 8d = 2s');
  expect(costWorking('repair', { quantity: 3, worth: 8 })).toBe('3 × a quarter of 8d = 6d');
});
