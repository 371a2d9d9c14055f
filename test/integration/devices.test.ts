import { expect, test } from 'vitest';
import { deviceEffect } from '#shared/items/magic.ts';
import { fromPounds } from '#shared/load/weight.ts';
import { deviceFacts } from '../support/devices.ts';
import { twoMagi, wand } from '../support/magic.ts';

const add = (api, device, more = {}) => api.devices.add({ device, quantity: 1, ownerId: null, ...more });

test('uses run out, and come back with a season at home or a day on the road', async () => {
  const { api, type, darius, wat } = await twoMagi();
  const { id } = await add(api, wand(), { keeper: { characterId: darius, inQuarters: false } });
  const left = async () => (await api.devices.one({ id })).stacks[0].usesLeft;
  expect((await type('Darius uses the wand')).label).toBe('Use Wand, leaving 1 use today');
  await type('use dart');
  await expect(api.devices.use({ id })).rejects.toThrow('Wand has no uses left today');
  await api.covenant.changeSettings({ date: (await api.covenant.status()).open.settings.date + 1 });
  expect(await left()).toEqual([2]);

  const trip = await api.expeditions.create({ name: 'Trip', days: 3, party: [darius, wat] });
  await api.expeditions.depart({ id: trip.id, whenShort: 'acquire' });
  await api.devices.use({ id });
  expect(await left()).toEqual([1]);
  await api.road.passDays({ id: trip.id, days: 1 });
  expect(await left()).toEqual([2]);
});

test('a charged device is spent with its charges, and one of several is counted by itself', async () => {
  const { api } = await twoMagi();
  const { id } = await add(api, deviceFacts('Cord', [deviceEffect({ name: 'Wind' })], { charges: 2 }), {
    quantity: 2,
  });
  const cords = async () =>
    (await api.devices.list({})).map(({ item, quantity }) => [item.charges, quantity]).sort();
  await api.devices.use({ id });
  expect(await cords()).toEqual([
    [1, 1],
    [2, 1],
  ]);
  const opened = (await api.devices.list({})).find(({ item }) => item.charges === 1);
  expect((await api.devices.use({ id: opened.id })).label).toBe('Use Cord, which is then spent');
  expect(await cords()).toEqual([[2, 1]]);
  await expect(api.devices.use({ id: opened.id })).rejects.toThrow('Cord is not to hand');
});

test('one of a stack of swords is enchanted, keeps its figures and outlasts its charges', async () => {
  const { api, itemId } = await twoMagi();
  const plain = await itemId('Long sword');
  await api.armory.acquire({ things: [{ itemId: plain, quantity: 3 }] });
  const { item: sword, stacks } = await api.devices.one({ id: plain });
  const device = deviceFacts('Long sword', [deviceEffect({ name: 'Flame' })], {
    charges: 1,
    weight: sword.weight,
  });
  const { id } = await api.devices.enchant({ stack: stacks[0], device });
  await api.devices.use({ id });
  expect(await api.devices.list({})).toMatchObject([
    {
      quantity: 1,
      item: { name: 'Long sword (enchanted)', weapon: sword.weapon, load: sword.load, charges: 0 },
    },
  ]);
  expect(await api.devices.one({ id: plain })).toMatchObject({ quantity: 2, item: { effects: null } });
  await expect(api.devices.use({ id })).rejects.toThrow('no charges left');
});

test('a device is worn unless it weighs 7 lb, and the ledger does not name a secret one', async () => {
  const { api, wat } = await twoMagi();
  const keeper = { characterId: wat, inQuarters: false };
  await add(api, wand({ name: 'Light', weight: fromPounds(6.9), unidentifiedAs: 'A stick' }), { keeper });
  await add(api, wand({ name: 'Weighty', weight: fromPounds(7), secret: true }), { keeper });
  expect((await api.devices.list({})).map(({ stacks }) => stacks[0].kind)).toEqual(['worn', 'tools']);
  expect((await api.ledger.entries({})).entries.slice(0, 2).map(({ summary }) => summary)).toEqual([
    'Acquired a device',
    'Acquired A stick',
  ]);
});
