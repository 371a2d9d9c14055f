import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { booksIn, read, visIn } from '../integration/import/reading.ts';
import { sample } from './folder.ts';

const readSample = (path) => read(readFileSync(sample(path)), path);
const total = (numbers) => numbers.reduce((sum, one) => sum + one, 0);

test('the vis grid holds 37 pawns, 6 of them Aelia’s', async () => {
  const vis = visIn(await readSample('typed/10-vis-grid.csv'));
  expect(total(vis.map(([, pawns]) => pawns))).toBe(37);
  expect(total(vis.map(([, pawns, owner]) => (owner === 'Aelia' ? pawns : 0)))).toBe(6);
});

test('the wiki’s library has its three books', async () => {
  expect(booksIn(await readSample('typed/11-wiki-library.txt')).map(([, text]) => text)).toEqual([
    ['summa', 'Ignem', 14, 11],
    ['tractatus', 'Magic Theory', null, 9],
    ['summa', 'Herbam', 6, 20],
  ]);
});

test('the covenfolk come to 135 points', async () => {
  const POINTS = { magus: 5, companion: 3, specialist: 2, craftsman: 2 };
  const { covenfolk } = await readSample('typed/12-covenfolk.csv');
  expect(total(covenfolk.map(({ kind, count }) => count * (POINTS[kind] ?? 1)))).toBe(135);
});

const { readings } = JSON.parse(readFileSync(sample('foundry/holdings-expected.json'), 'utf8'));

test.each(readings)('$sample has the holdings expected', async ({ sample: file, devices = [] }) => {
  const { stock, visSources, unreadable } = await readSample(`foundry/${file}`);
  const held = stock.map(({ item: { name, effects } }) => ({
    name,
    effects: effects?.map(({ technique, form, level }) => ({
      arts: technique.slice(0, 2) + form.slice(0, 2),
      level,
    })),
  }));
  expect({ held, visSources, unreadable }).toEqual({ held: devices, visSources: [], unreadable: [] });
});

test('the wounded demon has its three wounds', async () => {
  const { characters } = await readSample('foundry/holdings-npc-wounds.json');
  expect(characters[0].wounds.map(({ level }) => level).sort()).toEqual(['light', 'light', 'medium']);
});
