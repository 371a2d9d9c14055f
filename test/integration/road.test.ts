import { expect, test } from 'vitest';
import { characterFacts } from '#shared/characters/character.ts';
import { barrow, LOAD } from '../support/barrow.ts';

async function underWay(options?) {
  const covenant = await barrow(options);
  await covenant.depart();
  const { api, id } = covenant;
  const count = async (name, place?) =>
    (await covenant.manifest()).carriers
      .flatMap(({ things }) => things)
      .reduce(
        (total, thing) =>
          total + (thing.name === name && (!place || thing.place === place) ? thing.quantity : 0),
        0,
      );
  return {
    ...covenant,
    count,
    pass: (more) => api.road.passDays({ id, days: 1, rations: 'full', ...more }),
    record: (event) => api.road.record({ id, event }),
  };
}

test('shared food is eaten before the packs, from the worst laden first', async () => {
  const { api, id, ids, pass, count, held, carrier } = await underWay();
  await api.road.handOver({ id, held: await held('Bramble', "Day's food", 8), toId: ids['Old Hamo'] });
  expect((await carrier('Old Hamo')).marching.encumbrance).toBe(5);
  await pass({});
  expect([await count("Day's food", 'share'), await count("Day's food", 'pack')]).toEqual([38 - 8, 18]);
  expect((await carrier('Old Hamo')).marching.encumbrance).toBe(4);
});

test('half rations make one day last two, and foraged food is eaten first', async () => {
  const { pass, count } = await underWay();
  await pass({ rations: 'half' });
  await pass({ rations: 'half' });
  expect(await count("Day's food")).toBe(56 - 8);
  await pass({ foraged: { 0: 11 } });
  expect(await count("Day's food")).toBe(56 - 8 + 3);
});

test('when the food is gone they go hungry, and the trip grows longer', async () => {
  const { pass, manifest } = await underWay({ days: 3 });
  await pass({ days: 5 });
  const { carriers, days, food } = await manifest();
  expect([days, food.rations]).toEqual([5, 0]);
  expect(carriers.filter(({ role }) => role !== 'beast').map(({ hungryDays }) => hungryDays)).toEqual(
    Array(8).fill(2),
  );
});

test('two bearers take half a body each, with the gear that stays on it', async () => {
  const { api, id, ids, carrier } = await underWay();
  const before = await Promise.all(
    ['Wulfric', 'Ælfgar', 'Ysolde'].map(async (name) => (await carrier(name)).marching.load),
  );
  await api.road.record({
    id,
    handOvers: false,
    event: {
      kind: 'fall',
      characterId: ids.Ysolde,
      dead: false,
      bearerIds: [ids.Wulfric, ids.Ælfgar],
      gear: 'stay',
    },
  });
  const half = (21 * LOAD + before[2]) / 2;
  expect([(await carrier('Wulfric')).marching.load, (await carrier('Ælfgar')).marching.load]).toEqual([
    before[0] + half,
    before[1] + half,
  ]);
  expect((await carrier('Wulfric')).unladen.load).toBe(9 * LOAD);
});

test('nobody carries themselves, directly or through another', async () => {
  const { ids, record, carrier } = await underWay();
  const fall = (who, bearer) =>
    record({ kind: 'fall', characterId: ids[who], dead: false, bearerIds: [ids[bearer]], gear: 'stay' });
  await expect(fall('Piers', 'Piers')).rejects.toThrow('Piers cannot carry Piers');
  await fall('Piers', 'Wulfric');
  await expect(fall('Wulfric', 'Piers')).rejects.toThrow('Piers cannot carry Wulfric');
  await fall('Wulfric', 'Bramble');
  expect((await carrier('Piers')).bearerIds).toEqual([]);
});

test("sharing out a fallen grog's gear leaves the pouch alone", async () => {
  const covenant = await barrow();
  const { api, id, ids, carrier } = covenant;
  await api.roster.equip({ id: ids.Piers, thing: { line: 'lucky dice, 2 oz' }, place: 'pouch' });
  await covenant.depart();
  await api.road.record({
    id,
    event: { kind: 'fall', characterId: ids.Piers, dead: true, bearerIds: [], gear: 'share' },
  });
  expect((await carrier('Piers')).things.map(({ name }) => name)).toEqual(['Lucky dice']);
});

test('a proposal changes nothing, and accepting it does what it said', async () => {
  const { api, id, ids, tables, record, carrier } = await underWay();
  const death = { kind: 'fall', characterId: ids.Bramble, dead: true, bearerIds: [], gear: 'share' };
  const before = tables();
  const { changes, handOvers, left } = await api.road.propose({ id, event: death });
  expect(tables()).toEqual(before);
  expect(left).toEqual([]);
  expect(handOvers.filter((line) => / from Bramble$/.test(line)).length).toBeGreaterThan(0);
  await record(death);
  expect(changes.length).toBeGreaterThan(0);
  for (const { name, to } of changes) expect((await carrier(name)).marching.encumbrance).toBe(to);
});

test('of 3,000 ingots the shares and the cache make 3,000, and the cache can be fetched', async () => {
  const { api, record, count, stockOf, pass } = await underWay();
  await record({ kind: 'loot', line: '3000 ingots 1 lb each', group: 0 });
  // The party can take 658 lb beyond its own gear and has 167.75 already; a plan may leave a pound more than it must.
  const carried = await count('Ingot');
  expect(carried).toBeGreaterThanOrEqual(489);
  expect(await stockOf('Ingot')).toMatchObject({ away: carried, cached: 3000 - carried });
  expect(await count("Day's food")).toBe(56);
  await pass({ days: 2 });
  await record({ kind: 'fetch', cacheId: (await api.armory.stores()).at(-1).id, group: 0 });
  const { away, cached } = await stockOf('Ingot');
  expect([away + cached, away >= carried + 31]).toEqual([3000, true]);
});

test('the storyguide may overload anyone, and is warned', async () => {
  const { api, id, ids, held, carrier } = await underWay();
  await api.road.handOver({ id, held: await held('Piers', 'Full metal scale armor'), toId: ids['Old Hamo'] });
  expect((await carrier('Old Hamo')).warnings[0]).toMatch(/Old Hamo is 4\d[\d.]* lb past the carry limit/);
});

test('a borrowed bow keeps its rating, and goes back to its archer at home', async () => {
  const { api, id, ids, held } = await underWay();
  await api.road.handOver({
    id,
    held: await held('Ysolde', 'Short bow (Str 0)'),
    toId: ids.Wulfric,
    worn: true,
  });
  expect(
    (await api.expeditions.combatProfile({ id, characterId: ids.Wulfric })).marching.find(
      ({ range }) => range,
    ).damage.value,
  ).toBe(6);
  await api.expeditions.comeHome({ id, exceptions: [], found: [], dead: [] });
  expect((await api.roster.sheet({ id: ids.Ysolde })).things.map(({ name }) => name)).toContain(
    'Short bow (Str 0)',
  );
});

test('a split party eats apart, and a mount goes with its rider', async () => {
  const { api, id, ids, pass } = await underWay();
  await api.expeditions.giveOrders({ id, characterId: ids.Aldith, orders: { mountId: ids.Bramble } });
  await api.road.split({ id, characterIds: [ids.Aldith] });
  const [main, apart] = (await api.road.view({ id })).groups;
  await pass({});
  const after = await api.road.view({ id });
  expect(after.manifest.carriers.filter(({ group }) => group === 1).map(({ name }) => name)).toEqual([
    'Bramble',
    'Aldith',
  ]);
  expect(after.groups.map(({ food }) => food.rations)).toEqual([
    main.food.rations - 7,
    apart.food.rations - 1,
  ]);
});

test('what happens on the road makes a new revision, and leaves the first as it was', async () => {
  const { api, id, pass } = await underWay();
  await pass({});
  expect(await api.expeditions.manifest({ id, current: true })).toMatchObject({
    revision: 2,
    food: { rations: 48 },
  });
  expect(await api.expeditions.manifest({ id })).toMatchObject({ revision: 1, food: { rations: 56 } });
});

const placesOf = ({ things }) =>
  things.filter(({ shared }) => !shared).map(({ name, place, quantity }) => [name, place, quantity]);

test('hidden packs and a cached weapon come back to their own places, and count as neither found nor cached', async () => {
  const { api, id, record, carrier, held } = await underWay();
  const before = placesOf(await carrier('Wulfric'));
  await api.road.cache({ id, held: [await held('Wulfric', 'Pole axe')] });
  await api.road.setPacks({ id, down: true });
  await api.road.abandonPacks({ id, cache: true });
  for (const { id: cacheId } of (await api.armory.stores()).slice(1))
    await record({ kind: 'fetch', cacheId, group: 0 });
  expect(placesOf(await carrier('Wulfric'))).toEqual(before);
  const { account } = await api.expeditions.homecoming({ id });
  expect(account.filter(({ found, cached }) => found + cached > 0)).toEqual([]);
});

test('a grog who gets up has arms and pack back', async () => {
  const { ids, record, carrier } = await underWay();
  const before = placesOf(await carrier('Piers'));
  await record({
    kind: 'fall',
    characterId: ids.Piers,
    dead: false,
    bearerIds: [ids.Bramble],
    gear: 'share',
  });
  expect((await carrier('Piers')).things).toEqual([]);
  await record({ kind: 'rise', characterId: ids.Piers });
  expect(placesOf(await carrier('Piers'))).toEqual(before);
});

test('one day on half rations saves half a day, which is eaten the next', async () => {
  const { pass, manifest } = await underWay();
  await pass({ rations: 'half' });
  expect((await manifest()).food.rations).toBe(56 - 4);
  await pass({});
  expect((await manifest()).food.rations).toBe(56 - 4 - 8);
});

test('a magus alone picks things up; looted food is rations; a small odd weight is not rounded', async () => {
  const { api, id, ids, record, carrier } = await underWay();
  await api.road.split({ id, characterIds: [ids.Corvus] });
  for (const line of ['20 lb food', '1.5 lb pepper']) await record({ kind: 'loot', line, group: 1 });
  expect((await carrier('Corvus')).things.filter(({ shared }) => shared)).toMatchObject([
    { name: "Day's food", quantity: 10 },
    { name: 'Pepper', quantity: 1, weight: 18_000 },
  ]);
});

test('when a bearer dies, the table says that nobody carries the fallen', async () => {
  const { api, id, ids, record, carrier } = await underWay();
  await record({
    kind: 'fall',
    characterId: ids.Ysolde,
    dead: false,
    bearerIds: [ids.Bramble],
    gear: 'share',
  });
  expect((await carrier('Ysolde')).warnings).toEqual([]);
  const death = { kind: 'fall', characterId: ids.Bramble, dead: true, bearerIds: [], gear: 'share' };
  expect((await api.road.propose({ id, event: death })).warnings).toContain(
    'Ysolde has fallen, and nobody is carrying them.',
  );
});

test("arms that went into a cache by way of a comrade's share come back to their wearer", async () => {
  const { api, id, ids, record, manifest, carrier } = await underWay();
  const worn = async () =>
    (await carrier('Piers')).things.filter(({ place }) => place === 'worn').map(({ name }) => name);
  const arms = await worn();
  await record({ kind: 'fall', characterId: ids.Piers, dead: false, bearerIds: [], gear: 'share' });
  const held = (await manifest()).carriers.flatMap(({ id: characterId, things }) =>
    things
      .filter(({ name, place }) => place === 'share' && arms.includes(name))
      .map((thing) => ({ ...thing, characterId })),
  );
  await api.road.cache({ id, held, name: 'The oak' });
  await record({ kind: 'rise', characterId: ids.Piers });
  expect(await worn()).toEqual([]);
  expect((await api.road.view({ id })).cached.map(({ name }) => name).sort()).toEqual(arms.toSorted());
  await record({ kind: 'fetch', cacheId: (await api.armory.stores()).at(-1).id, group: 0 });
  expect(await worn()).toEqual(arms);
});

test('hidden packs are one line when they are fetched', async () => {
  const { api, id, record, count } = await underWay();
  await api.road.setPacks({ id, down: true });
  await api.road.abandonPacks({ id, cache: true });
  const fetch = { kind: 'fetch', cacheId: (await api.armory.stores()).at(-1).id, group: 0 };
  const { left, packs } = await api.road.propose({ id, event: fetch });
  expect([left, packs.summary, packs.handOvers.length]).toEqual([[], '6 packs are taken up again', 6]);
  await record(fetch);
  expect(await count('Woolen blanket', 'pack')).toBe(6);
});

test('water and fodder are counted in days, if they were taken', async () => {
  const { api, id, depart } = await barrow({ days: 2 });
  await api.expeditions.edit({ id, changes: { water: true } });
  await depart();
  await api.road.passDays({ id, days: 1, rations: 'full' });
  expect((await api.road.view({ id })).groups).toMatchObject([{ water: 1, fodder: null }]);
});

test('when one of a team dies, the other comes out of harness and takes a load', async () => {
  const { api, id, ids, depart, carrier } = await barrow();
  const enrol = async (facts) => (await api.roster.add({ character: characterFacts(facts), gear: [] })).id;
  const cartId = await enrol({ name: 'The cart', role: 'cart', strength: 0 });
  const dobbin = await enrol({ name: 'Dobbin', role: 'beast', strength: 4, fourFooted: true });
  await api.expeditions.changeParty({ id, join: [cartId, dobbin] });
  for (const characterId of [dobbin, ids.Bramble, ids.Piers])
    await api.expeditions.giveOrders({ id, characterId, orders: { cartId } });
  await depart();
  await api.road.record({
    id,
    event: { kind: 'fall', characterId: ids.Bramble, dead: true, bearerIds: [], gear: 'share' },
  });
  const { cartId: hitched, marching } = await carrier('Dobbin');
  expect(hitched).toBeNull();
  expect(marching.load).toBeGreaterThan(10 * LOAD);
});

test.each([
  ['300 silver pennies', 'Silver penny', 300],
  ['£5 in silver', 'Silver penny', 1200],
  ['£1 2s 6d', 'Silver penny', 270],
  ['12 shillings', 'Silver penny', 144],
  ['ten shillings 6 pence', 'Silver penny', 126],
  ["40 days' food", "Day's food", 56 + 40],
  ['4 days of rations', "Day's food", 56 + 4],
])('loot of “%s” needs no weight', async (line, name, quantity) => {
  const { record, count } = await underWay();
  await record({ kind: 'loot', line, group: 0 });
  expect(await count(name)).toBe(quantity);
});

test('loot that is half named is answered with the items it might be', async () => {
  const { record } = await underWay();
  await expect(record({ kind: 'loot', line: 'a sword', group: 0 })).rejects.toThrow('“Long sword”');
  await expect(record({ kind: 'loot', line: '0 lb silver', group: 0 })).rejects.toThrow('Say how much');
});

test('looted food that the trip does not need displaces none of the kit', async () => {
  const { api, id } = await underWay();
  const { left } = await api.road.propose({ id, event: { kind: 'loot', line: '600 lb food', group: 0 } });
  expect(left).toEqual([expect.stringMatching(/^Day's food/)]);
});

test('a pack that lies in a cache is not made good out of the shares as well', async () => {
  const { api, id, ids, record, carrier } = await underWay();
  const pack = async () => (await carrier('Piers')).things.filter(({ place }) => place === 'pack');
  const before = await pack();
  await api.road.setPacks({ id, down: true, characterIds: [ids.Piers] });
  await api.road.abandonPacks({ id, cache: true });
  await record({ kind: 'fall', characterId: ids.Piers, dead: false, bearerIds: [], gear: 'stay' });
  await record({ kind: 'rise', characterId: ids.Piers });
  expect(await pack()).toEqual([]);
  await record({ kind: 'fetch', cacheId: (await api.armory.stores()).at(-1).id, group: 0 });
  expect(await pack()).toEqual(before);
});

test('an axe comes out of a cache to the one who left it there', async () => {
  const { api, id, record, held, carrier } = await underWay();
  const hasAxe = async (who) => (await carrier(who)).things.some(({ name }) => name === 'Axe');
  await api.road.cache({ id, held: [await held('Old Hamo', 'Axe')], name: 'Far' });
  await api.road.cache({ id, held: [await held('Ælfgar', 'Axe')], name: 'Near' });
  await record({ kind: 'fetch', cacheId: (await api.armory.stores()).at(-1).id, group: 0 });
  expect([await hasAxe('Old Hamo'), await hasAxe('Ælfgar')]).toEqual([false, true]);
});
