import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { installation } from '../installation.ts';
import {
  APPLICATION_ID,
  connect,
  type Db,
  makeDurable,
  readPragma,
  type Sqlite,
  withDrizzle,
} from './connection.ts';
import { inspect } from './inspect.ts';
import { migrate, readMigrations } from './migrate.ts';
import { UndoHistory } from './undo.ts';

/** One open covenant. */
export class CovenantFile {
  readonly path: string;
  readonly db: Db;
  readonly history: UndoHistory;
  #dataVersion: number;

  private constructor(sqlite: Sqlite) {
    this.path = sqlite.name;
    this.db = withDrizzle(sqlite);
    this.history = new UndoHistory(sqlite);
    this.#dataVersion = readPragma(sqlite, 'data_version');
  }

  static open(path: string): CovenantFile {
    if (!existsSync(path)) throw new Refusal(`There is no file at ${path}.`);
    const sqlite = connect(path);
    try {
      const migrations = readMigrations(installation.migrations);
      inspect(sqlite, migrations.length);
      makeDurable(sqlite);
      migrate(sqlite, migrations);
      return new CovenantFile(sqlite);
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** Never overwrites, and leaves no half-made file behind. */
  static create(path: string, fill: (db: Db) => void): CovenantFile {
    if (existsSync(path))
      throw new Refusal(`${basename(path)} already exists. Open it, or choose another name.`);
    writeFileSync(path, '', { flag: 'wx' });
    const sqlite = connect(path);
    try {
      makeDurable(sqlite);
      sqlite.pragma(`application_id = ${APPLICATION_ID}`);
      migrate(sqlite, readMigrations(installation.migrations));
      sqlite.transaction(() => fill(withDrizzle(sqlite))).immediate();
      return new CovenantFile(sqlite);
    } catch (error) {
      sqlite.close();
      rmSync(path);
      throw error;
    }
  }

  /** Whether another program has written since we last asked. Our undo no longer fits the file if so. */
  changedOutside(): boolean {
    const version = readPragma(this.db.$client, 'data_version');
    if (version === this.#dataVersion) return false;
    this.#dataVersion = version;
    this.history.clear();
    return true;
  }

  close(): void {
    this.db.$client.close();
  }
}
