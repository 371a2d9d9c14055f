import { describe, expect, test } from 'vitest';
import { gameDate } from '#shared/covenant/calendar.ts';
import { nameRow } from '#shared/expedition/homecoming.ts';
import { describeDay } from '#shared/expedition/manifest-words.ts';
import { barrow, GROGS, LOAD } from '../support/barrow.ts';
import { recordsOf } from '../support/covenant.ts';

const [SPRING, SUMMER, AUTUMN, WINTER] = [0, 1, 2, 3].map((season) => gameDate(1230, season));

const home = ({ api, id }, more = {}) =>
  api.expeditions.comeHome({ id, exceptions: [], found: [], dead: [], ...more });
const keyOf = async ({ api, id }, name) =>
  (await api.expeditions.homecoming({ id })).rows.find((row) => nameRow(row) === name).key;
const datesOf = ({ tables, id }) =>
  recordsOf(tables().events)
    .filter((event) => event.expedition_id === id)
    .map(({ date }) => date);

async function away(options?) {
  const covenant = await barrow(options);
  await covenant.depart();
  return covenant;
}

test('leaving without what is short shares out the rest again', async () => {
  const { api, id, manifest } = await barrow({ party: ['Old Hamo', 'Aldith', 'Corvus'], days: 10 });
  await api.armory.acquire({ things: [{ line: 'Saw' }] });
  expect((await manifest()).leftBehind.map(({ name }) => name)).toContain('Saw');
  await api.expeditions.depart({ id, whenShort: 'leave' });
  // With no food and no pack to be had, there is room for the saw.
  const { shared, leftBehind, carriers } = await api.expeditions.manifest({ id });
  expect([shared.map(({ name }) => name), leftBehind]).toEqual([['Saw'], []]);
  expect(carriers[0].marching.load).toBe(10 * LOAD + shared[0].load);
});

describe('dates', () => {
  test('a draft of Spring that leaves in Autumn departs in Autumn, and its road follows the season', async () => {
    const covenant = await barrow();
    const { api, id, depart } = covenant;
    await api.covenant.changeSettings({ date: SPRING });
    await api.covenant.changeSettings({ date: AUTUMN });
    expect(await api.expeditions.list()).toMatchObject([{ date: AUTUMN }]);
    await depart();
    await api.covenant.changeSettings({ date: WINTER });
    await api.road.passDays({ id, days: 1, rations: 'full' });
    await api.covenant.changeSettings({ date: SUMMER });
    await api.road.passDays({ id, days: 1, rations: 'full' });
    await expect(home(covenant, { date: AUTUMN })).rejects.toThrow(
      'The barrow was on the road in Winter 1230, so it cannot come home in Autumn 1230.',
    );
    await home(covenant);
    expect(datesOf(covenant)).toEqual([AUTUMN, WINTER, WINTER, WINTER]);
    expect((await api.expeditions.manifest({ id })).date).toBe(AUTUMN);
  });

  test('a trip that has already been played can be given its own dates', async () => {
    const covenant = await barrow();
    const { api, id } = covenant;
    await api.covenant.changeSettings({ date: WINTER });
    await api.expeditions.depart({ id, whenShort: 'acquire', date: SUMMER });
    await expect(home(covenant, { date: SPRING })).rejects.toThrow('cannot come home in Spring 1230');
    await home(covenant, { date: SUMMER });
    expect(datesOf(covenant)).toEqual([SUMMER, SUMMER]);
  });

  test('there is no day 13 of 12', () => {
    expect([0, 11, 12].map((daysPassed) => describeDay({ days: 12, daysPassed }))).toEqual([
      'day 1 of 12',
      'day 12 of 12',
      'due home',
    ]);
  });

  test('an early return is recorded with the days it took, and is repeated as it was planned', async () => {
    const covenant = await away();
    const { api, id, stockOf } = covenant;
    await api.road.passDays({ id, days: 3, rations: 'full' });
    expect((await api.expeditions.homecoming({ id })).rows.filter((row) => row.likelyUsed > 0)).toEqual([]);
    await expect(home(covenant, { days: 2 })).rejects.toThrow('3 days have passed already');
    await home(covenant);
    expect(await stockOf("Day's food")).toMatchObject({ home: 4 * 8 });
    await api.expeditions.repeat({ id });
    expect((await api.expeditions.list()).map(({ days }) => days)).toEqual([7, 3]);
  });
});

describe('homecoming', () => {
  // Six packs hold a lantern each, and two more are shared. Ælfgar, who has only his pack's, is written off.
  test.each([
    ['damaged', { home: 6, damaged: 1, issued: 0 }],
    ['kept', { home: 6, damaged: 0, issued: 1 }],
    ['used', { home: 6, damaged: 0, issued: 0 }],
    ['lost', { home: 6, damaged: 0, issued: 0 }],
  ])("a lantern marked %s is not the one in a dead grog's pack", async (fate, stock) => {
    const covenant = await barrow({ party: GROGS, days: 1 });
    const only = [covenant.ids.Wulfric, covenant.ids.Ysolde];
    await covenant.api.expeditions.orderThing({
      id: covenant.id,
      itemId: await covenant.itemId('Lantern'),
      changes: { only },
    });
    await covenant.depart();
    await home(covenant, {
      exceptions: [
        { key: await keyOf(covenant, 'Lantern in the packs'), [fate]: 1, keeperId: covenant.ids.Piers },
      ],
      dead: [{ characterId: covenant.ids.Ælfgar, gear: 'lost' }],
    });
    expect(await covenant.stockOf('Lantern')).toMatchObject(stock);
  });

  test("a dead grog's axe can be kept by a comrade, but not come back damaged if it is written off", async () => {
    const covenant = await away({ party: GROGS, days: 1 });
    const key = await keyOf(covenant, "Wulfric's Pole axe");
    const dead = [{ characterId: covenant.ids.Wulfric, gear: 'lost' }];
    await expect(home(covenant, { dead, exceptions: [{ key, damaged: 1 }] })).rejects.toThrow(
      'written off with the dead',
    );
    await home(covenant, { dead, exceptions: [{ key, kept: 1, keeperId: covenant.ids.Piers }] });
    expect(await covenant.stockOf('Pole axe')).toMatchObject({ issued: 1 });
  });

  test('rows of different owners are named apart', async () => {
    const covenant = await barrow();
    const { api, id, ids, itemId } = covenant;
    await api.armory.acquire({ things: [{ line: 'Saw', quantity: 2 }] });
    const [stack] = await api.armory.holdings({ itemIds: [await itemId('Saw')] });
    await api.armory.act({
      action: { kind: 'give', characterId: ids.Aldith },
      stacks: [{ ...stack, quantity: 1 }],
    });
    const hers = (await api.armory.holdings({ itemIds: [stack.itemId] })).filter(({ ownerId }) => ownerId);
    await api.armory.act({ action: { kind: 'move', storeId: stack.holderId }, stacks: hers });
    await api.expeditions.addCargo({ id, thing: { itemId: stack.itemId } });
    await covenant.depart();
    const { rows, packs } = await api.expeditions.homecoming({ id });
    const names = rows.map(nameRow);
    expect(names).toEqual(expect.arrayContaining(['Saw', 'Saw, owned by Aldith']));
    expect([new Set(names).size, packs]).toEqual([rows.length, 6]);
  });
});

describe('repeating', () => {
  test('a rider who got down on the road is mounted again, and no name is used twice', async () => {
    const covenant = await barrow();
    const { api, id, ids } = covenant;
    await api.expeditions.giveOrders({ id, characterId: ids.Aldith, orders: { mountId: ids.Bramble } });
    await covenant.depart();
    await api.expeditions.giveOrders({ id, characterId: ids.Aldith, orders: { mountId: null } });
    await home(covenant);
    await api.expeditions.repeat({ id });
    const { name, carriers } = await api.expeditions.manifest(await api.expeditions.repeat({ id }));
    expect(name).toBe('The barrow (3)');
    expect(carriers.find((one) => one.name === 'Aldith').mountId).toBe(ids.Bramble);
  });

  test('a grog who lost his weapon is flagged in the chooser and on the board, unless he goes as a pack-grog', async () => {
    const covenant = await away();
    const { api, ids } = covenant;
    await home(covenant, { exceptions: [{ key: await keyOf(covenant, "Wulfric's Pole axe"), lost: 1 }] });
    const { id } = await api.expeditions.repeat({ id: covenant.id });
    expect((await api.expeditions.candidates()).filter(({ lacks }) => lacks.length > 0)).toMatchObject([
      { name: 'Wulfric', lacks: ['Pole axe'] },
    ]);
    expect((await api.expeditions.board({ id })).lacking).toEqual([
      { id: ids.Wulfric, name: 'Wulfric', things: ['Pole axe'] },
    ]);
    await api.expeditions.giveOrders({ id, characterId: ids.Wulfric, orders: { leavesArms: true } });
    expect((await api.expeditions.board({ id })).lacking).toEqual([]);
  });
});
