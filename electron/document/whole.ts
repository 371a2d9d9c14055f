import Database from 'better-sqlite3';
import { Refusal } from '#shared/refusal.ts';
import type { Value, WholeCovenant } from '../formats/whole-shape.ts';
import { type Db, readPragma, type Sqlite } from './connection.ts';
import { migrate, readMigrations } from './migrate.ts';
import { TABLE_NAMES } from './undo.ts';

const tablesOf = (sqlite: Sqlite): string[] =>
  sqlite.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();

const columnsOf = (sqlite: Sqlite, table: string): string[] =>
  sqlite.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(table);

/** Every row of every table. */
export function readWhole({ $client: sqlite }: Pick<Db, '$client'>): WholeCovenant {
  const rowsOf = (table: string): Value[][] =>
    sqlite.prepare<[], Value[]>(`SELECT * FROM "${table}" ORDER BY id`).raw().all();
  return {
    version: readPragma(sqlite, 'user_version'),
    tables: Object.fromEntries(
      TABLE_NAMES.map((table) => [table, { columns: columnsOf(sqlite, table), rows: rowsOf(table) }]),
    ),
  };
}

export const altered = (cause: string): Refusal =>
  new Refusal(`The export's own tables have been altered, and no longer agree: ${cause}`);

function fill(sqlite: Sqlite, names: string[], { tables }: WholeCovenant): void {
  sqlite.pragma('defer_foreign_keys = ON');
  for (const table of names) sqlite.exec(`DELETE FROM "${table}"`);
  for (const table of names) {
    const { columns = [], rows = [] } = tables[table] ?? {};
    // Only our own names ever reach the SQL.
    const known = columnsOf(sqlite, table);
    if (columns.length === 0 || columns.some((column) => !known.includes(column)))
      throw altered(`${table} lacks its columns.`);
    const insert = sqlite.prepare(
      `INSERT INTO "${table}" (${columns.map((column) => `"${column}"`)}) VALUES (${columns.map(() => '?')})`,
    );
    try {
      for (const row of rows) insert.run(row);
    } catch (error) {
      throw error instanceof RangeError ||
        String((error as NodeJS.ErrnoException).code).match(/CONSTRAINT|MISMATCH/)
        ? altered(`a row of ${table} does not fit.`)
        : error;
    }
  }
}

/** An older export goes into tables of its own format, and is then migrated as a file is. */
function inTodaysFormat(whole: WholeCovenant): WholeCovenant {
  const migrations = readMigrations();
  if (whole.version === migrations.length) return whole;
  if (whole.version > migrations.length)
    throw new Refusal('That export is from a newer Liber Gregis. Upgrade to import it.');
  if (whole.version < 1) throw altered('it names no format.');
  const sqlite = new Database(':memory:');
  try {
    migrate(sqlite, migrations.slice(0, whole.version));
    sqlite.pragma('foreign_keys = OFF');
    sqlite.transaction(() => fill(sqlite, tablesOf(sqlite), whole))();
    try {
      migrate(sqlite, migrations);
    } catch {
      throw altered(`they cannot be upgraded from format ${whole.version}.`);
    }
    return readWhole({ $client: sqlite });
  } finally {
    sqlite.close();
  }
}

/** Replaces all that the covenant holds. */
export const writeWhole = (db: Db, whole: WholeCovenant): void =>
  fill(db.$client, TABLE_NAMES, inTodaysFormat(whole));
