import { expect, test } from 'vitest';
import { characterFacts } from '#shared/characters/character.ts';
import { barrow, PARTY } from '../support/barrow.ts';

async function party({ cart = false, away = true } = {}) {
  const covenant = await barrow();
  const { api, id, ids } = covenant;
  if (cart) {
    const add = async (facts) => (await api.roster.add({ character: characterFacts(facts), gear: [] })).id;
    const cartId = await add({ name: 'Cart', role: 'cart', strength: 0 });
    const oxen = [
      await add({ name: 'Ox', role: 'beast', strength: 5 }),
      await add({ name: 'Ass', role: 'beast', strength: 3 }),
    ];
    await api.expeditions.changeParty({ id, join: [cartId, ...oxen] });
    for (const characterId of [...oxen, ids.Wulfric])
      await api.expeditions.giveOrders({ id, characterId, orders: { cartId } });
  }
  if (away) await covenant.depart();
  return {
    ...covenant,
    type: (text) => api.search.run({ text }),
    group: async () => (await api.road.view({ id })).groups[0],
    health: async (name) => (await api.health.of({ id: ids[name] })).character,
    story: async () =>
      (await api.chronicle.page({})).seasons.flatMap(({ lines }) => lines.map(({ text }) => text)),
  };
}
const levelsOf = ({ wounds }) => wounds.map(({ level }) => level);

test('typed lines wound and tire, and come off Init, Attack and Defense alone', async () => {
  const { api, id, type } = await party();
  await api.road.setPacks({ id, down: true });
  await type('Piers 12; piers tires 2');
  const { line, soak } = (await api.road.fight({ id })).find(({ name }) => name === 'Piers');
  // The standard soldier has 0, +12, +11, +7 and Soak +8; Heavy is −5 and Weary −1.
  expect([line.init, line.attack, line.defense, line.damage, soak].map(({ value }) => value)).toEqual([
    -6, 6, 5, 7, 8,
  ]);
});

test('a name that ends in a number is searched for, and wounds nobody', async () => {
  const { api, ids, type, health } = await party({ away: false });
  await api.roster.clone({ id: ids.Piers, count: 1 });
  await expect(type('Piers 2')).rejects.toThrow('not a line');
  expect((await type('Piers 2 7')).label).toBe('Piers 2 takes a Medium wound, 7 past Soak');
  expect((await health('Piers')).wounds).toEqual([]);
});

test('the advice puts a wounded grog in the cart, where its pace holds', async () => {
  const { api, id, type, group, carrier } = await party({ cart: true });
  await type('Piers heavy');
  const [{ action, effect, remedy }] = (await group()).advice;
  expect(`${action}: ${effect}`).toBe('Put Piers in the cart: 15 miles a day, from 7½');
  await api.road.record({ id, event: { ...remedy, group: 0 } });
  expect([(await group()).pace.value, (await group()).advice]).toEqual([15, []]);
  await type('Ox incapacitated');
  expect((await carrier('Piers')).mountId).toBe(null);
});

test('a draft gives the wounded no share unless ordered, and advises a seat or staying at home', async () => {
  const { api, id, ids, type, carrier } = await party({ cart: true, away: false });
  await type('Piers medium');
  expect((await carrier('Piers')).things.filter(({ place }) => place === 'share')).toEqual([]);
  const advice = await api.expeditions.advice({ id });
  expect(advice.slice(0, 2).map(({ action }) => action)).toEqual([
    'Put Piers in the cart',
    'Leave Piers at home',
  ]);
  await api.expeditions.giveOrders({ id, characterId: ids.Piers, orders: { sharesHurt: true } });
  expect((await carrier('Piers')).shares).toBe(true);
});

test('at −6 nobody travels until carried; the incapacitated fall; and a mistake leaves no trace', async () => {
  const { api, id, ids, type, group, carrier, story } = await party();
  await type('Piers heavy; Piers light');
  expect((await group()).pace.value).toBe(0);
  const fall = { kind: 'fall', characterId: ids.Piers, dead: false, bearerIds: [ids.Bramble], gear: 'share' };
  await api.road.record({ id, event: fall });
  expect((await group()).pace.value).toBe(15);
  await type('Ysolde incapacitated');
  expect((await carrier('Ysolde')).state).toBe('fallen');
  await api.health.correct({ id: ids.Ysolde, index: 0, level: 'light' });
  expect((await carrier('Ysolde')).state).toBe('well');
  expect((await story()).filter((line) => line.startsWith('Ysolde'))).toEqual(['Ysolde took a Light wound']);
});

test('keeping up calls for a roll each day, which takes a typed die', async () => {
  const { api, id, ids, type, group, health } = await party();
  await type('Piers medium');
  await api.expeditions.giveOrders({ id, characterId: ids.Piers, orders: { keepsUp: true } });
  expect((await group()).pace.value).toBe(15);
  const [{ rolls }] = await api.road.rollsDue({ id, days: 1, seed: 1 });
  await api.road.passDays({ id, days: 1, seed: 1, dice: { [rolls[0].name]: 'botch' } });
  expect(levelsOf(await health('Piers'))).toEqual(['heavy']);
});

test('the healthy and fed roll nothing, hurrying costs a level, and a night gives it back', async () => {
  const { api, id, health } = await party();
  expect((await api.road.passDays({ id, days: 2, going: 'hurry' })).rolls).toEqual([]);
  expect((await health('Piers')).fatigue).toEqual({ short: 0, long: 1 });
  await api.road.passDays({ id, days: 1 });
  expect((await health('Piers')).fatigue).toEqual({ short: 0, long: 0 });
});

test('thirst brings all to death’s door, and nobody dies until it is confirmed', async () => {
  const { api, id, ids, manifest, health } = await party();
  await api.road.passDays({ id, days: 60, dry: true, seed: 1 });
  const people = (await manifest()).carriers.filter(({ role }) => role !== 'beast');
  expect(people.map(({ state, wounds }) => [state, wounds[0].mortal])).toEqual(
    PARTY.slice(1).map(() => ['fallen', true]),
  );
  await api.health.settleDeath({ id: ids.Piers, dies: true });
  expect((await health('Piers')).status).toBe('dead');
});

test('a death in the season’s rolls waits, season after season, for the storyguide', async () => {
  const { api, ids, type, health } = await party({ away: false });
  await type('Piers incapacitated');
  const key = `recovery ${ids.Piers}`;
  await api.seasons.close({ seed: 1, changes: { [key]: { typed: { 'wound 0 1': 'botch' } } } });
  await api.seasons.close({ seed: 2 });
  expect(await health('Piers')).toMatchObject({ status: 'active', wounds: [{ level: 'incapacitating' }] });
  await api.seasons.close({ seed: 3, changes: { [key]: { typed: { 'The death': 'dies' } } } });
  expect((await health('Piers')).status).toBe('dead');
});

test('aging is rolled in Winter from 35, is written in the chronicle, and remembers a Longevity Ritual', async () => {
  const { api, ids, story } = await party({ away: false });
  for (const [name, id] of Object.entries(ids))
    await api.roster.edit({ id, changes: { birthYear: name === 'Aldith' ? 1220 - 35 : 1220 - 34 } });
  for (const seed of [1, 2, 3]) await api.seasons.close({ seed });
  const typed = { Die: '14', 'Longevity Ritual': '3' };
  await api.seasons.close({ seed: 4, changes: { [`aging ${ids.Aldith}`]: { typed } } });
  // 14 + 4 for her age − 1 for a magus of a Spring covenant − 3.
  expect((await story()).filter((line) => line.includes('aging'))).toEqual([
    'Aldith, at 35, rolled for aging: an Aging Point in Quickness',
  ]);
  for (const seed of [1, 2, 3]) await api.seasons.close({ seed });
  const { fields } = (await api.seasons.checklist({ seed: 4 })).lines.find(({ title }) => title === 'Aldith');
  expect(fields.at(-1).proposed).toBe('3');
});
