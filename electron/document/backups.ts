import { hash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { connect, type Sqlite } from './connection.ts';
import { inspect } from './inspect.ts';
import { expired } from './retention.ts';

const REASONS = ['opening', 'work', 'migration', 'replaced'] as const;

export interface Backup {
  /** Its file's name, which stands for it in requests. */
  key: string;
  path: string;
  time: number;
  reason: (typeof REASONS)[number];
  bytes: number;
}

function verify(path: string): void {
  const sqlite = connect(path);
  try {
    inspect(sqlite, Infinity);
  } finally {
    sqlite.close();
  }
}

/** Copies through SQLite, since reading the open file by any other way would drop its lock. */
export function copyTo(sqlite: Sqlite, path: string): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    sqlite.prepare('VACUUM main INTO ?').run(partial);
    verify(partial);
    const file = openSync(partial, 'r+');
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** The backups of one covenant file, kept in the user's data folder and out of reach of whatever befalls it. */
export class Backups {
  readonly #folder: string;

  constructor(dataFolder: string, covenantPath: string) {
    this.#folder = join(
      dataFolder,
      'backups',
      `${basename(covenantPath, '.covenant').slice(0, 40)} ${hash('sha1', covenantPath).slice(0, 8)}`,
    );
  }

  /** Newest first. */
  list(): Backup[] {
    return (existsSync(this.#folder) ? readdirSync(this.#folder) : [])
      .flatMap((key) => {
        const [, stamp = '', word] = /^(\S+Z) (\w+)\.covenant$/.exec(key) ?? [];
        const reason = REASONS.find((one) => one === word);
        const path = join(this.#folder, key);
        return reason
          ? [{ key, path, reason, time: Date.parse(stamp.replaceAll('_', ':')), bytes: statSync(path).size }]
          : [];
      })
      .sort((a, b) => b.time - a.time);
  }

  make(sqlite: Sqlite, reason: Backup['reason']): void {
    mkdirSync(this.#folder, { recursive: true });
    copyTo(sqlite, join(this.#folder, `${new Date().toISOString().replaceAll(':', '_')} ${reason}.covenant`));
    for (const { path } of expired(this.list(), Date.now())) rmSync(path, { force: true });
  }

  newestGood(): Backup | undefined {
    return this.list().find(({ path }) => {
      try {
        verify(path);
        return true;
      } catch {
        return false;
      }
    });
  }
}
