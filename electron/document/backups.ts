import { hash } from 'node:crypto';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { connect, type Sqlite } from './connection.ts';
import { namesIn } from './folders.ts';
import { inspect } from './inspect.ts';
import { expired } from './retention.ts';
import { writeNewCovenant } from './write-safely.ts';

const REASONS = ['opening', 'work', 'closing', 'migration', 'replaced'] as const;

export interface Backup {
  /** Stands for its path in requests. */
  key: string;
  path: string;
  /** Of the covenant's file. */
  name: string;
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
export const copyTo = (sqlite: Sqlite, path: string): void =>
  writeNewCovenant(path, (partial) => {
    sqlite.prepare('VACUUM main INTO ?').run(partial);
    verify(partial);
  });

export const backupName = (reason: Backup['reason']): string =>
  `${new Date().toISOString().replaceAll(':', '_')} ${reason}.covenant`;

/** Newest first. Those that a wrong clock dated in the future come last, since their true age is unknown. */
function listIn(folder: string): Backup[] {
  const [name, now] = [basename(folder).replace(/ \w+$/, ''), Date.now()];
  return namesIn(folder)
    .flatMap((file) => {
      const [, stamp = '', word] = /^(\S+Z) (\w+)\.covenant$/.exec(file) ?? [];
      const reason = REASONS.find((one) => one === word);
      const [path, time] = [join(folder, file), Date.parse(stamp.replaceAll('_', ':'))];
      const bytes = reason && time ? sizeOf(path) : 0;
      return reason && bytes ? [{ key: hash('sha1', path), path, name, reason, time, bytes }] : [];
    })
    .sort((a, b) => Number(a.time > now) - Number(b.time > now) || b.time - a.time);
}

function sizeOf(path: string): number {
  try {
    const found = statSync(path);
    return found.isFile() ? found.size : 0;
  } catch {
    return 0;
  }
}

/** A list for each covenant that has any, whether or not its file is still there. The latest comes first. */
export const everyBackup = (dataFolder: string): Backup[][] =>
  namesIn(join(dataFolder, 'backups'))
    .map((name) => listIn(join(dataFolder, 'backups', name)))
    .filter((list) => list.length > 0)
    .sort(([a], [b]) => (b?.time ?? 0) - (a?.time ?? 0));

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

  list(): Backup[] {
    return listIn(this.#folder);
  }

  make(sqlite: Sqlite, reason: Backup['reason']): void {
    mkdirSync(this.#folder, { recursive: true });
    copyTo(sqlite, join(this.#folder, backupName(reason)));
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
