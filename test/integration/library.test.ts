import { expect, test } from 'vitest';
import { characterFacts } from '#shared/characters/character.ts';
import { gameDate } from '#shared/covenant/calendar.ts';
import { bookText } from '#shared/items/magic.ts';
import { newCovenant } from '../support/covenant.ts';
import { gregis } from '../support/gregis.ts';

const volumeOf = (...texts) => ({
  name: '',
  texts: texts.map(bookText),
  weight: null,
  notes: '',
  secret: false,
  precious: false,
});
const CORPUS = { type: 'summa', subject: 'Co', level: 16, quality: 15 };
const SPRING_1222 = gameDate(1222, 0);

async function withBooks(...volumes) {
  const covenant = newCovenant();
  const { api } = covenant;
  const ids = [];
  for (const texts of volumes) ids.push((await api.library.add({ volume: volumeOf(...texts) })).id);
  const character = characterFacts({ name: 'Mari', role: 'magus', strength: 0, arts: { Creo: 6 } });
  const mari = (await api.roster.add({ character, gear: [] })).id;
  const holders = async () => (await api.library.list()).volumes.map(({ holder }) => holder);
  return { ...covenant, ids, mari, holders };
}

test('two books may share a name, and each goes by its first text', async () => {
  const { api, home, path } = await withBooks(
    [CORPUS],
    [{ ...CORPUS, level: 6, quality: 21, author: 'Mari' }],
  );
  expect(gregis(home, 'show', path, 'library', '--json').json()).toMatchObject([
    {
      title: 'Corpus summa',
      type: 'summa',
      subject: 'Corpus',
      level: 16,
      quality: 15,
      author: null,
      holder: 'Armory',
    },
    { title: 'Corpus summa', level: 6, quality: 21, author: 'Mari' },
  ]);
  expect((await api.armory.inventory({})).rows.map(({ name }) => name)).not.toContain('Corpus summa');
  expect((await api.search.preview({ text: 'lend Corpus summa to Durenmar' })).refusal).toContain(
    'could be 2 things',
  );
});

test('a magus learns from what is above her and unread, best first, and a rebound text keeps its readers', async () => {
  const { api, ids, mari } = await withBooks([
    { type: 'summa', subject: 'Creo', level: 6, quality: 21 },
    { type: 'tractatus', subject: 'Vim', quality: 9 },
    { type: 'tractatus', subject: 'Rego', quality: 11 },
    CORPUS,
  ]);
  const [id] = ids;
  const learnable = async () => {
    const { texts } = await api.library.volume({ id });
    return (await api.library.learnable({ characterId: mari })).map(
      (work) => texts.find((text) => text.work === work).subject,
    );
  };
  expect(await learnable()).toEqual(['Corpus', 'Rego', 'Vim']);
  const { texts } = await api.library.volume({ id });
  await api.library.markRead({ id, work: texts[2].work, characterId: mari, read: true });
  const added = bookText({ type: 'tractatus', subject: 'Muto', quality: 10 });
  await api.library.edit({ id, changes: { texts: [texts[2], texts[3], added] } });
  expect(await learnable()).toEqual(['Corpus', 'Muto']);
});

test('a typed loan shows what it will do, does it, and cannot be made twice', async () => {
  const { api, tables, holders } = await withBooks([CORPUS]);
  const [text, before] = ['lend Corpus summa to Durenmar until Spring 1222', tables()];
  expect(await api.search.preview({ text })).toEqual({
    labels: ['Lend Corpus summa to Durenmar until Spring 1222'],
    refusal: null,
  });
  expect(tables()).toEqual(before);
  await api.search.run({ text });
  expect(await api.loans.list()).toMatchObject([
    { item: 'Corpus summa', other: 'Durenmar', due: SPRING_1222, borrowed: false },
  ]);
  expect(await holders()).toEqual(['Durenmar']);
  expect((await api.roster.names()).map(({ name }) => name)).toEqual(['Mari']);

  const lent = tables();
  await expect(api.search.run({ text: 'lend corpus summa to Fengheld' })).rejects.toThrow(
    'Corpus summa is lent to Durenmar until Spring 1222.',
  );
  expect(tables()).toEqual(lent);
  await api.search.run({ text: 'take back Corpus summa' });
  expect([await holders(), await api.loans.list()]).toEqual([['Armory'], []]);
});

test('several lines go through together or not at all, and plain words are only a search', async () => {
  const { api, tables } = await withBooks([CORPUS]);
  const before = tables();
  await expect(api.search.run({ text: 'lend Corpus summa to Mari\nreturn the moon' })).rejects.toThrow(
    '“return the moon”: The covenant has nothing called “moon”.',
  );
  expect(tables()).toEqual(before);
  expect(await api.search.preview({ text: 'corpus' })).toBeNull();
});

test('a book lent to a magus is in her quarters, weighs nothing on her, and a past date is refused', async () => {
  const { api, ids, mari, holders } = await withBooks([CORPUS]);
  const loan = { itemId: ids[0], quantity: 1, to: 'mari' };
  await expect(api.loans.lend({ ...loan, due: gameDate(1219, 3) })).rejects.toThrow('Winter 1219 is past');
  await api.loans.lend({ ...loan, due: SPRING_1222 });
  expect(await holders()).toEqual(['Mari (quarters)']);
  expect((await api.roster.sheet({ id: mari })).standing.load).toBe(0);
});

test("a borrowed book is the lender's, earns no Build Points, cannot be lent on, and leaves when returned", async () => {
  const { api } = await withBooks([CORPUS]);
  const { id } = await api.library.add({
    volume: volumeOf({ ...CORPUS, subject: 'Terram' }),
    loan: { from: 'Durenmar', due: SPRING_1222 },
  });
  expect((await api.library.volume({ id })).holdings).toMatchObject([
    { holder: 'Armory', owner: 'Durenmar' },
  ]);
  expect((await api.covenant.buildPoints()).total).toBe(16 + 15);
  await expect(api.loans.lend({ itemId: id, quantity: 1, to: 'Fengheld', due: SPRING_1222 })).rejects.toThrow(
    'borrowed from Durenmar',
  );
  await api.loans.return((await api.loans.list())[0]);
  expect((await api.library.list()).volumes.map(({ name }) => name)).toEqual(['Corpus summa']);
});

test('a loan that is written off loses what was lent, and keeps what was borrowed', async () => {
  const { api, ids } = await withBooks([CORPUS]);
  await api.loans.lend({ itemId: ids[0], quantity: 1, to: 'Durenmar', due: SPRING_1222 });
  await api.search.run({ text: 'borrow 3 shovels from the abbot until winter' });
  for (const { id } of await api.loans.list()) await api.loans.writeOff({ id });
  expect(await api.armory.holdings({})).toMatchObject([{ item: 'Shovel', quantity: 3, owner: null }]);
  expect(await api.loans.list()).toEqual([]);
});
