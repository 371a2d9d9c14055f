import { expect, test } from 'vitest';
import { readSettings } from '#electron/store/settings.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { itemFacts, USUAL_KEEPING } from '#shared/items/item.ts';
import { bookItem, bookText, deviceEffect, deviceItem, visItem } from '#shared/items/magic.ts';
import { importer } from './importing.ts';

const run = ({ session }, sql) => session.dispatch((db) => ({ label: 'Set up', ...db.$client.exec(sql) }));

/** Has one of everything that a restore by name would get wrong. */
async function awkward() {
  const source = importer();
  const { api, bringIn, idOf, itemId } = source;
  await api.armory.addStore({ name: 'Wat', kind: 'store' });
  await bringIn({ 'stock.csv': 'Item,Qty,Holder,Owner\nBell,2,Wat,\nLute,1,Armory,Latecomer\nLetter,1,,' });
  await bringIn({ 'turb.csv': 'Name,Str\nWat,0\nHob,1' });
  const [wat, hob] = [await idOf('Wat'), await idOf('Hob')];
  await api.armory.editItem({ id: await itemId('Letter'), changes: { keptTo: [wat, hob] } });
  await api.roster.retire({ id: hob, status: 'dead', storeId: null });
  return source;
}

test.each(['json', 'xlsx'])(
  'claims, the dead in “kept to” and a store called Wat come back from %s',
  async (format) => {
    const [source, copy] = [await awkward(), importer()];
    await copy.bringIn({ [`saga.${format}`]: await source.exported(format) });
    expect(source.tables().claims.rows).toHaveLength(1);
    expect(copy.tables()).toEqual(source.tables());
  },
);

test('a store called Wat is still a store from CSV', async () => {
  const [source, copy] = [await awkward(), importer()];
  await copy.bringIn({ 'r.csv': await source.exported('roster'), 's.csv': await source.exported('stock') });
  expect(await copy.placesOf('Bell')).toEqual({ Wat: 2 });
});

test('the JSON and the workbook together give the covenant once, with the edits of either', async () => {
  const source = importer({ sample: true });
  const [json, xlsx] = [await source.exported('json'), await source.exported('xlsx')];
  const copy = importer();
  await copy.bringIn({ 'a.json': json, 'a.xlsx': xlsx });
  expect(copy.tables()).toEqual(source.tables());

  const changed = JSON.parse(json);
  changed.stock.find(({ Item }) => Item === 'Crowbar').Quantity = 9;
  changed.roster.find(({ Name }) => Name === 'Piers').Strength = 5;
  const other = importer();
  await other.bringIn({ 'a.xlsx': xlsx, 'a.json': JSON.stringify(changed) });
  expect(await other.placesOf('Crowbar')).toEqual({ ...(await source.placesOf('Crowbar')), Workshop: 9 });
  expect(await other.roster()).toEqual(
    (await source.roster()).map((one) => (one.name === 'Piers' ? { ...one, strength: 5 } : one)),
  );
});

test('settings, stores and kits that were made before a restore are kept', async () => {
  const { api, bringIn, itemId, session } = importer();
  await api.covenant.changeSettings({ weighPacks: true });
  await api.armory.addStore({ name: 'Boathouse', kind: 'store' });
  const line = { item: await itemId('Shovel'), count: 2, or: null, perMagus: false, spread: false };
  await api.armory.saveKit({ name: 'Digging', lines: [line] });
  await api.armory.editItem({ id: line.item, changes: { notes: 'Ash handles' } });
  expect((await bringIn({ 'a.json': await importer({ sample: true }).exported('json') })).restores).toBe(
    true,
  );
  expect(readSettings(session.file.db)).toMatchObject({ name: 'Greyfen', weighPacks: true });
  expect((await api.armory.stores()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Boathouse', 'Workshop']),
  );
  expect((await api.armory.kits()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Digging', 'Climbing']),
  );
  expect((await api.armory.named({ name: 'Shovel' })).notes).toBe('Ash handles');
});

/** Has every new fact, and passes every limit that a command keeps to. */
async function remarkable() {
  const source = importer();
  const { api } = source;
  const character = characterFacts({
    name: 'Aldith',
    role: 'magus',
    strength: 0,
    intelligence: 3,
    perception: 1,
    presence: -1,
    communication: 2,
    birthYear: 1180,
    player: 'Jo',
    arts: { Creo: 9 },
    personality: [{ name: 'Brave', score: 2 }],
    virtues: ['The Gift'],
    sheet: 'Aldith\n“Int” +3',
  });
  await api.roster.add({ character, gear: [] });
  const things = [
    visItem({ art: 'Vim', form: 'salt' }),
    ...[5, 6].map((level) => bookItem([bookText({ type: 'summa', subject: 'Creo', level, quality: 9 })])),
    {
      ...deviceItem('Wand', [deviceEffect({ name: 'Spark', level: 5 })], { charges: 3 }),
      secret: true,
      precious: true,
      unidentifiedAs: 'Stick',
    },
    itemFacts({ name: 'Nail' }),
  ];
  for (const item of things) await api.armory.addItem({ item: { ...USUAL_KEEPING, ...item }, quantity: 1 });
  await api.armory.acquire({ things: [{ itemId: await source.itemId('Nail'), quantity: 1_000_000 }] });
  await source.bringIn({ 'a.csv': 'Item,Qty,Holder\nBed,1,Aldith (quarters)\nLute,1,Lent to Durenmar' });
  await source.bringIn({ 'b.csv': 'Item,Qty,Owner\nHarp,1,Durenmar' });
  const long = `${'x'.repeat(200)} 2`;
  run(
    source,
    `UPDATE characters SET name = '${long}', folded = '${long}', wounds = '[{"level":"light"}]', fatigue = '{"short":1,"long":2}', hungry_days = 1 WHERE name = 'Aldith'`,
  );
  return source;
}

test.each([['json'], ['xlsx'], ['roster', 'stock']])(
  'every fact and any count comes back from %s',
  async (...formats) => {
    const [source, copy] = [await remarkable(), importer()];
    const files = formats.map(async (what) => [
      `${what}.${formats.length > 1 ? 'csv' : what}`,
      await source.exported(what),
    ]);
    await copy.bringIn(Object.fromEntries(await Promise.all(files)));
    async function contents({ api, tables }) {
      const rowsOf = (table) =>
        tables()
          [table].rows.map((row) => JSON.stringify(row.slice(1)))
          .sort();
      const held = (await api.armory.holdings({})).map(({ item, quantity, holder, owner }) =>
        [item, quantity, holder, owner].join(),
      );
      return [rowsOf('items'), rowsOf('characters'), held.sort(), (await api.armory.stores()).length];
    }
    expect(await contents(copy)).toEqual(await contents(source));
  },
);

test('an export of over 20 MB comes back', async () => {
  const [source, copy] = [importer(), importer()];
  for (let count = 0; count < 110; count++)
    await source.api.roster.add({
      character: characterFacts({ name: 'Wat', role: 'grog', strength: 0, sheet: 'a'.repeat(100_000) }),
      gear: [],
    });
  const json = await source.exported('json');
  expect(json.length).toBeGreaterThan(21 * 1024 * 1024);
  await copy.bringIn({ 'saga.json': json });
  expect(copy.tables().characters).toEqual(source.tables().characters);
});
