import { describe, expect, test } from 'vitest';
import { itemFacts } from '#shared/items/item.ts';
import { burdenForLoad } from '#shared/load/encumbrance.ts';
import {
  countedLoad,
  formatLoad,
  formatMeasure,
  formatPounds,
  fromLoad,
  fromPounds,
  toLoad,
  toPounds,
  trueWeight,
} from '#shared/load/weight.ts';
import { item } from './cast.ts';

const weighing = (pounds, more = {}) => itemFacts({ name: 'Thing', weight: fromPounds(pounds), ...more });

describe('the ruling on fractions', () => {
  test.each([
    { rule: 'a stated Load stands, even a dagger’s 0', thing: item('dagger'), load: 0 },
    { rule: 'a stated Load outranks a weight', thing: weighing(40, { load: fromLoad(2) }), load: 2 },
    { rule: '7 lb is one Load', thing: weighing(7), load: 1 },
    { rule: 'anything over 7 lb rounds up', thing: weighing(7.001), load: 2 },
    { rule: 'a 100 lb person is Load 15', thing: weighing(100), load: 15 },
    { rule: 'a light thing counts exactly', thing: weighing(3.5), load: 0.5 },
    { rule: 'an unwieldy thing counts one more', thing: weighing(14, { unwieldy: true }), load: 3 },
    { rule: 'so does a light unwieldy thing', thing: weighing(3.5, { unwieldy: true }), load: 1.5 },
    { rule: 'an unweighed thing counts nothing', thing: itemFacts({ name: 'Thing' }), load: 0 },
  ])('$rule', ({ thing, load }) => expect(toLoad(countedLoad(thing))).toBe(load));

  test('a 100 lb person is Burden 5', () => expect(burdenForLoad(countedLoad(weighing(100)))).toBe(5));
  test('a purse is no Burden', () => expect(burdenForLoad(countedLoad(weighing(1)))).toBe(0));
  test('bulk goods go by the pound', () =>
    expect(formatLoad(300 * countedLoad(weighing(1, { bulk: true })))).toBe('42.8'));
  test('a chest shows its true weight beside its Load', () =>
    expect(formatMeasure(weighing(40))).toBe('40 lb, Load 6'));
  test('a Load is never shown rounded up into the next row', () =>
    expect(formatLoad(fromLoad(10) - 1)).toBe('9.9'));
  test.each([240, 16, 1000])('one %ith of a pound is exact', (parts) =>
    expect(toPounds(fromPounds(1 / parts) * parts)).toBe(1),
  );
});

describe('sums leave no residue', () => {
  const sumOf = (count, weight) =>
    Array(count)
      .fill(weight)
      .reduce((a, b) => a + b);

  test('20 things of 0.35 lb are Load 1', () =>
    expect(sumOf(20, countedLoad(weighing(0.35)))).toBe(fromLoad(1)));
  test('5 things of 0.5 lb are 2.5 lb', () =>
    expect(formatPounds(sumOf(5, trueWeight(weighing(0.5))))).toBe('2.5 lb'));
  test('ten things of Load 0.1 make Burden 1, and nine do not', () => {
    expect([9, 10].map((count) => burdenForLoad(sumOf(count, fromLoad(0.1))))).toEqual([0, 1]);
  });
  test('using a stock up leaves exactly none', () =>
    expect(fromPounds(0.3) - sumOf(3, fromPounds(0.1))).toBe(0));
});
