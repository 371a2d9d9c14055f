import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openCovenant } from '#electron/session/opening.ts';
import { kindOf } from '#shared/items/item.ts';
import { callerFor, newCovenant, scratchFolder, sourceOf } from '../support/covenant.ts';
import { newSession, rowsIn } from '../support/files.ts';
import { FORMS, openStored } from '../support/format-1.ts';
import { fixture, ROOT } from '../support/gregis.ts';
import { AS_ORDINARY_USER, startServing } from '../support/served.ts';

// Made by the release of format 1, and never to be made again.
const STEM = fixture('format-1/saga');

function open(home, path) {
  const session = newSession(home);
  openCovenant({ session }, path);
  return callerFor(session);
}

async function upgraded(form) {
  const { home, path } = openStored(STEM, form);
  const api = open(home, path);
  const trips = Object.fromEntries((await api.expeditions.list()).map(({ id, name }) => [name, id]));
  return { api, path, trips };
}

describe.each(FORMS)('a saga of format 1, from its .%s', (form) => {
  test('shows the roster and the stock that it showed', () => {
    const { shown, shownBefore } = openStored(STEM, form);
    expect(shown).toMatchObject(shownBefore);
  });

  test('whoever had fallen, two days hungry, rolls on the third, and can get up', async () => {
    const { api, trips } = await upgraded(form);
    const id = trips['Into the fens'];
    const { rolls } = await api.road.passDays({ id, days: 1, rations: 'none', seed: 1 });
    const madoc = rolls.find(({ name }) => name === 'Madoc');
    expect(madoc.rolls.map(({ label, working }) => `${label} ${working}`)).toEqual([
      expect.stringMatching(/^Hunger.*needs 3$/),
    ]);
    await api.road.record({ id, event: { kind: 'rise', characterId: madoc.characterId } });
    expect(await api.road.fight({ id })).toContainEqual(
      expect.objectContaining({ name: 'Madoc', state: 'well', wounds: [] }),
    );
  });

  test('plays on: it comes home, reprints, repeats and departs', async () => {
    const { api, trips } = await upgraded(form);
    const [closed, away, draft] = ['The barrow at Thornhope', 'Into the fens', 'The fair at Ely'].map(
      (name) => trips[name],
    );
    expect((await api.road.view({ id: away })).manifest.carriers).toContainEqual(
      expect.objectContaining({ name: 'Madoc', state: 'fallen', hungryDays: 2 }),
    );
    await api.expeditions.comeHome({ id: away, exceptions: [], found: [], dead: [] });
    await api.expeditions.depart({ id: draft, whenShort: 'acquire' });
    const again = await api.expeditions.repeat({ id: closed });

    // What was frozen then has every field of what is made now.
    const [old, fresh] = [
      await api.expeditions.manifest({ id: closed }),
      await api.expeditions.manifest({ id: again.id }),
    ];
    const fieldsOf = (manifest) => {
      const wulfric = manifest.carriers.find(({ name }) => name === 'Wulfric');
      return [
        manifest,
        wulfric,
        wulfric.things[0],
        manifest.shared[0],
        manifest.combatProfiles[wulfric.id],
      ].map((part) => Object.keys(part).sort());
    };
    expect(fieldsOf(old)).toEqual(fieldsOf(fresh));
    expect(await api.ledger.check()).toEqual([]);
  });
});

test.each(['json', 'xlsx'])('its .%s restores the very rows that its file is upgraded to', async (form) => {
  const [restored, file] = [await upgraded(form), await upgraded('covenant')];
  expect(rowsIn(restored.path)).toEqual(rowsIn(file.path));
});

test('the rows that were edited in its export are applied to what is restored, and no others', async () => {
  const { api, tables } = newCovenant();
  const saga = JSON.parse(readFileSync(`${STEM}.json`, 'utf8'));
  const sources = () => [sourceOf('saga.json', JSON.stringify(saga))];
  await api.import.accept({ sources: sources() });
  const { events, items } = tables();
  await api.covenant.undo();

  Object.assign(
    saga.roster.find(({ Name }) => Name === 'Edith'),
    { Name: 'Edyth', Strength: 3 },
  );
  for (const row of saga.stock) if (row.Item === 'Creo summa') row.Item = 'On Making';
  await api.import.accept({ sources: sources() });
  expect((await api.roster.sheets()).map(({ character }) => character)).toContainEqual(
    expect.objectContaining({ name: 'Edyth', strength: 3 }),
  );
  expect(await api.armory.named({ name: 'On Making' })).toMatchObject({ category: 'book' });
  expect([tables().events, tables().items.rows.length]).toEqual([events, items.rows.length]);
});

test('vis gets the one Art in its name, books have no texts, and pennies are coin', async () => {
  const { api } = await upgraded('covenant');
  const item = (name) => api.armory.named({ name });
  expect((await item('Pawn of Herbam vis')).vis).toEqual({ art: 'Herbam', form: '' });
  expect((await item('Creo and Corpus vis')).vis).toEqual({ art: null, form: '' });
  expect((await item('Dew in a vial')).vis).toEqual({ art: null, form: '' });
  expect(await item('Creo summa')).toMatchObject({ category: 'book', texts: null });
  expect(kindOf(await item('Silver penny'))).toBe('coin');
});

test('old events get their true kinds', async () => {
  const { path } = await upgraded('covenant');
  const kindOfEvent = (summary) => rowsIn(path).events.find((event) => event.summary === summary).kind;
  expect(
    [
      'Piers joined the covenant',
      'Big Odo died',
      'Simkin retired',
      'The stock was brought up to date by an import',
    ].map(kindOfEvent),
  ).toEqual(['joined', 'died', 'retired', 'imported']);
});

test('a file gains the catalogue entries that it lacks, and its own items stay as they are', async () => {
  const home = scratchFolder();
  const path = join(home, 'Old.covenant');
  copyFileSync(fixture('format-1.covenant'), path);
  const before = rowsIn(path).items;
  open(home, path);
  const after = rowsIn(path).items;
  expect(after.slice(0, before.length)).toMatchObject(before);
  expect(after.slice(before.length)).toContainEqual(expect.objectContaining({ name: 'Silver penny' }));
});

test('an old file copied over the open one is upgraded before it is read', async () => {
  const { api, session, path } = newCovenant();
  const revision = session.revision;
  writeFileSync(path, readFileSync(`${STEM}.covenant`));
  expect(session.revision).toBeGreaterThan(revision);
  expect((await api.armory.named({ name: 'Pawn of Herbam vis' })).vis.art).toBe('Herbam');
});

test('an old file that may not be written is still read, and left as it is', async () => {
  const [home, path] = [scratchFolder(), join(scratchFolder(), 'Old.covenant')];
  copyFileSync(`${STEM}.covenant`, path);
  chmodSync(path, 0o444);
  const { api, stop } = await startServing(
    [...AS_ORDINARY_USER, process.execPath, join(ROOT, 'build/gregis.js'), 'serve', path],
    { cwd: home },
  );
  onTestFinished(stop);
  expect((await api.armory.named.query({ name: 'Pawn of Herbam vis' })).vis.art).toBe('Herbam');
  await expect(api.covenant.changeSettings.mutate({ name: 'New' })).rejects.toThrow('read-only');
  expect(readFileSync(path).equals(readFileSync(`${STEM}.covenant`))).toBe(true);
});
