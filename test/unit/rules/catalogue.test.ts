import { expect, test } from 'vitest';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { LIBER_GREGIS } from '#shared/catalogue/kits.ts';
import { countedLoad, fromLoad, toPounds } from '#shared/load/weight.ts';
import { item } from './cast.ts';

const poundsOf = (lines) =>
  toPounds(lines.reduce((weight, line) => weight + item(line.item).weight * line.count, 0));

test.each(['key', 'name'])('no two rows share a %s', (field) => {
  expect(new Set(CATALOGUE.map((row) => row[field])).size).toBe(CATALOGUE.length);
});

test('a pack with three days’ food is 28 lb, Load 4', () => {
  expect(poundsOf([...LIBER_GREGIS.pack.lines, { item: 'food', count: 3 }])).toBe(28);
});

test('one magus for three days gives 71.75 lb to share', () => {
  expect(poundsOf([...LIBER_GREGIS.shared.lines, { item: 'food', count: 3 }])).toBe(71.75);
});

test('the two sides of an either-or line weigh the same', () => {
  for (const line of LIBER_GREGIS.pack.lines)
    expect(item(line.or ?? line.item).weight).toBe(item(line.item).weight);
});

test('lance, mace and heater are Load 6 by the tables', () => {
  expect(['lance', 'mace', 'shield-heater'].reduce((load, key) => load + countedLoad(item(key)), 0)).toBe(
    fromLoad(6),
  );
});

test.each([
  [
    'house-composite-bow',
    1,
    { ability: 'Bows', init: 0, attack: 3, defense: 0, damage: 7, range: 20, minStrength: 1 },
  ],
  [
    'house-crossbow',
    4,
    { ability: 'Crossbows', init: 4, attack: 6, defense: 0, damage: 6, range: 25, minStrength: 0 },
  ],
])('%s is as the house rules print it', (key, load, weapon) =>
  expect(item(key)).toMatchObject({ load: fromLoad(load), weapon }),
);

test('every weight in pounds is marked as an estimate, but that of a penny', () => {
  expect(CATALOGUE.filter((row) => row.weight !== null && !row.estimate)).toMatchObject([{ key: 'penny' }]);
});
