import { copyFileSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CovenantFile } from '#electron/document/covenant-file.ts';
import { openCovenant } from '#electron/session/opening.ts';
import { callerFor, newCovenant, scratchFolder } from '../support/covenant.ts';
import { addStore, newSession, rowsIn, storesIn, withSqlite } from '../support/files.ts';
import { gregis } from '../support/gregis.ts';

describe('storage', () => {
  const PRAGMAS = {
    journal_mode: 'delete',
    synchronous: 3,
    fullfsync: 1,
    foreign_keys: 1,
    trusted_schema: 0,
  };
  const pragmasOf = ({ file }) =>
    Object.fromEntries(
      Object.keys(PRAGMAS).map((name) => [name, file.db.$client.pragma(name, { simple: true })]),
    );

  test('is durable in a new file, and in one that another program left in WAL mode', () => {
    const { session, path } = newCovenant();
    expect(pragmasOf(session)).toEqual(PRAGMAS);
    session.show(null);
    withSqlite(path, (sqlite) => sqlite.pragma('journal_mode = WAL'));
    openCovenant({ session }, path);
    expect(pragmasOf(session)).toEqual(PRAGMAS);
  });

  test('is one marked file, whole after every command and free of undo history', async () => {
    const { api, home, path } = newCovenant();
    await addStore(api, 'Cellar');
    expect(readdirSync(home)).toEqual(['Test.covenant']);
    expect(readFileSync(path).toString('latin1', 68, 72)).toBe('LGrg');
    const mailed = join(home, 'Mailed.covenant');
    copyFileSync(path, mailed);
    expect(storesIn(mailed)).toContain('Cellar');
    expect(rowsIn(mailed)).not.toHaveProperty('undo_log');
  });

  test('making a covenant overwrites nothing, and leaves nothing behind if it fails', () => {
    const { home, path } = newCovenant();
    expect(() => CovenantFile.create(path, home, () => {})).toThrow('already exists');
    const half = join(home, 'Half.covenant');
    expect(() => CovenantFile.create(half, home, () => JSON.parse(''))).toThrow();
    expect(existsSync(half)).toBe(false);
  });
});

const running = (statement) => (path) => withSqlite(path, (sqlite) => sqlite.exec(statement));
const shortenedBy = (bytes) => (path) => truncateSync(path, readFileSync(path).length - bytes);

function scribble(path) {
  const page = withSqlite(path, (sqlite) =>
    sqlite.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'items'`).pluck().get(),
  );
  writeFileSync(path, readFileSync(path).fill(0xaa, (page - 1) * 4096, page * 4096));
}

const SPOILT = [
  { what: 'a damaged file', spoil: scribble, cause: 'is damaged' },
  { what: 'a file cut short by pages', spoil: shortenedBy(5 * 4096), cause: 'cut short' },
  { what: 'a file cut short by a byte', spoil: shortenedBy(1), cause: 'cut short' },
  { what: 'an empty file', spoil: (path) => truncateSync(path), cause: 'is empty' },
  {
    what: 'a text file',
    spoil: (path) => writeFileSync(path, 'Grogs\n'.repeat(99)),
    cause: 'not a covenant',
  },
  {
    what: "another program's database",
    spoil: running('PRAGMA application_id = 7'),
    cause: 'not a covenant',
  },
  { what: 'a newer file', spoil: running('PRAGMA user_version = 999'), cause: 'newer Liber Gregis' },
  { what: 'a file of no format', spoil: running('PRAGMA user_version = 0'), cause: 'is damaged' },
  {
    what: 'a file with a trigger',
    spoil: running('CREATE TRIGGER t AFTER INSERT ON holders BEGIN DELETE FROM kit_lines; END'),
    cause: 'triggers or views',
  },
  { what: 'a file with a view', spoil: running('CREATE VIEW v AS SELECT 1'), cause: 'triggers or views' },
];

describe('refusing', () => {
  test.each([
    ...SPOILT,
    { what: 'a file that lacks a table', spoil: running('DROP TABLE pins'), cause: 'no table of pins' },
  ])('$what is refused untouched, and its backup offered', async ({ spoil, cause }) => {
    const { api, session, path } = newCovenant();
    await addStore(api, 'Cellar');
    openCovenant({ session }, path);
    session.show(null);
    spoil(path);
    const bytes = readFileSync(path);

    expect(() => openCovenant({ session }, path)).toThrow(cause);
    const { open, rescue } = await api.covenant.status();
    expect(open).toBeNull();
    await api.covenant.restore({ key: rescue.key });
    expect(storesIn(session.file.path)).toContain('Cellar');
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test.each(SPOILT)(
    '$what written over the open one closes it, with the backup offered',
    async ({ spoil, cause }) => {
      const { api, session, path } = newCovenant();
      openCovenant({ session }, path);
      spoil(path);
      const bytes = readFileSync(path);

      await expect(addStore(api, 'Cellar')).rejects.toThrow();
      expect(await api.covenant.status()).toMatchObject({
        open: null,
        rescue: { cause: expect.stringContaining(cause) },
      });
      expect(readFileSync(path).equals(bytes)).toBe(true);
    },
  );

  test('the covenant that was open stays open', async () => {
    const { api, session, home, path } = newCovenant();
    writeFileSync(join(home, 'Notes.covenant'), 'Grogs');
    expect(() => openCovenant({ session }, join(home, 'Notes.covenant'))).toThrow('not a covenant');
    expect(await api.covenant.status()).toMatchObject({ open: { path }, rescue: null });
  });

  test('a missing file is not made', async () => {
    const home = scratchFolder();
    const session = newSession(home);
    expect(() => openCovenant({ session }, join(home, 'Gone.covenant'))).toThrow('There is no file');
    expect(readdirSync(home)).toEqual([]);
    expect((await callerFor(session).covenant.status()).open).toBeNull();
  });

  test('the command line gives the cause and the backup, and fails', () => {
    const { session, home, path } = newCovenant();
    openCovenant({ session }, path);
    const [backup] = session.file.backups.list();
    session.show(null);
    scribble(path);
    const { status, stderr } = gregis(home, 'check', path);
    expect(status).toBe(1);
    expect(stderr).toContain('Test.covenant is damaged');
    expect(stderr).toContain(backup.path);
  });
});
