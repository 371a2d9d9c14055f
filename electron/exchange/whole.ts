import * as input from '#shared/inputs.ts';
import { Refusal } from '#shared/refusal.ts';
import { readItems } from '../armory/items.ts';
import { type Db, readPragma } from '../document/connection.ts';
import { TABLE_NAMES } from '../document/undo.ts';
import { explain } from '../explain.ts';
import { checkCovenant } from '../ledger/check.ts';
import { readCharacters } from '../roster/characters.ts';
import type { Value, WholeCovenant } from './whole-shape.ts';

const columnsOf = (db: Db, table: string): string[] =>
  db.$client.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(table);

export function readWhole(db: Db): WholeCovenant {
  const rowsOf = (table: string): Value[][] =>
    db.$client.prepare<[], Value[]>(`SELECT * FROM "${table}" ORDER BY id`).raw().all();
  return {
    version: readPragma(db.$client, 'user_version'),
    tables: Object.fromEntries(
      TABLE_NAMES.map((table) => [table, { columns: columnsOf(db, table), rows: rowsOf(table) }]),
    ),
  };
}

/** Two histories cannot be merged, so a whole covenant comes only into one where nothing has happened yet. */
export const isBlank = (db: Db): boolean =>
  !db.$client
    .prepare(
      `SELECT 1 FROM events UNION ALL SELECT 1 FROM characters UNION ALL SELECT 1 FROM items WHERE key ISNULL LIMIT 1`,
    )
    .get();

/** SQLite would keep a Strength of "abc", so the rows that people might edit are held to the app's own rules. */
function unreadable(db: Db): string | null {
  try {
    for (const character of readCharacters(db)) input.characterInput.parse(character);
    for (const item of readItems(db).values()) input.itemInput.parse(item);
    return null;
  } catch (error) {
    return explain(error) ?? 'a character or an item cannot be read.';
  }
}

export function restoreWhole(db: Db, { version, tables }: WholeCovenant): void {
  const sqlite = db.$client;
  const altered = (cause: string): Refusal =>
    new Refusal(`The export's own tables have been altered, and no longer agree: ${cause}`);
  if (version > readPragma(sqlite, 'user_version'))
    throw new Refusal('That export is from a newer Liber Gregis. Upgrade to import it.');
  sqlite.pragma('defer_foreign_keys = ON');
  for (const table of TABLE_NAMES) sqlite.exec(`DELETE FROM "${table}"`);
  for (const table of TABLE_NAMES) {
    const { columns = [], rows = [] } = tables[table] ?? {};
    // Only our own names ever reach the SQL.
    const known = columnsOf(db, table);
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
  const fault = unreadable(db) ?? checkCovenant(db)[0];
  if (fault) throw altered(fault);
}
