import { expect, test } from 'vitest';
import { setHealth } from '#electron/store/characters.ts';
import { todayOn } from '#electron/store/whereabouts.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { gameDate } from '#shared/covenant/calendar.ts';
import { bookText } from '#shared/items/magic.ts';
import { pounds } from '#shared/money/money.ts';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { newCovenant } from '../support/covenant.ts';
import { gregis } from '../support/gregis.ts';

const [SPRING, AUTUMN, WINTER] = [0, 2, 3].map((season) => gameDate(1220, season));
const skills = (scores) =>
  Object.entries(scores).map(([name, score]) => ({ name, score, specialty: '', puissant: false }));

async function withMagi() {
  const covenant = newCovenant();
  const { api } = covenant;
  const enrol = async (name, role, more) =>
    (await api.roster.add({ character: characterFacts({ name, role, strength: 0, ...more }), gear: [] })).id;
  const shelve = async (name, ...texts) =>
    (
      await api.library.add({
        volume: { name, texts: texts.map(bookText), weight: null, notes: '', secret: false, precious: false },
      })
    ).id;
  return {
    ...covenant,
    enrol,
    shelve,
    mari: await enrol('Mari', 'magus', { arts: { Imaginem: 4, Vim: 11, Creo: 20 } }),
    darius: await enrol('Darius of Flambeau', 'magus'),
    odo: await enrol('Odo', 'grog', {
      abilities: skills({ Latin: 4, 'Magic Theory': 1, 'Profession: Scribe': 3 }),
    }),
    mirrors: await shelve('Mirrors', { type: 'summa', subject: 'Imaginem', level: 16, quality: 15 }),
    letter: await shelve('A letter', { type: 'tractatus', subject: 'Creo', quality: 10 }),
    type: async (text) => (await api.search.run({ text })).labels,
    close: async (changes?) => (await api.seasons.close({ seed: 1, changes })).lines,
    async cells(name, year = 1220) {
      const { cells } = (await api.seasons.grid({ year })).find((row) => row.name.startsWith(name));
      return [0, 1, 2, 3].map((season) => cells[season] ?? { text: '', clashes: [], trips: [] });
    },
    async pawns(art, purse) {
      return (await api.vis.lots({ art, purse })).reduce((all, lot) => all + lot.quantity, 0);
    },
  };
}
const texts = (cells) => cells.map(({ text }) => text);

test('someone who only packs for trips is asked nothing, all year', async () => {
  const { api, close } = await withMagi();
  for (let season = 0; season < 4; season++)
    expect([await api.seasons.due(), await close()]).toEqual([[], []]);
  expect((await api.covenant.status()).open.settings.date).toBe(gameDate(1221, 0));
  expect(JSON.stringify(await api.chronicle.page({}))).not.toContain('closed');
});

test.each([
  ['Mari, Summer: reads Imaginem summa', 'Mari, Summer 1220: reads Mirrors'],
  ['mari (autumn 1221) - Reading the summa on Imaginem.', 'Mari, Autumn 1221: reads Mirrors'],
  ['Winter, Darius: studies Mirrors', 'Darius of Flambeau, Winter 1220: reads Mirrors'],
  ['Mari reads "A letter"', 'Mari, Spring 1220: reads A letter'],
  ['Mari, Fall: studies Vim from vis', 'Mari, Autumn 1220: studies Vim from vis'],
  [
    "Mari, Spring: studies Cr from the covenant's vis",
    'Mari, Spring 1220: studies Creo from the covenant’s vis',
  ],
  ['Mari, Spring: distills vis, Lab Total 27', 'Mari, Spring 1220: extracts vis'],
  ['Odo, Summer: copies Mirrors quickly', 'Odo copies Mirrors quickly, to be done in Summer 1220'],
  ['Odo, Summer: travels to Ely', 'Odo, Summer 1220: travels to Ely'],
  ['Odo, Summer: recovers', 'Odo, Summer 1220: mends'],
  ['Odo, Summer: mends the roof', 'Odo, Summer 1220: mends the roof'],
  ['Mari, Summer: studies the stars', 'Mari, Summer 1220: studies the stars'],
  ['Odo, Summer: reads Mirrors', 'Odo, Summer 1220: reads Mirrors (Odo is no magus)'],
])('“%s”', async (line, label) => expect(await (await withMagi()).type(line)).toEqual([label]));

test.each([
  ['Mary, Summer: reads Mirrors', 'Nobody in service is called “Mary”'],
  ['Mari, Summer: reads Ignem summa', 'no text called “Ignem summa”'],
  ['Mari, Summer: studies Vim', 'Say how'],
  ['Mari, Summer: studies Vym from vis', '“Vym” is not an Art'],
  ['Odo, Summer: extracts vis', 'Odo is no magus'],
  ['Mari, Winter 1219: mends', 'Winter 1219 is closed'],
  ['Mari, Winter 1300: mends', '25 years ahead'],
])('“%s” is refused, and so are the lines beside it', async (line, why) => {
  const { type, tables } = await withMagi();
  const before = tables();
  await expect(type(`Mari, Spring: reads Mirrors\n${line}`)).rejects.toThrow(why);
  expect(tables()).toEqual(before);
});

test('a season of harvest, extraction, study and reading is done as shown, and undone exactly', async () => {
  const { api, type, mari, darius, letter, pawns, tables, enrol, cells } = await withMagi();
  await enrol('Tillitus', 'magus');
  await api.vis.saveSource({
    source: visSourceFacts({ name: 'The well', art: 'Creo', pawns: 4, seasons: [0] }),
  });
  await type(`Mari: studies Vim from the covenant's vis
    Darius: extracts vis for the covenant, Lab Total 31
    Tillitus: reads A letter`);
  const [before, changes] = [tables(), { 'harvest 1': { typed: { Pawns: '6' } } }];
  const shown = await api.seasons.checklist({ seed: 1, changes });
  expect(tables()).toEqual(before);
  expect((await api.overview.read()).due.map(({ key }) => key)).toEqual(shown.lines.map(({ key }) => key));
  expect((await api.seasons.close({ seed: 1, changes, date: SPRING })).lines).toEqual(shown.lines);
  // 31 ÷ 10 is 4 pawns made, and Vim 11 ÷ 5 is 3 used.
  expect([
    await pawns('Creo', 'covenant'),
    await pawns('Vim', 'covenant'),
    await pawns('Vim', mari),
    await pawns('Vim', darius),
  ]).toEqual([6, 1, 0, 0]);
  expect((await api.library.volume({ id: letter })).texts[0].readers).toMatchObject([
    { name: 'Tillitus', date: SPRING },
  ]);
  expect((await cells('Tillitus'))[0].text).toBe('Reads A letter');
  await expect(api.seasons.close({ seed: 1, date: SPRING })).rejects.toThrow('It is Summer 1220 now');
  await api.covenant.undo();
  expect(tables()).toEqual(before);
});

test('a line that cannot be done says why and blocks nothing; one that is mistyped must be mended', async () => {
  const { api, type, close, pawns, cells } = await withMagi();
  await api.vis.saveSource({
    source: visSourceFacts({ name: 'The well', art: 'Creo', pawns: 3, seasons: [0] }),
  });
  await type("Mari: studies Creo from the covenant's vis");
  await expect(close({ 'harvest 1': { typed: { Pawns: 'lots' } } })).rejects.toThrow(/^The well: /);
  expect(await close()).toMatchObject([
    { state: 'done' },
    { state: 'refused', outcome: ['The covenant has only 3 pawns of Creo to hand, not 4.'] },
  ]);
  expect([await pawns('Creo', 'covenant'), (await cells('Mari'))[0].text]).toEqual([3, '']);
});

test('study that was entered on the Vis screen is not paid for twice', async () => {
  const { api, type, close, pawns, mari } = await withMagi();
  await type('Mari gains 9 Vim\nMari: studies Vim from vis');
  await api.vis.study({ characterId: mari, art: 'Vim' });
  expect((await close())[0].outcome[0]).toContain('in the ledger already');
  expect(await pawns('Vim', mari)).toBe(6);
});

test('clashes are shown, stop a line, and can be overruled', async () => {
  const { api, type, close, cells, darius, mirrors } = await withMagi();
  await type(`Mari, Spring: reads Mirrors
    Darius, Spring: reads Mirrors
    Mari, Summer: reads A letter
    Mari, Autumn: reads A letter
    Darius, Summer: reads Mirrors`);
  const clashes = async (name) => (await cells(name)).map((cell) => cell.clashes.join());
  expect(await clashes('Mari')).toEqual(['', '', 'Mari has read it.', '']);
  expect(await clashes('Darius')).toEqual(['Mirrors is in use by Mari.', '', '', '']);
  const states = async (changes?) =>
    (await api.seasons.checklist({ seed: 1, changes })).lines.map(({ state }) => state);
  expect(await states()).toEqual(['done', 'refused']);
  expect(await states({ [`work ${darius}`]: { typed: { Overrule: 'yes' } } })).toEqual(['done', 'done']);
  await api.seasons.book({
    characterId: darius,
    date: SPRING,
    activity: (await cells('Darius'))[0].activity,
    overruled: true,
  });
  expect((await close()).map(({ state }) => state)).toEqual(['done', 'done']);
  await api.loans.lend({ itemId: mirrors, quantity: 1, to: 'Durenmar', due: AUTUMN });
  await type('Darius, Winter: reads Mirrors');
  expect(await clashes('Darius')).toEqual(['', 'Mirrors is lent to Durenmar until Autumn 1220.', '', '']);
});

test('a copy takes the free seasons, waits for a reader, and ends as a volume of the same work', async () => {
  const { api, type, close, cells, odo, mirrors, letter, mari } = await withMagi();
  await type('Mari, Summer: reads Mirrors');
  const order = { characterId: odo, itemId: mirrors, quick: false };
  expect((await api.seasons.copyists({ itemId: mirrors }))[0].name).toBe('Odo');
  // 16 points at 6 + 3 a season, with Summer lost to Mari.
  expect((await api.seasons.foreseeCopy(order)).doneIn).toBe(AUTUMN);
  await api.seasons.startCopy(order);
  await api.seasons.startCopy({ ...order, itemId: letter, quick: true });
  expect(texts(await cells('Odo'))).toEqual(['Copies Mirrors', 'Copies A letter', 'Copies Mirrors', '']);
  expect((await close())[0].outcome).toEqual(['The copy stands at 9 of 16 points.']);
  await close();
  await close();
  expect(await api.seasons.copies()).toEqual([]);
  expect(texts(await cells('Odo'))).toEqual(['Copies Mirrors', 'Copies A letter', 'Copies Mirrors', '']);
  const { volumes } = await api.library.list();
  expect(volumes.map(({ name, texts: [text] }) => [name, text.quality, text.work])).toEqual([
    ['A letter', 10, `${letter}.0`],
    ['A letter (copy)', 9, `${letter}.0`],
    ['Mirrors', 15, `${mirrors}.0`],
    ['Mirrors (copy)', 15, `${mirrors}.0`],
  ]);
  expect(JSON.stringify(await api.chronicle.page({}))).toContain('Odo finished a copy of Mirrors');
  expect(await type('Mari: reads Imaginem summa\nDarius: reads Imaginem summa')).toEqual([
    'Mari, Winter 1220: reads Mirrors',
    'Darius of Flambeau, Winter 1220: reads Mirrors (copy)',
  ]);
  expect((await api.seasons.doings())[mari]).toBe('Reads Mirrors');
});

test('a copy typed for two seasons is one copy', async () => {
  const { api, type } = await withMagi();
  await type('Odo, Summer: copies Mirrors\nOdo, Winter: copies Mirrors\nOdo, Autumn: travels');
  expect(await api.seasons.copies()).toMatchObject([{ doneIn: WINTER }]);
});

test('a corrupt copy is warned of, teaches nothing, and can be ruled sound', async () => {
  const { api, enrol, close, letter } = await withMagi();
  const order = {
    characterId: await enrol('Wat', 'grog', { abilities: skills({ Latin: 4 }) }),
    itemId: letter,
    quick: false,
  };
  expect((await api.seasons.foreseeCopy(order)).cautions).toEqual([
    'Creo tractatus would be corrupt: Wat lacks Magic Theory.',
  ]);
  await api.seasons.startCopy(order);
  const made = async () => (await api.library.list()).volumes[1];
  await close();
  expect(await made()).toMatchObject({ name: 'A letter (corrupt copy)', texts: [] });
  await api.covenant.undo();
  await close({ 'copy 1': { typed: { Corrupt: 'no' } } });
  expect(await made()).toMatchObject({ name: 'A letter (copy)', texts: [{ quality: 10 }] });
});

test('expeditions and wounds fill the grid in, and a party still away carries over', async () => {
  const { api, session, type, close, cells, enrol, mari, odo } = await withMagi();
  await type('Mari: reads Mirrors');
  session.dispatch((db) => ({ label: 'Hurt', done: setHealth(db, [odo], { wounds: [{ level: 'heavy' }] }) }));
  const { id } = await api.expeditions.create({
    name: 'The barrow',
    days: 100,
    party: [mari, await enrol('Wat', 'grog')],
  });
  expect((await cells('Mari'))[0].trips).toEqual(['To go on The barrow']);
  await api.expeditions.depart({ id, whenShort: 'acquire' });
  expect((await cells('Odo'))[0].text).toBe('Mends');
  expect((await close())[0]).toMatchObject({ state: 'refused', outcome: ['Mari is away on The barrow.'] });
  expect(todayOn(session.file.db, { id, name: 'The barrow' }).date, 'the road follows the season').toBe(
    SPRING + 1,
  );
  await api.expeditions.comeHome({ id, exceptions: [], found: [], dead: [] });
  await close();
  expect((await cells('Mari')).map(({ trips }) => trips)).toEqual([
    ['Went on The barrow'],
    ['Went on The barrow'],
    [],
    [],
  ]);
  expect((await cells('Odo'))[0].text).toBe('Mends');
});

test('Winter pays the Aegis and then the wages from its own harvest, ends loans and freezes the accounts', async () => {
  const { api, close, pawns, mari, darius, mirrors } = await withMagi();
  await api.covenant.changeSettings({ date: WINTER });
  await api.vis.saveSource({
    source: visSourceFacts({ name: 'The bell', art: 'Vim', pawns: 11, seasons: [3] }),
  });
  await api.vis.setCharter({ rule: 'shares', wage: 0, kept: 0, aegisLevel: 20 });
  await api.loans.lend({ itemId: mirrors, quantity: 1, to: 'Durenmar', due: WINTER });
  await api.treasury.saveIncome({ name: 'A mill', pence: pounds(100) });
  const lines = await close({
    accounts: { typed: { Expenditure: '30' } },
    wages: { typed: { [mari]: '1 Vi' } },
  });
  expect(lines.map(({ key, state }) => `${key} ${state}`)).toEqual(
    ['harvest 1', 'loan 1', 'aegis', 'wages', 'accounts'].map((key) => `${key} done`),
  );
  // 11, less 4 for the Aegis, is 3 each and 1 over; Mari takes only 1.
  expect([await pawns('Vim', mari), await pawns('Vim', darius), await pawns('Vim', 'covenant')]).toEqual([
    1, 3, 3,
  ]);
  expect(await api.loans.list()).toEqual([]);
  expect(await api.treasury.closedYear({ year: 1220 })).toMatchObject({
    income: pounds(100),
    treasury: pounds(70),
  });
  await expect(api.treasury.pay({ pence: 12, what: 'for ale', date: WINTER })).rejects.toThrow(
    'The accounts of 1220 are closed',
  );
  // Turning the date back does nothing twice.
  await api.covenant.changeSettings({ date: WINTER });
  expect(await api.seasons.due()).toEqual([]);
});

test('gregis season closes as many as asked, or none', async () => {
  const { api, home, path, tables } = newCovenant({ sample: true });
  const before = tables();
  const dry = gregis(home, 'season', path, '--count', '4', '--seed', '7', '--dry-run');
  expect(dry.stdout).toContain('It would be Spring 1222');
  for (const count of ['0', '401', 'many'])
    expect(gregis(home, 'season', path, '--count', count).status).toBe(1);
  expect(tables()).toEqual(before);
  const real = gregis(home, 'season', path, '--count', '4', '--seed', '7');
  expect(real.stdout.split('\n').slice(0, -2)).toEqual(dry.stdout.split('\n').slice(0, -2));
  expect(real.stdout).toContain(
    '  The May spring: 4 pawns of Creo to harvest\n    The covenant gains 4 pawns of Creo.',
  );
  expect(await api.treasury.closedYears()).toMatchObject([{ year: 1221 }]);

  await api.covenant.changeSettings({ date: gameDate(9999, 1) });
  const atTheEnd = tables();
  expect(gregis(home, 'season', path, '--count', '3').stderr).toContain('The calendar ends with 9999');
  expect(tables()).toEqual(atTheEnd);
});
