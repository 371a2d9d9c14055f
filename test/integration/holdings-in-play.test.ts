import { expect, test } from 'vitest';
import { deviceEffect } from '#shared/items/magic.ts';
import { fromPounds } from '#shared/load/weight.ts';
import { deviceFacts } from '../support/devices.ts';
import { twoMagi, wand } from '../support/magic.ts';

const stacksOf = async (api, id) => (await api.devices.one({ id })).stacks;
const latest = ({ session }) => session.file.db.$client.prepare('SELECT max(id) FROM events').pluck().get();
const home = (api, id, more = {}) =>
  api.expeditions.comeHome({ id, exceptions: [], found: [], dead: [], ...more });

test('one of two charged devices is used on the road, and both come home to their store', async () => {
  const { api, type, darius, wat } = await twoMagi();
  const lab = await api.armory.addStore({ name: 'Lab', kind: 'store' });
  const device = deviceFacts('Cord', [deviceEffect({ name: 'Wind' })], { charges: 3 });
  const cord = await api.devices.add({ device, quantity: 2, ownerId: null, keeper: { storeId: lab.id } });
  await type('gain 4 Co');
  const { id } = await api.expeditions.create({ name: 'Trip', days: 1, party: [darius, wat] });
  await api.expeditions.takeAlong({ id, stacks: await api.expeditions.takeable({ id }), carrierId: darius });
  await api.expeditions.depart({ id, whenShort: 'acquire' });
  await type('Darius uses the cord; Darius uses the cord; Darius spends 1 Co');
  const { account } = await api.expeditions.homecoming({ id });
  expect(account.filter(({ name }) => name === 'Cord')).toMatchObject([
    { itemId: cord.id, taken: 2, found: 0, used: 0, returned: 2 },
  ]);
  await home(api, id);
  const cords = (await api.devices.list({})).map(({ item, stacks }) => [item.charges, stacks[0].holder]);
  expect(cords.sort()).toEqual([
    [1, 'Lab'],
    [3, 'Lab'],
  ]);
  const { buy } = await api.armory.restockList({ expeditionId: id });
  expect(buy.filter(({ name }) => /Cord|vis/.test(name))).toEqual([]);
});

test('a light device that is found is worn', async () => {
  const { api, wat } = await twoMagi();
  const { id } = await api.expeditions.create({ name: 'Trip', days: 1, party: [wat] });
  await api.expeditions.depart({ id, whenShort: 'acquire' });
  await api.road.record({ id, event: { kind: 'loot', line: 'a magic wand', group: 0 } });
  expect(await api.devices.list({})).toMatchObject([
    { item: { name: 'Magic wand' }, stacks: [{ kind: 'worn', characterId: wat }] },
  ]);
});

test.each([
  ['Creo summa level 6 quality 21', 'Creo summa', { type: 'summa', subject: 'Creo', level: 6, quality: 21 }],
  ['a tractatus on Magic Theory Q9 by Notatus', 'Magic Theory tractatus', { quality: 9, author: 'Notatus' }],
  ['De Igne, a summa on Ignem 15/12', 'De Igne', { subject: 'Ignem', level: 15, quality: 12 }],
  ['lab text Pilum of Fire CrIg 20', 'Pilum of Fire', { type: 'lab text', form: 'Ignem', level: 20 }],
])('“%s” is a book', async (line, name, text) => {
  const { api } = await twoMagi();
  await api.armory.acquire({ things: [{ line }] });
  expect(await api.armory.named({ name })).toMatchObject({ category: 'book', texts: [text] });
});

test('a book weighs 5 lb unless it says, two finds are two books, and a chest of them is none', async () => {
  const { api, tables } = await twoMagi();
  const things = ['a book', 'a book, 2 lb', 'a chest of books, 90 lb'].map((line) => ({ line }));
  await api.armory.acquire({ things });
  expect((await api.armory.named({ name: 'Chest of books' })).category).toBe('other');
  const { columns, rows } = tables().items;
  const books = rows.filter((row) => row[columns.indexOf('name')] === 'Book');
  expect(books.map((row) => row[columns.indexOf('weight')])).toEqual([fromPounds(5), fromPounds(2)]);
});

test.each(['at home', 'on the road'])('what a magus who dies %s owned is the covenant’s', async (where) => {
  const { api, type, grid, darius, wat } = await twoMagi();
  await type('Darius gains 10 Vi');
  await api.roster.equip({ id: darius, thing: { line: '£20' }, place: 'quarters' });
  await api.devices.add({ device: wand(), quantity: 1, ownerId: darius });
  if (where === 'at home') await api.roster.retire({ id: darius, status: 'dead', storeId: 1 });
  else {
    const { id } = await api.expeditions.create({ name: 'Trip', days: 1, party: [darius, wat] });
    await api.expeditions.depart({ id, whenShort: 'acquire' });
    await home(api, id, { dead: [{ characterId: darius, gear: 'recovered' }] });
  }
  expect(await grid()).toEqual({ 'Covenant Vim': 10 });
  expect((await api.treasury.purse()).treasury).toBe(20 * 240);
  // 2 for the vis, 2 for the silver and 8 for a level 20 effect.
  expect((await api.covenant.buildPoints()).total).toBe(12);
});

test('reversing a purchase cancels what was owed for it, unless that has been paid', async () => {
  const covenant = await twoMagi();
  const { api, type } = covenant;
  await type('£10 from the abbot');
  await api.armory.acquire({ things: [{ line: '3 shovels' }], paid: 15 * 240 });
  await api.ledger.reverse({ eventId: latest(covenant) });
  expect(await api.treasury.purse()).toMatchObject({ treasury: 2400, debt: 0, sundries: 0 });
  await type('pay £10 for a horse; pay £1 for a saddle');
  await api.ledger.reverse({ eventId: latest(covenant) });
  expect(await api.treasury.purse()).toMatchObject({ debt: 0, sundries: 2400 });
  await type('pay £2 for oats');
  const eventId = latest(covenant);
  await type('£5 from the abbot');
  await api.treasury.repay((await api.treasury.purse()).debts[0]);
  await expect(api.ledger.reverse({ eventId })).rejects.toThrow('has since been paid');
});

test('a great treasury moves in one go', async () => {
  const { api, type, itemId } = await twoMagi();
  await type('£5000 from the king');
  const { id: storeId } = await api.armory.addStore({ name: 'Vault', kind: 'store' });
  const stacks = await stacksOf(api, await itemId('Silver penny'));
  await api.armory.act({ action: { kind: 'move', storeId }, stacks });
  expect((await api.treasury.purse()).places).toEqual([{ name: 'Vault', quantity: 1_200_000 }]);
});

test('what is borrowed is not given away', async () => {
  const { api, type, itemId, wat } = await twoMagi();
  await type('borrow 2 saws from the abbot');
  const stacks = await stacksOf(api, await itemId('Saw'));
  await expect(api.armory.act({ action: { kind: 'give', characterId: wat }, stacks })).rejects.toThrow(
    'Saw is borrowed from the abbot',
  );
  expect((await type('return the saws')).label).toBe('Return Saw × 2 to the abbot');
});

test('borrowed vis is spent, and made good in any form before the reserve is touched', async () => {
  const { type, grid } = await twoMagi();
  await type('gain 9 Vi; move 9 Vi to the reserve; borrow 5 Vi from Harco; spend 5 Vi');
  await type('gain 6 pawns of Vim in dew; return Vim vis');
  expect(await grid()).toEqual({ 'Covenant Vim': 1, 'Reserve Vim': 9 });
});

test('gear, vis and silver are lent as they are spoken of', async () => {
  const { api, type } = await twoMagi();
  await api.armory.acquire({ things: [{ line: '3 shovels' }] });
  await type('£5 from the king; gain 2 pawns of Vim in dew; gain 2 Vi');
  await type('lend 2 shovels to the abbot; lend £2 to the abbot; lend 3 pawns of Vim to Harco');
  expect((await api.loans.list()).map(({ item, quantity }) => `${quantity} ${item}`)).toEqual([
    '2 Shovel',
    '480 Silver penny',
    '2 Vim vis (dew)',
    '1 Vim vis',
  ]);
  await expect(type('lend 3 Vi to Harco')).rejects.toThrow('have 1 pawn of Vim to lend, not 3');
});

test('the armory and the accounts count the same arms', async () => {
  const { api, darius } = await twoMagi();
  await api.roster.equip({ id: darius, thing: { line: 'Long sword' }, place: 'worn' });
  expect(await api.armory.inventory({})).toMatchObject({ points: 16, worth: 0 });
  expect((await api.treasury.basis()).armsPoints).toBe(16);
});
