import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';

/** What a file is to hold, or a function that writes it at the path given, as SQLite must. */
type Content = string | Uint8Array | ((path: string) => void);

/** Writes a file beside its place and renames it into it, so that a failure leaves what was there. */
export function writeSafely(path: string, content: Content): void {
  const write = typeof content === 'function' ? content : (to: string) => writeFileSync(to, content);
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device holds nothing to lose, and must not be replaced.
  if (old && !old.isFile()) {
    write(path);
    return;
  }
  if (old) accessSync(path, constants.W_OK);
  const place = old ? realpathSync(path) : path;
  const partial = join(dirname(place), `.gregis-${randomUUID()}.partial`);
  try {
    const file = openSync(partial, 'wx');
    try {
      write(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (old && old.mode !== statSync(partial).mode) chmodSync(partial, old.mode);
    renameSync(partial, place);
  } catch (error) {
    rmSync(partial, { force: true });
    const fault = error as NodeJS.ErrnoException;
    if (fault.path === partial) fault.path = fault.code === 'ENOENT' ? dirname(path) : path;
    throw fault;
  }
}

/** A covenant never takes the place of another file. */
export function writeNewCovenant(path: string, content: Content): void {
  if (existsSync(path))
    throw new Refusal(`${basename(path)} already exists. Open it, or choose another name.`);
  // SQLite would roll a deleted namesake's unfinished change into it.
  rmSync(`${path}-journal`, { force: true });
  writeSafely(path, content);
}
