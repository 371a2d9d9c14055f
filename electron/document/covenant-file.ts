import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { explain } from '../explain.ts';
import { Backups, backupName, copyTo } from './backups.ts';
import {
  APPLICATION_ID,
  connect,
  type Db,
  inMemory,
  intoMemory,
  makeDurable,
  readPragma,
  type Sqlite,
  withDrizzle,
} from './connection.ts';
import { inspect, requireTables } from './inspect.ts';
import { type Migration, migrate, readMigrations } from './migrate.ts';
import { TABLE_NAMES, UndoHistory } from './undo.ts';
import { writeNewCovenant } from './write-safely.ts';

const identityOf = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

const modifiedAt = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.mtimeNs;

/** The journal is written beside the file, so its folder must be writable too. */
function isWritable(file: string): boolean {
  try {
    for (const path of [file, dirname(file)]) accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function upgrade(sqlite: Sqlite, path: string, migrations: Migration[]): void {
  try {
    migrate(sqlite, migrations);
  } catch (error) {
    throw new Refusal(
      `${basename(path)} could not be upgraded for this Liber Gregis, and has been left untouched. ${explain(error) ?? `The cause: ${(error as Error).message}.`}`,
    );
  }
}

/** No upgrade goes without a backup. If the usual folder cannot take it, it goes beside the file. */
function backUpForUpgrade(sqlite: Sqlite, path: string, dataFolder: string): void {
  try {
    new Backups(dataFolder, path).make(sqlite, 'migration');
  } catch {
    copyTo(sqlite, `${path.replace(/\.covenant$/i, '')} ${backupName('migration')}`);
  }
}

/** One open covenant. */
export class CovenantFile {
  readonly path: string;
  readonly db: Db;
  readonly history: UndoHistory;
  readonly backups: Backups;
  readonly #identity: bigint | undefined;
  readonly #format: number;
  #dataVersion: number;
  #modified: bigint | undefined;

  private constructor(sqlite: Sqlite, path: string, dataFolder: string) {
    requireTables(sqlite, TABLE_NAMES);
    this.path = path;
    this.db = withDrizzle(sqlite);
    this.history = new UndoHistory(sqlite);
    this.backups = new Backups(dataFolder, this.path);
    this.#identity = identityOf(this.path);
    this.#format = readPragma(sqlite, 'user_version');
    this.#dataVersion = readPragma(sqlite, 'data_version');
    this.#modified = modifiedAt(this.path);
  }

  static open(path: string, dataFolder: string, migrations: Migration[] = readMigrations()): CovenantFile {
    if (!existsSync(path)) throw new Refusal(`There is no file at ${path}.`);
    let sqlite = connect(path);
    try {
      inspect(sqlite, migrations.length);
      makeDurable(sqlite);
      if (readPragma(sqlite, 'user_version') < migrations.length) {
        if (isWritable(path)) backUpForUpgrade(sqlite, path, dataFolder);
        else sqlite = intoMemory(sqlite);
        upgrade(sqlite, path, migrations);
      }
      return new CovenantFile(sqlite, path, dataFolder);
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** Made in memory, so that no half-made file is ever at the path. */
  static create(path: string, dataFolder: string, fill: (db: Db) => void): CovenantFile {
    const sqlite = inMemory();
    try {
      sqlite.transaction(() => {
        sqlite.pragma(`application_id = ${APPLICATION_ID}`);
        migrate(sqlite, readMigrations());
        fill(withDrizzle(sqlite));
      })();
      writeNewCovenant(path, sqlite.serialize());
    } finally {
      sqlite.close();
    }
    return CovenantFile.open(path, dataFolder);
  }

  /** Whether the path still leads to the file that is open. A sync client replaces files; people move them. */
  get standing(): 'in place' | 'moved' | 'replaced' {
    const identity = identityOf(this.path);
    if (identity === undefined) return 'moved';
    return identity === this.#identity ? 'in place' : 'replaced';
  }

  get writable(): boolean {
    return !this.db.$client.memory && isWritable(this.path);
  }

  /**
   * Whether another program has written since we last asked. Our undo no longer fits the file if so.
   * One of an older format must be opened anew, to be upgraded. Throws a refusal if what it wrote is not a covenant that we could have opened.
   */
  changedOutside(): boolean | 'must reopen' {
    const sqlite = this.db.$client;
    const modified = modifiedAt(this.path);
    if (modified === this.#modified && readPragma(sqlite, 'data_version') === this.#dataVersion) return false;
    // A file copied over this one may have had just as many commits, and then SQLite would trust its cache.
    sqlite.pragma('shrink_memory');
    if (sqlite.memory) return 'must reopen';
    inspect(sqlite, this.#format);
    if (readPragma(sqlite, 'user_version') < this.#format) return 'must reopen';
    this.#dataVersion = readPragma(sqlite, 'data_version');
    this.#modified = modified;
    this.history.clear();
    return true;
  }

  /** Runs a transaction of our own, whose mark on the file must not be taken for another program's. */
  writing<T>(transaction: () => T): T {
    try {
      return transaction();
    } finally {
      this.#modified = modifiedAt(this.path);
    }
  }

  /** Takes what our own task's process has committed for a step of undo, and not for another program's change. */
  adopt(label: string, inverse: string | null): void {
    if (inverse !== null) this.history.adopt(label, inverse);
    this.#dataVersion = readPragma(this.db.$client, 'data_version');
    this.#modified = modifiedAt(this.path);
  }

  /** A process that is killed before it commits leaves an unused journal, which only the next write removes. */
  clearJournal(): void {
    const sqlite = this.db.$client;
    if (!existsSync(`${this.path}-journal`)) return;
    try {
      sqlite.exec(`BEGIN IMMEDIATE; PRAGMA user_version = ${this.#format}`);
    } catch {
      // Then the journal is another program's.
    } finally {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
    }
  }

  close(): void {
    this.db.$client.close();
  }
}
