import { describe, expect, test } from 'vitest';
import { characterFacts } from '#shared/characters/character.ts';
import { outcomeOf } from '#shared/load/teams.ts';
import { barrow, GROGS, LB, LOAD } from '../support/barrow.ts';

async function underWay(options?, prepare?) {
  const covenant = await barrow(options);
  await prepare?.(covenant);
  await covenant.depart();
  const { api, id, ids, manifest } = covenant;
  const carried = async () =>
    (await manifest()).carriers.flatMap(({ name: holder, things }) =>
      things.map((thing) => ({ ...thing, holder })),
    );
  const record = (event, more?) => api.road.record({ id, event, ...more });
  const caches = async () => (await api.armory.stores()).filter(({ kind }) => kind === 'cache');
  return {
    ...covenant,
    carried,
    record,
    caches,
    count: async (name) =>
      (await carried()).reduce((total, one) => total + (one.name === name ? one.quantity : 0), 0),
    holders: async (name) => (await carried()).filter((one) => one.name === name).map(({ holder }) => holder),
    loads: async () => (await manifest()).carriers.reduce((total, { marching }) => total + marching.load, 0),
    propose: (event, more?) => api.road.propose({ id, event, ...more }),
    pass: () => api.road.passDays({ id, days: 1 }),
    fall: (who, how, more?) =>
      record(
        { kind: 'fall', characterId: ids[who], dead: false, bearerIds: [], gear: 'share', ...how },
        more,
      ),
    fetch: async (part?) => record({ kind: 'fetch', cacheId: (await caches()).at(-1).id, group: 0, part }),
  };
}

const loot = (line, group = 0) => ({ kind: 'loot', line, group });
const ON_FOOT = { party: GROGS, days: 3 };

describe('a heavy thing', () => {
  test('is carried between several, within their limits, at ten miles a day', async () => {
    const { record, propose, manifest, loads } = await underWay(ON_FOOT);
    const before = await loads();
    // Wulfric, the strongest, could take 252 − 91 = 161 lb with no share.
    const bell = loot('a bell, 200 lb');
    expect(await propose(bell)).toMatchObject({
      heavy: { can: ['carry', 'drag'], effort: 'carry' },
      pace: { from: 15, to: 10 },
      left: [],
    });
    expect(await record(bell)).toMatchObject({ label: 'Take Bell' });
    expect(await loads()).toBe(before + 200 * LB);
    expect((await manifest()).carriers.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test('is dragged when it cannot be carried, as the Reckoner says, whether found or fetched', async () => {
    const { record, fetch, manifest, loads, count, caches } = await underWay(ON_FOOT);
    const before = await loads();
    const bearers = (await manifest()).carriers.map((one) => ({ ...one, borne: one.marching.load }));
    const can = (effort) => outcomeOf({ bearers, effort, weight: 600 * LB, aids: 0 }).enough;
    expect([can('carry'), can('drag')]).toEqual([false, true]);
    expect(await record(loot('a bell, 600 lb'), { heavy: 'leave' })).toMatchObject({ label: 'Cache Bell' });
    await fetch();
    expect([await count('Bell'), (await manifest()).pace.value, await loads(), await caches()]).toEqual([
      1,
      5,
      before,
      [],
    ]);
  });

  test('is left if all of them cannot drag it, and the proposal says so', async () => {
    const { propose } = await underWay(ON_FOOT);
    // The six drag 840 + 735 + 2 × 637 + 2 × 546 = 3,941 lb.
    expect((await propose(loot('a block, 3941 lb'))).heavy.hands).toHaveLength(6);
    expect(await propose(loot('a block, 3942 lb'))).toMatchObject({
      takesNothing: true,
      left: ['Block'],
      heavy: { can: [] },
    });
  });

  test('passes to others when its hauler falls, and holds nobody back once it is cached', async () => {
    const { api, id, record, fall, holders, held, manifest } = await underWay(ON_FOOT);
    await record(loot('a bell, 600 lb'));
    expect(await holders('Bell')).toEqual(['Wulfric']);
    await fall('Wulfric', { gear: 'lost' });
    expect(await holders('Bell')).toEqual(['Ælfgar']);
    await api.road.cache({ id, held: [await held('Ælfgar', 'Bell')] });
    expect((await manifest()).pace.value).toBe(15);
  });

  test('gives an ox no lever', () => {
    const ox = { strength: 4, fourFooted: true, greatBearer: false };
    // Strength 6 + 12 is Burden 18: Load 171.
    expect(outcomeOf({ bearers: [ox], effort: 'drag', weight: 0, aids: 1 }).limit.value).toBe(171 * LOAD);
  });
});

describe('when not all can go', () => {
  test('a diadem goes before silver, and food and arms before either', async () => {
    const { record, fall, count, ids } = await underWay();
    await record(loot('2000 lb silver'));
    expect([await count("Day's food"), await count('Leather tarp')]).toEqual([56, 0]);
    await fall('Piers', { bearerIds: [ids.Bramble] });
    await record(loot('a gold diadem, 1 lb, £12'));
    expect(
      await Promise.all(['Gold diadem', 'Axe', 'Full metal scale armor', "Day's food"].map(count)),
    ).toEqual([1, 4, 5, 56]);
  });

  test('an unpriced find goes before camp gear, and a cheap one does not', async () => {
    const { propose } = await underWay();
    expect((await propose(loot('2000 lb amber'))).left).toContain('Pots and pans');
    expect((await propose(loot('2000 lb gravel, 1s'))).left).toEqual([expect.stringMatching(/^Gravel/)]);
  });

  test('it offers to load a magus or lighten the packs, and each buys what it says', async () => {
    const { record, propose, count, holders, manifest, fetch } = await underWay();
    await record(loot('2000 lb gold, £10 a pound'));
    const diadem = loot('a diadem, 1 lb, £1');
    const { offers, takesNothing } = await propose(diadem);
    expect(takesNothing).toBe(true);
    expect(offers.map(({ question }) => question)).toEqual([
      expect.stringMatching(/^To take Diadem, load (Aldith|Corvus)\?$/),
      expect.stringMatching(/^To take Diadem, leave [^,×]+ out of the packs\?$/),
    ]);
    const given = /leave (.+) out/.exec(offers[1].question)[1];
    const had = await count(given);
    await record(diadem, { measures: ['packs'] });
    expect([await count('Diadem'), await count(given)]).toEqual([1, had - 1]);
    expect((await manifest()).carriers.flatMap(({ warnings }) => warnings)).toEqual([]);

    await record(loot('a cup, 3 lb, 10s'), { measures: ['magi'] });
    await record({ kind: 'repack', group: 0 });
    expect(await holders('Cup')).toEqual([expect.stringMatching(/Aldith|Corvus/)]);
    await fetch({ packs: true, things: [] });
    expect((await manifest()).carriers.map(({ leftOutOfPack }) => leftOutOfPack)).toEqual(Array(9).fill(0));
  });

  test.each([
    ['a gold diadem, 1 lb, £12', 'Gold diadem', 2880],
    ['a cup worth 3s 6d, 2 lb', 'Cup', 42],
    ['3 chests 40 lb each, £1 10s in all', 'Chest', 120],
    ['20 lb pepper (£2)', 'Pepper', 24],
    ['20 lb saffron, 14 shillings a pound', 'Saffron', 168],
    ['a saw, £1', 'Saw (£1)', 240],
  ])('“%s” has its worth', async (line, name, pricePence) => {
    const { api, record } = await underWay(ON_FOOT);
    await record(loot(line));
    expect(await api.armory.named({ name })).toMatchObject({ pricePence });
  });
});

describe('nothing changes hands without cause', () => {
  test.each(['8 pawns of Vim', 'a signet ring', 'a spoon, 1 oz'])('not for “%s”', async (line) => {
    const { api, id, ids, held, pass, propose } = await underWay();
    await api.road.handOver({ id, held: await held('Bramble', "Day's food", 8), toId: ids['Old Hamo'] });
    for (let day = 0; day < 3; day++) await pass();
    expect(await propose(loot(line))).toMatchObject({
      handOvers: [expect.stringMatching(/ takes /)],
      warnings: [],
      changes: [],
    });
  });

  test("the storyguide's hand-overs stand until they are given up", async () => {
    const { api, id, ids, held, holders, record } = await underWay();
    const [holder] = await holders('Pots and pans');
    await api.road.handOver({ id, held: await held(holder, 'Pots and pans'), toId: ids.Corvus });
    await record(loot('200 lb silver'));
    await record({ kind: 'repack', group: 0 });
    expect(await holders('Pots and pans')).toEqual(['Corvus']);
    await record(loot('2000 lb silver'));
    expect(await holders('Pots and pans')).toEqual(['Corvus']);
    await api.covenant.undo();
    await record({ kind: 'repack', group: 0, afresh: true });
    expect((await api.road.view({ id })).manifest.carriers.filter(({ handed }) => handed)).toEqual([]);
  });

  test('a second sharing out moves nothing', async () => {
    const { record, propose, pass } = await underWay();
    await pass();
    await record({ kind: 'repack', group: 0 });
    expect((await propose({ kind: 'repack', group: 0 })).handOvers).toEqual([]);
  });
});

describe('a cache', () => {
  test('is one for each place, lists what is in it, and can be fetched in part', async () => {
    const { api, id, record, caches, fetch, count, pass } = await underWay();
    for (const line of ['3 chests 40 lb each', '50 lb wax']) await record(loot(line), { handOvers: false });
    await api.road.setPacks({ id, down: true });
    await api.road.abandonPacks({ id, cache: true });
    const [cache, ...others] = await caches();
    expect(others).toEqual([]);
    expect((await api.ledger.entries({ expeditionId: id })).entries[0].summary).toMatch(/^Left 6 packs/);
    const { packs, things } = await api.road.cacheContents({ id, cacheId: cache.id, group: 0 });
    const chests = things.find(({ name }) => name === 'Chest');
    expect([packs, chests.quantity]).toEqual([6, 3]);
    await fetch({ packs: false, things: [{ itemId: chests.itemId, quantity: 2 }] });
    expect(await Promise.all(['Chest', 'Wax', 'Heavy cloak'].map(count))).toEqual([2, 0, 0]);
    await pass();
    await record(loot('9 lb tallow'), { handOvers: false });
    expect(await caches()).toHaveLength(2);
  });

  test('is not shared by groups that are apart', async () => {
    const { api, id, ids, record, caches } = await underWay();
    await api.road.split({ id, characterIds: [ids.Piers] });
    for (const group of [0, 1, 0]) await record(loot('9 lb tallow', group), { handOvers: false });
    expect(await caches()).toHaveLength(2);
  });
});

describe('the fallen and the dead', () => {
  test('“Move no gear” destroys nothing', async () => {
    const { fall, carrier } = await underWay();
    const { things } = await carrier('Piers');
    await fall('Piers', { dead: true, gear: 'lost' }, { handOvers: false });
    expect((await carrier('Piers')).things).toEqual(things);
  });

  test.each([true, false])(
    'a dead pony feeds nobody, and its load stays where it lies (hand-overs: %s)',
    async (handOvers) => {
      const { api, id, ids, held, carried, fall, carrier, manifest, pass, stockOf } = await underWay();
      const { holder } = (await carried()).find(
        ({ name, place }) => name === "Day's food" && place === 'pack',
      );
      await api.road.handOver({ id, held: await held(holder, "Day's food"), toId: ids.Bramble });
      const { quantity } = (await carrier('Bramble')).things.find(({ name }) => name === "Day's food");
      await fall('Bramble', { dead: true, gear: 'stay' }, { handOvers });
      expect((await manifest()).food.rations).toBe(56 - quantity);
      await pass();
      expect((await carrier('Bramble')).things).toEqual([]);
      expect(await stockOf("Day's food")).toMatchObject({ cached: quantity, away: 56 - quantity - 8 });
    },
  );

  test('a bearer cannot mount', async () => {
    const { api, id, ids, fall } = await underWay();
    await fall('Ysolde', { bearerIds: [ids.Wulfric] });
    await expect(
      api.expeditions.giveOrders({ id, characterId: ids.Wulfric, orders: { mountId: ids.Bramble } }),
    ).rejects.toThrow('Wulfric is carrying Ysolde');
  });

  test('nothing is handed to a corpse or to another group', async () => {
    const { api, id, ids, fall, held } = await underWay();
    await fall('Piers', { dead: true });
    await api.road.split({ id, characterIds: [ids.Ysolde] });
    const axe = await held('Wulfric', 'Pole axe');
    await expect(api.road.handOver({ id, held: axe, toId: ids.Piers })).rejects.toThrow('Piers is dead');
    await expect(api.road.handOver({ id, held: axe, toId: ids.Ysolde })).rejects.toThrow('another group');
  });

  test('a cart with no team takes neither things nor a body, and gives up those it had', async () => {
    let cartId = 0;
    const { api, id, ids, fall, held, carrier, record } = await underWay({}, async ({ api, id, ids }) => {
      const enrol = async (facts) =>
        (await api.roster.add({ character: characterFacts(facts), gear: [] })).id;
      cartId = await enrol({ name: 'The cart', role: 'cart', strength: 0 });
      const dobbin = await enrol({ name: 'Dobbin', role: 'beast', strength: 4, fourFooted: true });
      await api.expeditions.changeParty({ id, join: [cartId, dobbin] });
      for (const characterId of [dobbin, ids.Bramble, ids.Piers])
        await api.expeditions.giveOrders({ id, characterId, orders: { cartId } });
    });
    await fall('Ysolde', { bearerIds: [cartId] });
    await api.road.handOver({ id, held: await held('Wulfric', 'Pole axe'), toId: cartId });
    await api.expeditions.giveOrders({ id, characterId: ids.Bramble, orders: { cartId: null } });
    expect((await carrier('Ysolde')).bearerIds).toEqual([]);
    await expect(fall('Ysolde', { bearerIds: [cartId] })).rejects.toThrow('needs 1 more beast');
    await expect(api.road.handOver({ id, held: await held('Piers', 'Axe'), toId: cartId })).rejects.toThrow(
      'needs 1 more beast',
    );
    await record({ kind: 'repack', group: 0 });
    expect((await carrier('The cart')).things).toEqual([]);
  });

  test("abandoning the packs spares a fallen grog's arms, whose pack was one line", async () => {
    const { api, id, ids, fall, count, propose } = await underWay({ days: 3 });
    await api.road.setPacks({ id, down: true });
    const { packs, handOvers } = await propose({
      kind: 'fall',
      characterId: ids.Piers,
      dead: false,
      bearerIds: [],
      gear: 'share',
    });
    expect([packs.summary, handOvers.join().includes('Hawser')]).toEqual([
      "Piers's pack is shared out",
      false,
    ]);
    await fall('Piers', { bearerIds: [ids.Bramble] });
    await api.road.abandonPacks({ id, cache: false });
    expect([await count('Axe'), await count('Full metal scale armor')]).toEqual([4, 5]);
  });
});

test('a rider still wears what was marked as worn, and the mount bears it', async () => {
  const { api, id, ids, manifest, carrier } = await barrow();
  const { itemId, carriers } = (await manifest()).shared.find(({ name }) => name === 'Wood axe');
  await api.expeditions.pin({
    id,
    itemId,
    fromId: carriers[0].id,
    toId: ids.Aldith,
    quantity: 1,
    worn: true,
  });
  await api.expeditions.giveOrders({ id, characterId: ids.Aldith, orders: { mountId: ids.Bramble } });
  expect((await carrier('Aldith')).things).toContainEqual(
    expect.objectContaining({ name: 'Wood axe', place: 'worn' }),
  );
  expect((await manifest()).shared.find(({ name }) => name === 'Wood axe').quantity).toBe(1);
});

test('packs come up when a day passes, and each group keeps to its own rations', async () => {
  const { api, id, ids, pass, manifest } = await underWay();
  await api.road.split({ id, characterIds: [ids.Piers, ids.Wulfric] });
  await api.road.setRations({ id, group: 1, rations: 'half' });
  await api.road.setPacks({ id, down: true });
  const food = async () => (await api.road.view({ id })).groups.map((group) => group.food.rations);
  const [main, apart] = await food();
  await pass();
  await pass();
  expect(await food()).toEqual([main - 12, apart - 2]);
  expect((await manifest()).carriers.filter(({ packsDown }) => packsDown)).toEqual([]);
});
