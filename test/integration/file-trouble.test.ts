import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newCovenant, scratchFolder } from '../support/covenant.ts';
import { addStore, rowsIn, storesIn, withSqlite } from '../support/files.ts';
import { gregis, ROOT } from '../support/gregis.ts';
import { AS_ORDINARY_USER, startServing } from '../support/served.ts';

const troubleOf = async (api) => (await api.covenant.status()).open.trouble;

async function expectCarriesOnElsewhere(api) {
  const { path } = await api.covenant.saveCopy();
  await addStore(api, 'Loft');
  expect((await api.covenant.status()).open).toMatchObject({ path, trouble: null });
  expect(storesIn(path)).toEqual(expect.arrayContaining(['Cellar', 'Loft']));
}

describe('read-only', () => {
  test.each([
    { what: 'a file, before it is opened', target: 'Saga.covenant', early: true },
    { what: 'a file, while it is open', target: 'Saga.covenant', early: false },
    { what: 'its folder', target: '.', early: true },
  ])('$what: it warns, writes nothing, and saves elsewhere', async ({ target, early }) => {
    const [home, folder] = [scratchFolder(), scratchFolder()];
    const path = join(folder, 'Saga.covenant');
    gregis(home, 'new', path);
    const bytes = readFileSync(path);
    const lock = () => chmodSync(join(folder, target), 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));

    if (early) lock();
    const { api, stop } = await startServing(
      [...AS_ORDINARY_USER, process.execPath, join(ROOT, 'build/gregis.js'), 'serve', path],
      { cwd: home },
    );
    onTestFinished(stop);
    lock();
    const add = () => api.armory.addStore.mutate({ name: 'Cellar', kind: 'store' });
    expect((await api.covenant.status.query()).open.trouble).toContain('read-only');
    await expect(add()).rejects.toThrow('read-only');

    const copy = await api.covenant.saveCopy.mutate();
    await add();
    expect(storesIn(copy.path)).toContain('Cellar');
    expect((await api.covenant.status.query()).open.trouble).toBeNull();
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

describe('a full disk', () => {
  /** A limit on pages makes SQLite fail as it does when the disk has no room. */
  async function fillDisk() {
    const covenant = newCovenant({ sample: true });
    const { api, session, path, idOf } = covenant;
    await addStore(api, 'Cellar');
    const before = rowsIn(path);
    const id = await idOf('Piers');
    const grow = () => api.roster.clone({ id, count: 200 });
    session.file.db.$client.pragma('max_page_count = 1');
    await expect(grow()).rejects.toThrow();
    expect(rowsIn(path)).toEqual(before);
    return { ...covenant, grow };
  }

  test('saves no part of the command, and warns until a copy is saved elsewhere', async () => {
    const { api, home } = await fillDisk();
    await api.roster.list();
    expect((await api.covenant.status()).open).toMatchObject({
      trouble: expect.stringContaining('disk is full'),
      undo: 'Add Cellar',
    });
    expect(readFileSync(join(home, 'data/liber-gregis.log'), 'utf8')).toContain('SQLITE_FULL');
    await expectCarriesOnElsewhere(api);
  });

  test('stops warning once there is room and a command is saved', async () => {
    const { api, session, grow } = await fillDisk();
    session.file.db.$client.pragma('max_page_count = 1000000');
    await grow();
    expect(await troubleOf(api)).toBeNull();
  });
});

describe('while it is open', () => {
  // Windows lets nobody move, delete or replace an open file.
  const unlessWindows = test.skipIf(process.platform === 'win32');

  unlessWindows.each([
    { what: 'moved', recordMishap: (path) => renameSync(path, `${path}.moved`) },
    { what: 'deleted', recordMishap: (path) => rmSync(path) },
  ])('a file that is $what takes no more work, and loses none', async ({ recordMishap }) => {
    const { api, path } = newCovenant();
    await addStore(api, 'Cellar');
    recordMishap(path);
    await expect(addStore(api, 'Loft')).rejects.toThrow('moved or deleted');
    await expect(api.covenant.undo()).rejects.toThrow('moved or deleted');
    expect(await troubleOf(api)).toContain('moved or deleted');
    await expectCarriesOnElsewhere(api);
    expect(existsSync(path)).toBe(false);
  });

  unlessWindows('a file that is moved back can be saved again', async () => {
    const { api, path } = newCovenant();
    renameSync(path, `${path}.moved`);
    await expect(addStore(api, 'Cellar')).rejects.toThrow();
    renameSync(`${path}.moved`, path);
    await addStore(api, 'Cellar');
    expect(await troubleOf(api)).toBeNull();
  });

  /** Two copies of one covenant, each with one command that the other lacks. */
  async function diverge() {
    const covenant = newCovenant();
    const theirs = join(covenant.home, 'Theirs.covenant');
    copyFileSync(covenant.path, theirs);
    withSqlite(theirs, (sqlite) => sqlite.exec(`INSERT INTO holders (kind, name) VALUES ('store', 'Tower')`));
    await addStore(covenant.api, 'Cellar');
    return { ...covenant, theirs };
  }

  unlessWindows('a replacement is taken up, and the covenant as it was is backed up', async () => {
    const { api, path, theirs } = await diverge();
    renameSync(theirs, path);
    await addStore(api, 'Loft');
    expect(storesIn(path).slice(-2)).toEqual(['Tower', 'Loft']);
    expect((await api.covenant.status()).open.caution).toContain('replaced the file');
    const backup = (await api.covenant.backups()).find(({ reason }) => reason === 'replaced');
    expect(storesIn(backup.path)).toContain('Cellar');
  });

  test('a copy written over it is read afresh, though it has had as many commits', async () => {
    const { api, path, theirs } = await diverge();
    await api.armory.stores();
    // Longer than a tick of the clock that dates files.
    await new Promise((resolve) => setTimeout(resolve, 30));
    writeFileSync(path, readFileSync(theirs));
    await expect(api.covenant.undo()).rejects.toThrow('nothing to undo');
    await addStore(api, 'Loft');
    expect(storesIn(path).slice(-2)).toEqual(['Tower', 'Loft']);
  });

  unlessWindows(
    'a replacement that cannot be opened is left alone, and the work saved elsewhere',
    async () => {
      const { api, path, theirs } = await diverge();
      writeFileSync(theirs, 'half copied');
      renameSync(theirs, path);
      await expect(addStore(api, 'Loft')).rejects.toThrow('replaced');
      await expectCarriesOnElsewhere(api);
      expect(readFileSync(path, 'utf8')).toBe('half copied');
    },
  );
});
