import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { Refusal } from '#shared/refusal.ts';
import { type Db, perFile } from './connection.ts';

/** A row that was on screen may since have been undone. */
export function present<T>(row: T | undefined, what: string): T {
  if (row === undefined) throw new Refusal(`That ${what} is no longer in the covenant.`);
  return row;
}

/** As one bound value, so that a list of any length fits in a statement. */
export const among = (column: SQLiteColumn, ids: Iterable<number>): SQL =>
  sql`${column} IN (SELECT value FROM json_each(${JSON.stringify([...new Set(ids)])}))`;

/** A prepared insert that returns the new id, for tables that take thousands of rows at a time. */
export function inserter<Table extends SQLiteTable>(
  table: Table,
): (db: Db, row: Table['$inferInsert']) => number {
  const columns = Object.entries(getTableColumns(table));
  // Bound as plain SQL, since Drizzle's own placeholders would write a null as the JSON text "null".
  const raw = Object.fromEntries(columns.map(([key]) => [key, sql`${sql.placeholder(key)}`]));
  const statement = perFile((db) =>
    db
      .insert(table)
      .values(raw as Table['$inferInsert'])
      .prepare(),
  );
  return (db, row) => {
    const bound = columns.map(([key, column]) => {
      const value = (row as Record<string, unknown>)[key] ?? column.default ?? null;
      return [key, value === null ? null : column.mapToDriverValue(value)];
    });
    return Number(statement(db).run(Object.fromEntries(bound)).lastInsertRowid);
  };
}
