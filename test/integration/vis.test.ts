import { expect, test } from 'vitest';
import { gameDate } from '#shared/covenant/calendar.ts';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { twoMagi } from '../support/magic.ts';

test('typed lines gain, give, trade and spend, each from the right purse', async () => {
  const { api, type, grid, darius } = await twoMagi();
  await type('gain 10 Vi and 3 Cr; Darius gains 5 pawns of Perdo in ashes; give 4 Vi to the reserve');
  expect((await type('Darius spends 2 Pe')).label).toBe('Darius of Flambeau spends 2 pawns of Perdo');
  await type('Darius gives 1 Pe to Mari; trade 2 Cr with Durenmar for 4 Co; Harco gives 1 Vi to Mari');
  expect(await grid()).toEqual({
    'Covenant Creo': 1,
    'Covenant Corpus': 4,
    'Covenant Vim': 6,
    'Reserve Vim': 4,
    'Darius Perdo': 2,
    'Mari Perdo': 1,
    'Mari Vim': 1,
  });
  const changes = async (cell) => (await api.vis.history(cell)).map(({ change }) => change);
  expect(await changes({ art: 'Perdo', purse: darius })).toEqual([-1, -2, 5]);
  expect(await changes({ art: 'Vim', purse: 'covenant' })).toEqual([-4, 10]);
  expect(await changes({ art: 'Vim', purse: 'reserve' })).toEqual([4]);
  expect(await api.vis.lots({ purse: darius })).toMatchObject([
    { kind: 'quarters', item: { vis: { form: 'ashes' } } },
  ]);
});

test.each([
  ['Darius spends 3 Pe', 'Darius of Flambeau has only 2 pawns of Perdo to hand, not 3.'],
  ['Darius spends 1 Pe and 2 Pe', 'only 2 pawns of Perdo to hand, not 3'],
  ['spend 1 Vi', 'The covenant has no Vim vis to hand, not 1. In the reserve: 4.'],
  ['Darius spends 2 Px', '“Px” is not an Art'],
  ['Nemo spends 2 Pe', 'Nobody in service is called “Nemo”'],
  ['Darius gives 1 Pe to Darius', 'has it already'],
])('“%s” is refused, and changes nothing', async (line, cause) => {
  const { type, tables } = await twoMagi();
  await type('Darius gains 2 Pe; the reserve gains 4 Vi');
  const before = tables();
  await expect(type(line)).rejects.toThrow(cause);
  expect(tables()).toEqual(before);
});

test('a cell is typed over, and vis of unknown Art moves to its row once named', async () => {
  const { api, grid, mari } = await twoMagi();
  await api.vis.count({ purse: mari, art: 'Muto', pawns: 7 });
  await api.vis.count({ purse: mari, art: 'Muto', pawns: 4 });
  await api.armory.acquire({ things: [{ line: '5 pawns of vis in a skull' }] });
  expect(await grid()).toEqual({ 'Mari Muto': 4, 'Covenant null': 5 });
  const [{ itemId }] = await api.vis.lots({ art: null });
  expect((await api.vis.edit({ id: itemId, changes: { art: 'Mentem' } })).label).toBe(
    'Edit Mentem vis (a skull)',
  );
  expect(await grid()).toEqual({ 'Mari Muto': 4, 'Covenant Mentem': 5 });
  expect((await api.vis.grid()).rows).toHaveLength(15);
});

test('wages and the Aegis pass over the reserve and what is secret', async () => {
  const { api, type, grid, mari } = await twoMagi();
  await type('gain 9 Vi; the reserve gains 20 Vi');
  await api.vis.gain({ purse: 'covenant', amounts: [{ art: 'Rego', pawns: 30, secret: true }] });
  expect((await api.vis.wages()).each).toBe(0);
  await api.vis.setCharter({ rule: 'shares', wage: 0, kept: 0, aegisLevel: 20 });
  await expect(api.vis.payWages({ wages: [{ characterId: mari, pawns: { Vim: 10 } }] })).rejects.toThrow(
    'only 9 pawns',
  );
  // Of 9, the Aegis needs 4, and 5 among two is 2 each.
  await api.vis.payWages(await api.vis.wages());
  await api.vis.payForAegis({});
  expect(await grid()).toEqual({
    'Covenant Rego': 30,
    'Covenant Vim': 1,
    'Reserve Vim': 20,
    'Darius Vim': 2,
    'Mari Vim': 2,
  });
  expect((await api.ledger.entries({})).entries.slice(0, 2).map(({ kind }) => kind)).toEqual([
    'aegis',
    'wages',
  ]);
  expect((await api.vis.wages()).paid).not.toBeNull();
  await expect(api.vis.payForAegis({})).rejects.toThrow(
    'takes 4 pawns of Rego or Vim, and the stores have 1',
  );
});

test('study and extraction work out their pawns, and the Lab Total is remembered', async () => {
  const { api, type, grid, darius } = await twoMagi();
  await type('Darius gains 5 Pe');
  await api.vis.study({ characterId: darius, art: 'Perdo' });
  await expect(api.vis.extract({ characterId: darius })).rejects.toThrow('Lab Total');
  await api.vis.extract({ characterId: darius, labTotal: 21 });
  await api.vis.extract({ characterId: darius, purse: 'covenant' });
  expect(await grid()).toEqual({ 'Darius Perdo': 2, 'Darius Vim': 3, 'Covenant Vim': 3 });
});

test('a harvest falls due in its season, once, and the years add up', async () => {
  const { api, type } = await twoMagi();
  const source = visSourceFacts({ name: 'Bell', art: 'Vim', pawns: 5, seasons: [0, 3] });
  const { id: sourceId } = await api.vis.saveSource({ source });
  const due = async () => (await api.vis.sources())[0].due;
  const setDate = (year, season) => api.covenant.changeSettings({ date: gameDate(year, season) });
  await setDate(1220, 0);
  expect(await due()).toBe(3);
  await api.vis.harvest({ harvests: [{ sourceId, pawns: 3 }] });
  expect(await due()).toBe(0);
  await expect(api.vis.harvest({ harvests: [{ sourceId, pawns: 3 }] })).rejects.toThrow(
    'Spring 1220 already',
  );
  await setDate(1222, 3);
  expect(await due()).toBe(2);
  await api.vis.harvest({ harvests: [{ sourceId, pawns: 0 }] });
  await type('give 1 Vi to the reserve; give 1 Vi to Mari');
  expect((await api.vis.sources())[0]).toMatchObject({ due: 0, last: { pawns: 0 } });
  expect(await api.vis.years({})).toEqual([
    { year: 1220, covenant: 3, reserve: 0, own: 0 },
    { year: 1221, covenant: 3, reserve: 0, own: 0 },
    { year: 1222, covenant: 1, reserve: 1, own: 1 },
  ]);
});

test('the reserve and a sanctum give only what is asked for, and get back what is left', async () => {
  const { api, type, grid, darius, mari, wat } = await twoMagi();
  await type('the reserve gains 6 Vi; Darius gains 5 Vi');
  const { id } = await api.expeditions.create({ name: 'Trip', days: 2, party: [darius, mari, wat] });
  await api.expeditions.addCargo({ id, thing: { line: '2 pawns of Vim' } });
  await expect(api.expeditions.depart({ id, whenShort: 'acquire' })).rejects.toThrow('Take vis or devices');
  const stacks = (await api.expeditions.takeable({ id })).map((stack) => ({ ...stack, quantity: 3 }));
  await api.expeditions.orderThing({ id, itemId: stacks[0].itemId, changes: { cargo: 0 } });
  await api.expeditions.takeAlong({ id, stacks, carrierId: mari });
  await expect(api.expeditions.takeAlong({ id, stacks, carrierId: mari })).rejects.toThrow('only 2 Vim vis');
  await api.expeditions.depart({ id, whenShort: 'acquire' });
  expect(
    (await api.vis.lots({ expeditionId: id }))
      .map(({ holder, owner, quantity }) => [holder, owner, quantity])
      .sort(),
  ).toEqual([
    ['Darius of Flambeau (worn)', 'Darius of Flambeau', 3],
    ['Mari (worn)', null, 3],
  ]);
  await expect(type('Darius spends 4 Vi')).rejects.toThrow('only 3 pawns of Vim to hand');
  await type('Darius spends 2 Vi; Mari spends 1 Vi');
  await api.expeditions.comeHome({
    id,
    exceptions: [],
    dead: [],
    found: [{ line: '8 pawns of Corpus in satyr horns' }],
  });
  expect(await grid()).toEqual({ 'Reserve Vim': 5, 'Darius Vim': 3, 'Covenant Corpus': 8 });
  expect(await api.vis.lots({ purse: darius })).toMatchObject([{ kind: 'quarters', quantity: 3 }]);
});

test('a harvest or wages that are reversed fall due again', async () => {
  const { api, grid } = await twoMagi();
  const reverseLast = async () =>
    api.ledger.reverse({ eventId: (await api.ledger.entries({})).entries[0].id });
  const source = visSourceFacts({ name: 'Bell', art: 'Vim', pawns: 16, seasons: [0, 1, 2, 3] });
  const harvests = [{ sourceId: (await api.vis.saveSource({ source })).id, pawns: 4 }];
  await api.vis.harvest({ harvests });
  await reverseLast();
  expect(await api.vis.sources()).toMatchObject([{ due: 4, last: null }]);
  await api.vis.harvest({ harvests });
  await api.vis.setCharter({ rule: 'wage', wage: 1, kept: 0, aegisLevel: null });
  await api.vis.payWages(await api.vis.wages());
  await reverseLast();
  expect((await api.vis.wages()).paid).toBeNull();
  expect(await grid()).toEqual({ 'Covenant Vim': 4 });
});
