import Database from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';

export type Sqlite = Database.Database;
export type Db = BetterSQLite3Database & { $client: Sqlite };

/** "LGrg": marks a SQLite file as a covenant. */
export const APPLICATION_ID = 0x4c_47_72_67;

/** Opens without writing, so that a file can still be refused untouched. */
export function connect(path: string): Sqlite {
  const sqlite = new Database(path, { fileMustExist: true });
  sqlite.pragma('trusted_schema = OFF');
  return sqlite;
}

/** A database that no file holds: empty, or a copy of one that was serialized. */
export function inMemory(image?: Uint8Array): Sqlite {
  const sqlite = new Database(image ? Buffer.from(image.buffer, image.byteOffset, image.length) : ':memory:');
  sqlite.pragma('trusted_schema = OFF');
  return sqlite;
}

/** So that a file which may not be written can still be upgraded and read. */
export function intoMemory(sqlite: Sqlite): Sqlite {
  const copy = inMemory(sqlite.serialize());
  sqlite.close();
  return copy;
}

/** People copy, mail and sync the one file, so it is whole and on the disk after every command. */
export function makeDurable(sqlite: Sqlite): void {
  sqlite.pragma('journal_mode = DELETE');
  sqlite.pragma('synchronous = EXTRA');
  sqlite.pragma('fullfsync = ON');
  sqlite.pragma('foreign_keys = ON');
  sqlite.pragma('temp_store = MEMORY');
}

export const withDrizzle = (sqlite: Sqlite): Db => drizzle({ client: sqlite, casing: 'snake_case' });

export const readPragma = (sqlite: Sqlite, name: string): number =>
  Number(sqlite.pragma(name, { simple: true }));

/** Builds a statement once for each open file, where Drizzle would build it on every call. */
export function perFile<T>(build: (db: Db) => T): (db: Db) => T {
  const built = new WeakMap<Db, T>();
  return (db) => {
    const known = built.get(db) ?? build(db);
    built.set(db, known);
    return known;
  };
}
