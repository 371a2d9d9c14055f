import { describe, expect, test } from 'vitest';
import { barrow, LB, LOAD } from '../support/barrow.ts';
import { newCovenant } from '../support/covenant.ts';

const stacksOf = async ({ api, itemId }, name) => api.armory.holdings({ itemIds: [await itemId(name)] });
const rowFor = async ({ api, id }, name) =>
  (await api.expeditions.homecoming({ id })).rows.find((row) => row.name === name);
const home = ({ api, id }, more = {}) =>
  api.expeditions.comeHome({ id, exceptions: [], found: [], dead: [], ...more });
const accountOf = async ({ api, id }, name) =>
  (await api.expeditions.record({ id })).account.find((line) => line.name === name);

describe('the stores', () => {
  test('things are counted at home, issued, away and damaged', async () => {
    const covenant = await barrow();
    const { api, ids, stockOf } = covenant;
    await api.armory.acquire({ things: [{ line: 'Saw', quantity: 5 }] });
    const [stack] = await stacksOf(covenant, 'Saw');
    const hugh = (await api.roster.clone({ id: ids.Piers, count: 1 })).id;
    await api.armory.act({
      action: { kind: 'issue', characterId: hugh },
      stacks: [{ ...stack, quantity: 1 }],
    });
    await api.armory.act({ action: { kind: 'damage' }, stacks: [{ ...stack, quantity: 1 }] });
    await covenant.depart();
    expect(await stockOf('Saw')).toMatchObject({ home: 2, issued: 1, away: 1, damaged: 1 });
  });

  test('using a stock up leaves exactly none, and undo restores the very tables', async () => {
    const covenant = newCovenant();
    await covenant.api.armory.acquire({ things: [{ line: "Day's food", quantity: 10 }] });
    const [before, [stack]] = [covenant.tables(), await stacksOf(covenant, "Day's food")];
    await covenant.api.armory.act({ action: { kind: 'use' }, stacks: [{ ...stack, quantity: 3 }] });
    expect(await covenant.api.covenant.undo()).toEqual({ label: "Use up Day's food × 3" });
    expect(covenant.tables()).toEqual(before);
    await covenant.api.armory.act({ action: { kind: 'use' }, stacks: [stack] });
    expect(await stacksOf(covenant, "Day's food")).toEqual([]);
  });

  test.each([
    [
      'more than there is',
      (stack) => [{ ...stack, quantity: 3 }],
      'Armory has only 2 Candle, so 3 cannot be taken.',
    ],
    ['the same things twice', (stack) => [stack, stack], 'Armory has no Candle'],
    [
      'a negative quantity',
      (stack) => [{ ...stack, quantity: -1 }],
      'A quantity must be a whole number from 1',
    ],
  ])('moving %s is refused whole', async (_, stacks, message) => {
    const covenant = newCovenant();
    await covenant.api.armory.acquire({ things: [{ line: '2 candles' }] });
    const { id: storeId } = await covenant.api.armory.addStore({ name: 'Chapel', kind: 'store' });
    const [before, [stack]] = [covenant.tables(), await stacksOf(covenant, 'Candle')];
    await expect(
      covenant.api.armory.act({ action: { kind: 'move', storeId }, stacks: stacks(stack) }),
    ).rejects.toThrow(message);
    expect(covenant.tables()).toEqual(before);
  });

  test('retiring a laden mule asks where its gear goes', async () => {
    const { api, ids, stockOf } = await barrow();
    await api.roster.equip({ id: ids.Bramble, thing: { line: 'Cantled saddle' }, place: 'worn' });
    await expect(api.roster.retire({ id: ids.Bramble, status: 'retired' })).rejects.toThrow(
      'Say where it goes',
    );
    await api.roster.retire({
      id: ids.Bramble,
      status: 'retired',
      storeId: (await api.armory.stores())[0].id,
    });
    expect(await stockOf('Cantled saddle')).toMatchObject({ home: 1, issued: 0 });
  });

  test('worth is by price or else by points, and upkeep by points', async () => {
    const { api } = newCovenant();
    await api.armory.acquire({
      things: [
        { line: 'Full chain mail', quantity: 4 },
        { line: 'Axe', quantity: 16 },
      ],
    });
    // 4 × £2 by price, and 64 points at 32 to the pound; 320 points cost £1 a year.
    expect(await api.armory.inventory({})).toMatchObject({ worth: 10 * 240, points: 320, upkeep: 240 });
  });

  test('stocking for six grogs, two magi and a week leaves that expedition short of nothing', async () => {
    const { api, manifest, stockOf } = await barrow();
    await api.armory.stockForGrogs({ grogs: 6, magi: 2, days: 7 });
    expect((await manifest()).shortages).toEqual([]);
    expect(await stockOf("Day's food")).toMatchObject({ home: 56, target: 56 });
    expect(await stockOf('Lantern')).toMatchObject({ home: 8 });
  });

  test('what is always in stock is never short', async () => {
    const { api, itemId, manifest } = await barrow();
    await api.armory.editItem({ id: await itemId('Candle'), changes: { alwaysInStock: true } });
    expect((await manifest()).shortages.map(({ name }) => name)).not.toContain('Candle');
  });

  test('a kit can be edited and restored, and another added to an expedition or issued', async () => {
    const { api, id, ids, itemId, manifest, carrier } = await barrow();
    const line = { item: await itemId('Rope'), or: null, count: 2, perMagus: false, spread: false };
    const shared = (await api.armory.kits()).find((kit) => kit.liberGregis === 'shared');
    await api.armory.saveKit({ id: shared.id, name: shared.name, lines: [line] });
    expect((await manifest()).sharedWeight).toBe((76 + 10) * LB);
    await api.armory.restoreKit('shared');
    const { id: kitId } = await api.armory.saveKit({ name: 'Climbing', lines: [line] });
    await api.expeditions.addKit({ id, kitId });
    await api.roster.issueKit({ id: ids.Wulfric, kitId });
    expect((await manifest()).sharedWeight).toBe((167.75 + 10) * LB);
    expect((await carrier('Wulfric')).segments.pack).toBe(38 * LB);
  });

  test('search ignores case and accents, and says who holds a thing', async () => {
    const { api } = await barrow();
    expect(await api.search.find({ text: 'AELFG' })).toMatchObject([{ kind: 'character', name: 'Ælfgar' }]);
    expect((await api.search.find({ text: 'axe pole' }))[0]).toMatchObject({
      name: 'Pole axe',
      detail: 'Wulfric (worn)',
    });
    expect(await api.search.find({ text: "%' OR 1=1 --" })).toEqual([]);
  });

  test('javelins in hand all stay when packs drop; spare mail with the pack goes too', async () => {
    const { api, ids, carrier } = await barrow();
    await api.roster.equip({ id: ids.Wulfric, thing: { line: '3 javelins' }, place: 'worn' });
    await api.roster.equip({ id: ids.Wulfric, thing: { line: 'Full chain mail' }, place: 'tools' });
    const { segments, unladen } = await carrier('Wulfric');
    expect([unladen.load, segments.pack]).toEqual([12 * LOAD, 10 * LOAD]);
  });
});

describe('out and home again', () => {
  test('departure is refused when short, and then changes nothing', async () => {
    const { api, id, tables } = await barrow();
    const before = tables();
    await expect(api.expeditions.depart({ id })).rejects.toThrow(
      'Acquire what is missing, or leave without it',
    );
    expect(tables()).toEqual(before);
  });

  test('leaving without takes only what there is, and the manifest says what was short', async () => {
    const { api, id, manifest } = await barrow();
    await api.armory.acquire({ things: [{ line: 'Saw' }] });
    await api.expeditions.depart({ id, whenShort: 'leave' });
    const { shared, shortages, proven } = await manifest();
    expect([shared.map(({ name }) => name), shortages.length, proven]).toEqual([['Saw'], 23, false]);
  });

  test('departing twice lends one saw, and nobody is away twice', async () => {
    const { api, id, depart, stockOf } = await barrow();
    const second = await api.expeditions.repeat({ id });
    await depart();
    await expect(depart()).rejects.toThrow('The barrow has already left.');
    await expect(api.expeditions.depart({ id: second.id, whenShort: 'acquire' })).rejects.toThrow(
      'is away on The barrow',
    );
    expect(await stockOf('Saw')).toMatchObject({ home: 0, away: 1 });
    expect((await api.expeditions.board(second)).manifest.shortages).toContainEqual(
      expect.objectContaining({ name: 'Saw', inStock: 0 }),
    );
  });

  test('renaming or reweighing an item changes no old manifest', async () => {
    const { api, id, depart, itemId } = await barrow();
    await depart();
    const frozen = await api.expeditions.manifest({ id });
    await api.armory.editItem({ id: await itemId('Saw'), changes: { name: 'Bow saw', weight: 9 * LB } });
    expect(await api.expeditions.manifest({ id })).toEqual(frozen);
  });

  test('of three ropes one comes back sound, one frayed and one not at all, each to its own store', async () => {
    const covenant = await barrow();
    const { api, id } = covenant;
    const { id: storeId } = await api.armory.addStore({ name: 'Workshop', kind: 'store' });
    await api.armory.acquire({ things: [{ line: '3 ropes' }], storeId });
    await api.expeditions.addCargo({ id, thing: { line: '3 ropes' } });
    await covenant.depart();
    await home(covenant, {
      exceptions: [{ key: (await rowFor(covenant, 'Rope')).key, lost: 1, damaged: 1 }],
    });
    const ropes = (await stacksOf(covenant, 'Rope')).map(({ holder, condition, quantity }) => [
      holder,
      condition,
      quantity,
    ]);
    expect(ropes.sort()).toEqual([
      ['Workshop', 'damaged', 1],
      ['Workshop', 'sound', 1],
    ]);
    expect(await accountOf(covenant, 'Rope')).toMatchObject({ taken: 3, returned: 2, lost: 1 });
    // A new rope is 4d, and mending one a quarter of that.
    expect(await api.armory.restockList({ expeditionId: id })).toMatchObject({
      buy: [{ name: 'Rope', quantity: 1 }],
      repair: [{ name: 'Rope' }],
      cost: 5,
    });
    await api.armory.restock({ expeditionId: id });
    expect(await api.armory.restockList({ expeditionId: id })).toEqual({
      buy: [],
      repair: [],
      issue: [],
      cost: 0,
    });
  });

  test("a dead grog's gear is recovered or written off, and the grog stays in the history", async () => {
    const covenant = await barrow();
    const { api, ids, stockOf } = covenant;
    await covenant.depart();
    await home(covenant, {
      dead: [
        { characterId: ids.Wulfric, gear: 'recovered' },
        { characterId: ids.Piers, gear: 'lost' },
      ],
    });
    expect(await stockOf('Pole axe')).toMatchObject({ home: 1, issued: 0 });
    expect(await accountOf(covenant, 'Axe')).toMatchObject({ taken: 4, returned: 3, lost: 1 });
    expect((await api.roster.sheet({ id: ids.Piers })).character.status).toBe('dead');
    expect(
      (await api.ledger.entries({ characterId: ids.Piers })).entries.map(({ summary }) => summary),
    ).toContain('Piers died');
  });

  test('what is found comes to the stores, and what is kept becomes personal', async () => {
    const covenant = await barrow();
    await covenant.depart();
    await home(covenant, {
      found: [{ line: '300 lb silver' }],
      exceptions: [{ key: (await rowFor(covenant, 'Lantern')).key, kept: 1, keeperId: covenant.ids.Ysolde }],
    });
    expect(await accountOf(covenant, 'Silver')).toMatchObject({ taken: 0, found: 300, returned: 300 });
    expect(await accountOf(covenant, 'Lantern')).toMatchObject({ taken: 8, returned: 7, kept: 1 });
    expect(await stacksOf(covenant, 'Lantern')).toMatchObject([
      { holder: 'Armory', quantity: 7 },
      { holder: 'Ysolde (pouch)', owner: 'Ysolde', quantity: 1 },
    ]);
  });

  test('marking more than went out is refused', async () => {
    const covenant = await barrow();
    await covenant.depart();
    const { key } = await rowFor(covenant, 'Saw');
    await expect(home(covenant, { exceptions: [{ key, lost: 1, damaged: 1 }] })).rejects.toThrow(
      'The party has 1 of Saw, but 2 are marked.',
    );
  });

  test('a pack-grog leaves arms at home and takes them up again', async () => {
    const covenant = await barrow();
    const { api, id, ids, stockOf } = covenant;
    await api.expeditions.giveOrders({ id, characterId: ids.Wulfric, orders: { leavesArms: true } });
    await covenant.depart();
    expect(await stockOf('Pole axe')).toMatchObject({ home: 1, away: 0 });
    await home(covenant);
    expect((await api.roster.sheet({ id: ids.Wulfric })).standing.load).toBe(9 * LOAD);
  });
});

describe('the ledger', () => {
  test('it filters by item, expedition and date, and keeps the note', async () => {
    const { api, id, depart, itemId } = await barrow();
    await api.armory.acquire({ things: [{ line: 'Saw' }], note: 'A gift', date: 1225 * 4 });
    await depart();
    const summaries = async (filter) =>
      (await api.ledger.entries(filter)).entries.map(({ summary }) => summary);
    expect(await summaries({ itemId: await itemId('Saw') })).toEqual([
      'The barrow set out',
      'Acquired Saw for Armory',
    ]);
    expect(await summaries({ expeditionId: id })).toEqual(['The barrow set out']);
    expect((await api.ledger.entries({ from: 1221 * 4 })).entries).toMatchObject([
      { note: 'A gift', lines: ['Saw to Armory'] },
    ]);
  });

  test('the check finds a balance that the ledger does not bear out', async () => {
    const { api, session } = newCovenant();
    await api.armory.acquire({ things: [{ line: 'Saw' }] });
    session.file.db.$client.exec('UPDATE balances SET quantity = 2');
    expect(await api.ledger.check()).toEqual(['Armory has 2 of Saw, but the ledger makes it 1.']);
  });
});

test('bows go to the archers who do most with them, and none to one too weak', async () => {
  const { api, ids } = await barrow();
  await api.armory.acquire({ things: [{ line: 'Long bow', quantity: 3 }] });
  await api.roster.issueBows();
  const damage = async (name) =>
    (await api.roster.sheet({ id: ids[name] })).combatProfile.marching.find((line) => line.range)?.damage
      .value;
  // Only Ælfgar has both the Ability and the Strength +2 that a long bow needs.
  expect([
    await damage('Ælfgar'),
    await damage('Ysolde'),
    await damage('Piers'),
    await damage('Wulfric'),
  ]).toEqual([10, 6, undefined, undefined]);
});

test('things in stock cannot be turned into pounds, and a rated bow is renamed with its rating', async () => {
  const { api, itemId } = newCovenant({ sample: true });
  const edit = async (name, changes) => api.armory.editItem({ id: await itemId(name), changes });
  await expect(edit('Leather tarp', { bulk: true })).rejects.toThrow('counted one by one');
  expect(await edit('Short bow (Str 0)', { rating: 1 })).toEqual({ label: 'Edit Short bow (Str +1)' });
});
