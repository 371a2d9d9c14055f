import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { copyTo, everyBackup } from '../../document/backups.ts';
import { readRecent } from '../../document/recent.ts';
import { writeNewCovenant } from '../../document/write-safely.ts';
import { unusedPath } from '../../session/file-names.ts';
import { openCovenant } from '../../session/opening.ts';
import type { Context } from '../../session/procedures.ts';

const nameOf = (path: string): string => basename(path, '.covenant');

function openAsNew(context: Context, path: string, bytes: Uint8Array): void {
  writeNewCovenant(path, bytes);
  try {
    openCovenant(context, path);
  } catch (error) {
    rmSync(path);
    throw error;
  }
}

/** Work goes on in the copy if the file itself can no longer be saved. */
export async function saveCopy(context: Context): Promise<{ path: string } | null> {
  const { session, host } = context;
  const path = await host.placeCovenant(`${nameOf(session.file.path)} copy`);
  if (!path) return null;
  copyTo(session.file.db.$client, path);
  if (session.keeping.trouble) openCovenant(context, path);
  return { path };
}

/** Always to a new file, so that restoring the wrong one costs nothing. */
export async function restoreBackup(context: Context, key: string): Promise<void> {
  const { session, host } = context;
  const backup = everyBackup(session.folders.data)
    .flat()
    .find((one) => one.key === key);
  if (!backup) throw new Refusal('That backup is no longer there.');
  const path = await host.placeCovenant(`${backup.name} restored`);
  if (!path) return;
  const original = session.isOpen ? ` ${basename(session.file.path)} is as you left it.` : '';
  openAsNew(context, path, readFileSync(backup.path));
  session.keeping.caution ??= `This is the backup, restored as ${path}.${original}`;
}

export interface KnownCovenant {
  /** Stands for the path, since no request may name one. */
  key: string;
  name: string;
  folder: string;
}

const keyOf = (path: string): string => hash('sha1', path);

const knownPaths = ({ session, host }: Context): string[] => [
  ...new Set([...readRecent(session.folders.data), ...host.listCovenants()]),
];

export const listKnown = (context: Context): KnownCovenant[] =>
  knownPaths(context).map((path) => ({ key: keyOf(path), name: nameOf(path), folder: dirname(path) }));

export function openKnown(context: Context, key: string): void {
  const path = knownPaths(context).find((known) => keyOf(known) === key);
  if (!path) throw new Refusal('That covenant has been moved or deleted.');
  openCovenant(context, path);
}

/** A page cannot say where a file is, so what it opens is a copy in the covenants folder. */
export function openCopy(context: Context, name: string, bytes: Uint8Array): void {
  const folder = context.session.folders.covenants;
  mkdirSync(folder, { recursive: true });
  openAsNew(context, unusedPath(folder, name.replace(/\.covenant$/i, ''), 'covenant'), bytes);
}
