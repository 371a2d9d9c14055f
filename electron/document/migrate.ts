import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Refusal } from '#shared/refusal.ts';
import { readPragma, type Sqlite } from './connection.ts';

/** The statements of each migration, in order. A file's format version is how many it has had. */
export type Migrations = string[][];

export const readMigrations = (folder: string): Migrations =>
  readMigrationFiles({ migrationsFolder: folder }).map((migration) => migration.sql);

export function migrate(sqlite: Sqlite, migrations: Migrations): void {
  const pending = migrations.slice(readPragma(sqlite, 'user_version'));
  if (pending.length === 0) return;
  // Ignored inside a transaction, where rebuilding a table would then take its children's rows with it.
  sqlite.pragma('foreign_keys = OFF');
  try {
    sqlite
      .transaction(() => {
        for (const statement of pending.flat()) sqlite.exec(statement);
        if (sqlite.prepare('PRAGMA foreign_key_check').get()) {
          throw new Refusal('Upgrading the file would break its records, so it was left as it was.');
        }
        sqlite.pragma(`user_version = ${migrations.length}`);
      })
      .immediate();
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}
