import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Refusal } from '#shared/refusal.ts';
import { installation } from '../installation.ts';
import { addNewCatalogueEntries } from './catalogue.ts';
import { readPragma, type Sqlite } from './connection.ts';
import { upgradeToFormat2 } from './format-2.ts';

/** Takes a file one format up. A file's format is how many of these it has had. */
export type Migration = (sqlite: Sqlite) => void;

/** What SQL alone cannot do, by format. Each says when the tables are to be altered. */
const STEPS: Record<number, (sqlite: Sqlite, alterTables: () => void) => void> = { 2: upgradeToFormat2 };

export const readMigrations = (): Migration[] =>
  readMigrationFiles({ migrationsFolder: installation.migrations }).map(({ sql }, index) => (sqlite) => {
    const alterTables = (): void => void sqlite.exec(sql.join(''));
    const step = STEPS[index + 1];
    if (step) step(sqlite, alterTables);
    else alterTables();
  });

/** All or nothing. A file that had a catalogue gets what has been added to it since. */
export function migrate(sqlite: Sqlite, migrations: Migration[]): void {
  if (readPragma(sqlite, 'user_version') >= migrations.length) return;
  // Ignored inside a transaction, where rebuilding a table would then take its children's rows with it.
  sqlite.pragma('foreign_keys = OFF');
  try {
    sqlite
      .transaction(() => {
        // Asked again under the lock, in case another program has just upgraded it.
        const format = readPragma(sqlite, 'user_version');
        for (const migration of migrations.slice(format)) migration(sqlite);
        if (format > 0) addNewCatalogueEntries(sqlite);
        if (sqlite.prepare('PRAGMA foreign_key_check').get())
          throw new Refusal('That would break its records.');
        sqlite.pragma(`user_version = ${migrations.length}`);
      })
      .immediate();
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}
