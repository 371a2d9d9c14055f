import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openCovenant } from '#electron/session/opening.ts';
import { newCovenant, scratchFolder } from '../support/covenant.ts';
import { addStore, newSession, rowsIn, storesIn } from '../support/files.ts';
import { fixture } from '../support/gregis.ts';

const MINUTE = 60_000;
const reasons = async (api) => (await api.covenant.backups()).map(({ reason }) => reason);

/** Ahead of the real clock, which still dates the files. */
const useFakeClock = () =>
  vi.useFakeTimers({ now: Date.now() + MINUTE, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
afterEach(() => vi.useRealTimers());

test('opening backs up every row, but not again while nothing changes', async () => {
  const { api, session, path } = newCovenant({ sample: true });
  useFakeClock();
  openCovenant({ session }, path);
  vi.advanceTimersByTime(MINUTE);
  openCovenant({ session }, path);
  expect(await reasons(api)).toEqual(['opening']);
  expect(rowsIn((await api.covenant.backups())[0].path)).toEqual(rowsIn(path));
});

test('opening backs up a file that has changed since its last backup', async () => {
  const { api, session, path } = newCovenant();
  vi.useFakeTimers({ now: Date.now() - MINUTE, toFake: ['Date'] });
  openCovenant({ session }, path);
  vi.useRealTimers();
  await addStore(api, 'Cellar');
  // As after a crash, when no backup was made on closing.
  session.keeping.stop();
  openCovenant({ session }, path);
  expect(await reasons(api)).toEqual(['opening', 'opening']);
  expect(storesIn((await api.covenant.backups())[0].path)).toContain('Cellar');
});

test('work is backed up 15 minutes after it starts, and idleness never', async () => {
  const { api } = newCovenant();
  useFakeClock();
  await addStore(api, 'Cellar');
  vi.advanceTimersByTime(14 * MINUTE);
  await addStore(api, 'Loft');
  expect(await reasons(api)).toEqual([]);
  vi.advanceTimersByTime(MINUTE);
  expect(storesIn((await api.covenant.backups())[0].path)).toContain('Loft');
  vi.advanceTimersByTime(120 * MINUTE);
  expect(await reasons(api)).toEqual(['work']);
});

test('a long afternoon keeps its last ten backups', async () => {
  const { api } = newCovenant();
  vi.useFakeTimers({ now: new Date(2026, 5, 1, 12), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  for (let quarter = 1; quarter <= 13; quarter++) {
    await addStore(api, `Store ${quarter}`);
    vi.advanceTimersByTime(15 * MINUTE);
  }
  const backups = await api.covenant.backups();
  expect(backups).toHaveLength(10);
  expect(storesIn(backups[0].path).at(-1)).toBe('Store 13');
  expect(storesIn(backups[9].path).at(-1)).toBe('Store 4');
});

test('restoring makes a new file, and leaves the old one and the backup alone', async () => {
  const { api, session, home, path } = newCovenant();
  openCovenant({ session }, path);
  await addStore(api, 'Cellar');
  const [backup] = await api.covenant.backups();
  const before = [path, backup.path].map((file) => readFileSync(file, 'hex'));

  await api.covenant.restore({ key: backup.key });
  await addStore(api, 'Loft');
  expect(session.file.path).toBe(join(home, 'covenants/Test restored.covenant'));
  expect(storesIn(session.file.path)).not.toContain('Cellar');
  expect([path, backup.path].map((file) => readFileSync(file, 'hex'))).toEqual(before);
});

test('a damaged backup is passed over for the newest good one', async () => {
  const { api, session, path } = newCovenant();
  useFakeClock();
  for (const name of ['Cellar', 'Loft']) {
    await addStore(api, name);
    vi.advanceTimersByTime(15 * MINUTE);
  }
  const [newest, older] = await api.covenant.backups();
  session.show(null);
  for (const file of [path, newest.path]) writeFileSync(file, 'spoilt');
  expect(() => openCovenant({ session }, path)).toThrow(older.path);
});

test('where no backup can be made, the covenant opens and saves, with a caution', async () => {
  const { api, session, home, path } = newCovenant();
  writeFileSync(join(home, 'data'), 'a file where the folder should be');
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  openCovenant({ session }, path);
  await addStore(api, 'Cellar');
  expect((await api.covenant.status()).open).toMatchObject({
    trouble: null,
    caution: expect.stringContaining('No backup could be made'),
  });
  session.show(null);
  complaints.mockRestore();
});

test("a short evening's work is backed up on closing, and can be restored once the file is deleted", async () => {
  const { api, session, home, path } = newCovenant();
  await addStore(api, 'Cellar');
  await api.covenant.close();
  rmSync(path);
  const [backups, ...others] = await api.covenant.everyBackup();
  expect([backups, others]).toMatchObject([[{ name: 'Test', reason: 'closing' }], []]);
  await api.covenant.restore({ key: backups[0].key });
  expect(session.file.path).toBe(join(home, 'covenants/Test restored.covenant'));
  expect(storesIn(session.file.path)).toContain('Cellar');
});

test('closing makes no backup when nothing was done', async () => {
  const { api } = newCovenant();
  await api.covenant.close();
  expect(await api.covenant.everyBackup()).toEqual([]);
});

test('backups dated in the future neither stop later ones nor push them out', async () => {
  const { api, session, path } = newCovenant();
  vi.useFakeTimers({ now: new Date(2099, 0, 1), toFake: ['Date'] });
  for (let count = 0; count < 10; count++) {
    session.keeping.backUp('work');
    vi.advanceTimersByTime(MINUTE);
  }
  vi.useRealTimers();
  openCovenant({ session }, path);
  await addStore(api, 'Cellar');
  openCovenant({ session }, path);
  expect((await reasons(api)).filter((reason) => reason !== 'work')).toEqual(
    expect.arrayContaining(['closing', 'opening']),
  );
  expect(storesIn(session.file.backups.newestGood().path)).toContain('Cellar');
});

test('a file in place of its backups folder, and a folder for the recent list, stop no covenant from opening', async () => {
  const { api, session, home, path } = newCovenant();
  session.keeping.backUp('work');
  const folder = dirname((await api.covenant.backups())[0].path);
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'spoilt');
  mkdirSync(join(home, 'data/recent.txt'));
  openCovenant({ session }, path);
  expect((await api.covenant.status()).open.caution).toContain('No backup could be made');
  expect([await api.covenant.everyBackup(), await api.covenant.known()]).toEqual([[], []]);
});

test('where the backups folder is damaged, the backup before an upgrade goes beside the file', () => {
  const home = scratchFolder();
  const [path, original] = [join(home, 'Old.covenant'), fixture('format-1.covenant')];
  copyFileSync(original, path);
  const before = rowsIn(path);
  mkdirSync(join(home, 'data'));
  writeFileSync(join(home, 'data/backups'), 'spoilt');
  const session = newSession(home);
  openCovenant({ session }, path);
  expect(session.keeping.trouble).toBeNull();
  const beside = readdirSync(home).find((name) => /^Old .* migration\.covenant$/.test(name));
  expect(rowsIn(join(home, beside))).toEqual(before);
});
