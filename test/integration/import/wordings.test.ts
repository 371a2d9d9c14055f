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
  ['two 10 lb anvils', [['Anvil', 2, 10]], ''],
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
  const { results } = await importer().review({ 'a.json': JSON.stringify(actor) });
  expect(results[0].doubts).toEqual([expect.stringContaining("Load 3; the catalogue's 1 is used")]);
});

test('importing again doubles neither a fine bow nor a thing whose weight was corrected', async () => {
  const { bringIn, stock } = importer();
  await bringIn({ 'a.txt': block('Ann', 'superior short bow, lute (3 lb)') });
  await bringIn({ 'a.txt': block('Ann', 'superior short bow, lute (4 lb)') });
  expect(await stock()).toEqual([
    [expect.stringMatching(/^Superior short bow/), 1, 14],
    ['Lute', 1, 4],
  ]);
});

test('words that only mention a role or a holder are not taken for one', async () => {
  const { bringIn, roster, placesOf } = importer();
  await bringIn({
    'a.csv':
      'Name,Role,Str,Armor,Equipment\nWat,Groom for the horses,2,Full chain mail,"Axe, full chain mail"\n',
    'b.csv': 'Name,Str,Shield,Armor\nHob,1,n/a,7\n',
    'c.csv': 'Item,Qty,Characteristics\nLantern,2,Brass and horn\n',
  });
  expect((await roster()).map(({ role, gear }) => [role, gear])).toEqual([
    ['grog', []],
    ['grog', ['Axe', 'Full chain mail']],
  ]);
  expect(await placesOf('Lantern')).toEqual({ Armory: 2 });
});

test('owners who are not yet on the roster are remembered across files, until a file says otherwise', async () => {
  const { api, bringIn } = importer();
  const rows = ['Tent,2,Tower,Ann', 'Tent,1,Cellar,Bob', 'Lute,1,Tower,Ann', 'Lute,1,Tower,'];
  for (const [index, row] of rows.entries())
    await bringIn({ [`${index}.csv`]: `Item,Qty,Holder,Owner\n${row}\n` });
  await bringIn({ 'b.csv': 'Name,Str\nAnn,0\nBob,0\n' });
  const owned = (await api.armory.holdings({})).map(
    ({ item, quantity, owner }) => `${item} ${quantity} ${owner}`,
  );
  expect(owned.sort()).toEqual(['Lute 1 null', 'Tent 1 Bob', 'Tent 2 Ann']);
});
