import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Backups } from '#electron/document/backups.ts';
import { CovenantFile } from '#electron/document/covenant-file.ts';
import { readMigrations } from '#electron/document/migrate.ts';
import { openCovenant } from '#electron/session/opening.ts';
import { callerFor, scratchFolder } from '../support/covenant.ts';
import { newSession, rowsIn, withSqlite } from '../support/files.ts';
import { fixture } from '../support/gregis.ts';

const SHIPPED = readMigrations();
const formatOf = (path) => withSqlite(path, (sqlite) => sqlite.pragma('user_version', { simple: true }));

function copyOfFixture() {
  const home = scratchFolder();
  const path = join(home, 'Old.covenant');
  copyFileSync(fixture('format-1.covenant'), path);
  return { home, path };
}

function upToDate() {
  const { home, path } = copyOfFixture();
  CovenantFile.open(path, scratchFolder()).close();
  return {
    home,
    path,
    upgrade: (...statements) =>
      CovenantFile.open(path, home, [...SHIPPED, (sqlite) => sqlite.exec(statements.join(';'))]),
  };
}

/** As drizzle-kit writes it, with the pragmas that do nothing inside a transaction. */
function rebuilding(path, table) {
  const made = withSqlite(path, (sqlite) =>
    sqlite.prepare('SELECT sql FROM sqlite_schema WHERE tbl_name = ? ORDER BY rowid').pluck().all(table),
  );
  return [
    'PRAGMA foreign_keys=OFF',
    made[0].replace(table, `__new_${table}`),
    `INSERT INTO __new_${table} SELECT * FROM ${table}`,
    `DROP TABLE ${table}`,
    `ALTER TABLE __new_${table} RENAME TO ${table}`,
    'PRAGMA foreign_keys=ON',
    ...made.slice(1),
  ];
}

test('the fixture is of format 1, with rows in every table', () => {
  const { path } = copyOfFixture();
  expect(formatOf(path)).toBe(1);
  expect(Object.entries(rowsIn(path)).filter(([, rows]) => rows.length === 0)).toEqual([]);
});

test('a file of format 1 opens sound, shows its expeditions and takes new work', async () => {
  const { home, path } = copyOfFixture();
  const session = newSession(home);
  openCovenant({ session }, path);
  const api = callerFor(session);
  expect((await api.roster.sheets()).length).toBeGreaterThan(20);
  const ids = Object.fromEntries((await api.expeditions.list()).map(({ id, name }) => [name, id]));
  for (const [name, id] of Object.entries(ids))
    expect(await api.expeditions.manifest({ id })).toMatchObject({ name });
  await api.expeditions.record({ id: ids['The barrow at Thornhope'] });
  await api.expeditions.board({ id: ids['The fair at Ely'] });
  await api.expeditions.comeHome({ id: ids['Into the fens'], exceptions: [], found: [], dead: [] });
  expect(await api.ledger.check()).toEqual([]);
});

test('a change of schema comes as a migration, not as an edit to the first', () => {
  const schemaOf = (path) =>
    withSqlite(path, (sqlite) => sqlite.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all());
  const { home, path } = upToDate();
  const fresh = join(home, 'New.covenant');
  CovenantFile.create(fresh, home, () => {}).close();
  expect(schemaOf(path)).toEqual(schemaOf(fresh));
});

test('a migration that rebuilds tables keeps every row, after a backup', () => {
  const { home, path, upgrade } = upToDate();
  // The rows that a rebuild loses are those of a child that cascades.
  withSqlite(path, (sqlite) =>
    sqlite.exec(`CREATE TABLE scars (id INTEGER PRIMARY KEY, who REFERENCES characters ON DELETE CASCADE);
      INSERT INTO scars (who) SELECT id FROM characters`),
  );
  const before = rowsIn(path);

  const file = upgrade(...['characters', 'items', 'expeditions'].flatMap((table) => rebuilding(path, table)));
  expect(file.db.$client.pragma('foreign_keys', { simple: true })).toBe(1);
  file.close();
  expect(rowsIn(path)).toEqual(before);
  expect(formatOf(path)).toBe(SHIPPED.length + 1);

  const [backup] = new Backups(home, path).list();
  expect(backup.reason).toBe('migration');
  expect(formatOf(backup.path)).toBe(SHIPPED.length);
  expect(rowsIn(backup.path)).toEqual(before);
});

test.each([
  { what: 'would orphan rows', statements: ['DELETE FROM characters'], cause: 'would break its records' },
  { what: 'fails halfway', statements: ['DELETE FROM pins', 'DROP TABLE nowhere'], cause: 'no such table' },
])('a migration that $what leaves the file as it was', ({ statements, cause }) => {
  const { path, upgrade } = upToDate();
  const bytes = readFileSync(path);
  expect(() => upgrade(...statements)).toThrow(cause);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a migration does not start where no backup can be made, even beside the file', () => {
  const { path } = upToDate();
  const [notAFolder, longest] = [path, join(scratchFolder(), `${'n'.repeat(230)}.covenant`)];
  copyFileSync(path, longest);
  expect(() =>
    CovenantFile.open(longest, notAFolder, [...SHIPPED, (sqlite) => sqlite.exec('CREATE TABLE more (id)')]),
  ).toThrow();
  expect(formatOf(longest)).toBe(SHIPPED.length);
});
