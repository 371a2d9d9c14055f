import { expect, test } from 'vitest';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { gameDate } from '#shared/covenant/calendar.ts';
import { newCovenant } from '../support/covenant.ts';

async function afterATrip() {
  const covenant = newCovenant();
  const { api } = covenant;
  const party = [];
  for (const name of ['Wat', 'Hob', 'Grim'])
    party.push(
      (
        await api.roster.add({
          ...TEMPLATES[0],
          character: { ...TEMPLATES[0].character, name, birthYear: 1190 },
        })
      ).id,
    );
  await api.covenant.changeSettings({ date: gameDate(1220, 1) });
  const { id } = await api.expeditions.create({
    name: 'The barrow',
    destination: 'Thornhope',
    days: 2,
    party,
  });
  await api.expeditions.depart({ id, whenShort: 'acquire' });
  await api.road.passDays({ id, days: 2, rations: 'full' });
  const found = ['8 pawns of Corpus', '£2 in silver', 'a crown of night, 1 lb'].map((line) => ({ line }));
  await api.expeditions.comeHome({
    id,
    exceptions: [],
    found,
    dead: [{ characterId: party[2], gear: 'recovered' }],
  });
  const story = async (secret = false) =>
    (await api.chronicle.page({})).seasons.flatMap(({ lines }) =>
      lines.filter((line) => line.secret === secret).map(({ text }) => text),
    );
  return { ...covenant, story };
}

test('the chronicle tells a trip, its finds and its dead, and none of its baggage', async () => {
  const { api, story } = await afterATrip();
  expect(await story()).toEqual([
    'The barrow set out for Thornhope: 3 grogs',
    'Grim died on The barrow',
    expect.stringMatching(
      /^Found on The barrow: (?=.*8 pawns of Corpus vis)(?=.*£2 in silver)(?=.*Crown of night)/,
    ),
    'The barrow came home after 2 days',
    'Wat, Hob and Grim joined the covenant',
  ]);
  expect(await api.chronicle.dead()).toMatchObject([
    { name: 'Grim', date: gameDate(1220, 1), age: 30, expedition: 'The barrow' },
  ]);
});

test.each([
  [{ secret: true }, /^(?!.*(Crown|circlet))/],
  [{ unidentifiedAs: 'A black circlet' }, /A black circlet/],
])('a find that is %o has its true name only in a secret line', async (changes, players) => {
  const { api, story, itemId } = await afterATrip();
  await api.armory.editItem({ id: await itemId('Crown of night'), changes });
  await api.search.run({ text: 'lend crown of night to Durenmar' });
  expect((await story()).join()).toMatch(players);
  expect((await story()).join()).not.toContain('Crown');
  expect(await story(true)).toEqual([
    'Found on The barrow: Crown of night',
    'Lent Crown of night to Durenmar until Summer 1221',
  ]);
});

test("the storyguide's own lines can be dated, reworded and struck out, and no other event can", async () => {
  const { api, story } = await afterATrip();
  await api.search.run({ text: 'secret: the abbot is a diabolist' });
  await api.chronicle.saveNote({ text: 'The founders came', secret: false, date: gameDate(1190, 0) });
  expect(await story(true)).toEqual(['the abbot is a diabolist']);
  const { cursor, seasons } = await api.chronicle.page({});
  const [{ id }] = (await api.chronicle.page({ cursor })).seasons[0].lines;
  await api.chronicle.saveNote({
    id,
    text: 'The founders came by boat',
    secret: false,
    date: gameDate(1220, 0),
  });
  expect(await story()).toContain('The founders came by boat');
  await api.chronicle.removeNote({ id });
  expect((await story()).join()).not.toContain('founders');
  await expect(api.chronicle.removeNote({ id: seasons[0].lines[0].id })).rejects.toThrow('no longer');
});

test('the overview of a covenant that only packs has no vis or accounts, and then shows what it finds', async () => {
  expect(await newCovenant().api.overview.read()).toMatchObject({
    vis: null,
    silver: null,
    trips: [],
    due: [],
    short: [],
  });
  const { api } = await afterATrip();
  await api.search.run({ text: 'borrow a saw from the abbot until summer' });
  const { vis, silver, due, counts } = await api.overview.read();
  expect(vis.filter(({ pawns }) => pawns > 0)).toEqual([{ art: 'Corpus', pawns: 8 }]);
  expect(silver).toMatchObject({ treasury: 480, balance: null });
  expect(due).toMatchObject([{ title: 'Saw', detail: 'Due back to the abbot' }]);
  expect(counts.people).toBe(2);
});
