import { expect, test } from 'vitest';
import { expired } from '#electron/document/retention.ts';

const NOW = new Date(2026, 5, 30, 23).getTime();
const at = (daysAgo, hour, reason = 'work') => ({
  time: new Date(2026, 5, 30 - daysAgo, hour).getTime(),
  reason,
});
const today = (count) => Array.from({ length: count }, (_, index) => at(0, 22 - index));

test('the last ten are kept, however old', () => {
  expect(
    expired(
      Array.from({ length: 10 }, (_, hour) => at(400, hour)),
      NOW,
    ),
  ).toEqual([]);
});

test('an eleventh of the same day pushes out the oldest, in whatever order they are given', () => {
  expect(expired(today(11).reverse(), NOW)).toEqual([at(0, 12)]);
});

test('beyond the ten, each day keeps its last', () => {
  expect(expired([...today(10), at(1, 9), at(1, 21), at(2, 9)], NOW)).toEqual([at(1, 9)]);
});

test('a day is kept for 30 days', () => {
  expect(expired([...today(10), at(29, 12), at(31, 12)], NOW)).toEqual([at(31, 12)]);
});

test('one made before a migration is kept for good, and takes no place among the ten', () => {
  expect(expired([at(0, 23, 'migration'), ...today(10), at(900, 12, 'migration')], NOW)).toEqual([]);
});
