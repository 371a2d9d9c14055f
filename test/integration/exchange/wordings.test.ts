import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { allDoubts, edited, importer } from './importing.ts';

const block = (name, equipment) => `${name}\nCharacteristics: Str 0, Sta 0\nEquipment: ${equipment}\n\n`;
const workbook = (sheets) =>
  writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test('two chests of different weights are two items, however often they are imported', async () => {
  const { bringIn, stock } = importer();
  const files = { 'a.txt': block('Ann', 'chest (10 lb)') + block('Bob', 'chest (80 lb)') };
  await bringIn(files);
  await bringIn(files);
  expect(await stock()).toEqual([
    ['Chest', 1, 10],
    ['Chest (80 lb)', 1, 80],
  ]);
});

test.each([
  ['6 torches (3 lb)', [['Torch', 6, 0.5]], 'of them all'],
  ['6 torches (3 lb each)', [['Torch', 6, 3]], ''],
  ['round shield (2)', [['Round shield', 1, 14]], 'counted as one'],
  ['daggers (2)', [['Dagger', 2, 0]], ''],
  ['twenty-five javelins', [['Javelin', 25, 7]], ''],
  [
    'axe / heater shield',
    [
      ['Axe', 1, 7],
      ['Heater shield', 1, 14],
    ],
    '',
  ],
  ['partial plate armor', [['Partial plate armor', 1, null]], 'kept unweighed'],
  ['superior long sword', [['Superior long sword', 1, 7]], ''],
  ['tent [Load 3]', [['Tent', 1, 21]], ''],
  ['Ren&eacute;’s lute, ', [['René’s lute', 1, null]], 'kept unweighed'],
])('equipment of “%s”', async (equipment, things, doubt) => {
  const { bringIn, stock } = importer();
  const doubts = allDoubts(await bringIn({ 'a.txt': block('Ann', equipment) }));
  expect(await stock()).toEqual(things);
  expect(doubts).toMatch(doubt || /^$/);
});

test('a roster may have a Type, and its arms in columns of their own', async () => {
  const { bringIn, roster } = importer();
  await bringIn({
    'a.csv':
      'Name,Type,Str,Weapon,Shield,Armour\nWat,Shield grog,2,Axe,Round,Full chain\nBess,Pack mule,3,,-,\nWain,Wagon,,,,\n',
  });
  expect((await roster()).map(({ name, role, gear }) => [name, role, gear])).toEqual([
    ['Bess', 'beast', []],
    ['Wain', 'cart', []],
    ['Wat', 'grog', ['Axe', 'Full chain mail', 'Round shield']],
  ]);
});

test('a beast made a grog in an export no longer has four feet', async () => {
  const { bringIn, exported, roster } = importer();
  await bringIn({ 'a.csv': 'Name,Role,Str\nBramble,beast,2\n' });
  await bringIn({
    'a.csv': edited(await exported('roster'), (_, row) => Object.assign(row('Bramble'), { Role: 'grog' })),
  });
  expect(await roster()).toMatchObject([{ role: 'grog', fourFooted: false }]);
});

test('sheets give their rows a role, and a hidden one is left out', async () => {
  const { bringIn, roster } = importer();
  const sheetOf = (name) => [
    ['Name', 'Str'],
    [name, 1],
  ];
  const parts = unzipSync(
    await workbook({ Old: sheetOf('Hob'), Magi: sheetOf('Alys'), Horses: sheetOf('Dobbin') }),
  );
  parts['xl/workbook.xml'] = strToU8(
    strFromU8(parts['xl/workbook.xml']).replace('name="Old"', '$& state="hidden"'),
  );
  const report = await bringIn({ 'a.xlsx': Buffer.from(zipSync(parts)) });
  expect((await roster()).map(({ name, role }) => `${name} ${role}`)).toEqual(['Alys magus', 'Dobbin beast']);
  expect(allDoubts(report)).toContain('the sheet Old is hidden');
});

test('totals are no stock, and a file chosen twice counts once', async () => {
  const { bringIn, stock } = importer();
  const table = 'Item,Qty,Weight\nCheese,3,2 lb 8 oz\nTent,2,20 lb each\nTotal weight,,47.5\nSum,5,\n';
  await bringIn({ 'a.csv': table, 'copy of a.csv': table });
  expect(await stock()).toEqual([
    ['Cheese', 3, 2.5],
    ['Tent', 2, 20],
  ]);
});

test("a Foundry row whose figures are not the catalogue's is pointed out", async () => {
  const items = [{ name: 'Long Sword', type: 'weapon', system: { load: 3, dam: 6 } }];
  const actor = { name: 'Ann', type: 'player', items, system: { characteristics: { str: { value: 0 } } } };
  const { outcomes } = await importer().review({ 'a.json': JSON.stringify(actor) });
  expect(outcomes[0].doubts).toEqual([expect.stringContaining("Load 3; the catalogue's 1 is used")]);
});
