import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPounds } from '#shared/load/weight.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { NO_CHARTER, proposePay, splitBetween, totalPawns } from '#shared/vis/charter.ts';
import { pawnsExtracted, pawnsForRitual, pawnsForStudy } from '#shared/vis/pawns.ts';
import { yieldIn } from '#shared/vis/sources.ts';
import { parseVis, parseVisLoot } from '#shared/vis/typed.ts';

test('a ritual takes a pawn a magnitude, study one for each 5 levels, and extraction gives a tenth', () => {
  expect([20, 21, 25, 50].map((level) => pawnsForRitual(level).value)).toEqual([4, 5, 5, 10]);
  expect([0, 5, 6, 10, 11].map((score) => pawnsForStudy(score).value)).toEqual([1, 1, 2, 2, 3]);
  expect([10, 11, 30].map((total) => pawnsExtracted(total).value)).toEqual([1, 2, 3]);
});

test("a source's year divides among its seasons, and falls in Autumn if it has none", () => {
  const year = (source) => [0, 1, 2, 3].map((season) => yieldIn(source, season));
  expect(year({ pawns: 7, seasons: [3, 1] })).toEqual([0, 4, 0, 3]);
  expect(year({ pawns: 5, seasons: [] })).toEqual([0, 0, 5, 0]);
});

test('a ritual draws first on the more plentiful of its Arts', () => {
  expect(splitBetween(['Vim', 'Rego'], 4, { Vim: 1, Rego: 3, Creo: 9 })).toEqual({ Rego: 3, Vim: 1 });
});

test('equal shares are whole pawns of what is left after the Aegis and the needs of the covenant', () => {
  const charter = { ...NO_CHARTER, rule: 'shares', kept: 5, aegisLevel: 20 };
  // 20 − 4 − 5 = 11 among 3.
  expect(proposePay(charter, { Vim: 10, Creo: 10 }, 3, true).pay.map(totalPawns)).toEqual([3, 3, 3]);
  expect(proposePay(charter, { Vim: 10, Creo: 10 }, 3, false).each).toBe(5);
  expect(proposePay(NO_CHARTER, { Vim: 10 }, 2, true).pay).toEqual([{}, {}]);
});

test('all magi get the same number, within a pawn in each Art, and never more than there is', () => {
  const stocks = fc.dictionary(fc.constantFrom(...ARTS), fc.nat(30));
  fc.assert(
    fc.property(stocks, fc.integer({ min: 1, max: 9 }), fc.nat(20), (stock, magi, wage) => {
      const { pay } = proposePay({ ...NO_CHARTER, rule: 'wage', wage }, stock, magi, false);
      const all = Object.values(stock).reduce((a, b) => a + b, 0);
      expect(pay.map(totalPawns)).toEqual(Array(magi).fill(Math.min(wage, Math.floor(all / magi))));
      for (const art of ARTS) {
        const each = pay.map((pawns) => pawns[art] ?? 0);
        expect(each.reduce((a, b) => a + b)).toBeLessThanOrEqual(stock[art] ?? 0);
        expect(Math.max(...each) - Math.min(...each)).toBeLessThanOrEqual(1);
      }
    }),
    { seed: 1 },
  );
});

test.each([
  ['8 pawns of Corpus in satyr horns', 8, 'Corpus', 'satyr horns'],
  ['a rook of Vim', 10, 'Vim', ''],
  ['three pawns Imagonem vis (glass beads)', 3, 'Imaginem', 'glass beads'],
  ['4 Creo vis', 4, 'Creo', ''],
  ['Ignem vis, embers', 1, 'Ignem', 'embers'],
  ['5 pawns of vis in a skull', 5, null, 'a skull'],
  ['2 pawns of Pe', 2, 'Perdo', ''],
  ['Animal vis', 1, 'Animal', ''],
  ['Aquam vis x 3', 3, 'Aquam', ''],
  ['satyr horns (8 pawns of Corpus)', 8, 'Corpus', 'satyr horns'],
  ['a black pearl containing 3 pawns of Aquam vis', 3, 'Aquam', 'a black pearl'],
])('“%s” is vis', (line, pawns, art, form) => expect(parseVisLoot(line)).toEqual({ pawns, art, form }));

test.each([
  '3 animal',
  '8 ivory pawns',
  'a rook',
  '2 rooks, 1 lb each',
  'a queen bee',
  '300 lb silver',
  'a visor',
])('“%s” is not', (line) => expect(parseVisLoot(line)).toBeNull());

test('a weight is that of all the vis, unless it says each', () => {
  const horns = { pawns: 8, art: 'Corpus', form: 'horns' };
  expect(parseVisLoot('8 pawns of Corpus in horns, 4 lb')).toEqual({ ...horns, weight: fromPounds(0.5) });
  expect(parseVisLoot('8 pawns of Corpus in horns, 2 lb each')).toEqual({ ...horns, weight: fromPounds(2) });
});

test('a misspelt Art or an impossible count is refused', () => {
  expect(() => parseVis('8 pawns of Corpos')).toThrow('“Corpos” is not an Art');
  expect(() => parseVis('0 pawns of Vim')).toThrow('from 1 to');
  expect(() => parseVis('2.5 pawns of Vim')).toThrow('whole number');
});
