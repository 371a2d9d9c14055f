import { hash } from 'node:crypto';
import { constants, copyFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { copyTo } from '../document/backups.ts';
import { CovenantFile, requireNewFile } from '../document/covenant-file.ts';
import { readRecent, rememberRecent } from '../document/recent.ts';
import { log } from '../log.ts';
import type { Context } from '../procedures.ts';
import type { Session } from '../session.ts';
import { foundCovenant } from './found.ts';
import { foundSample, SAMPLE_NAME } from './sample.ts';

const nameOf = (path: string): string => basename(path, '.covenant');

/** Opens a file. If it is refused, its newest good backup is named and put on offer. */
export function openFile(session: Session, path: string): CovenantFile {
  try {
    return CovenantFile.open(resolve(path), session.folders.data);
  } catch (error) {
    const rescue = error instanceof Refusal && session.offerRescue(resolve(path), error);
    throw rescue ? new Refusal(`${rescue.cause} Its newest good backup is ${rescue.path}`) : error;
  }
}

function show({ session, viewer }: Pick<Context, 'session' | 'viewer'>, file: CovenantFile): void {
  session.show(file, viewer);
  session.keeping.opened();
  try {
    rememberRecent(session.folders.data, file.path);
  } catch (error) {
    // The covenant is open all the same.
    log(session.folders.data, 'noting a recent file', error);
  }
}

export const openCovenant = (context: Pick<Context, 'session' | 'viewer'>, path: string): void =>
  show(context, openFile(context.session, path));

export const createFile = ({ folders }: Session, path: string, name: string | null): CovenantFile =>
  CovenantFile.create(resolve(path), folders.data, (db) =>
    name === null ? foundSample(db) : foundCovenant(db, name),
  );

/** With no name it is the sample. */
export async function createCovenant(context: Context, name: string | null): Promise<void> {
  const path = await context.host.placeCovenant(name ?? SAMPLE_NAME);
  if (path) show(context, createFile(context.session, path, name));
}

/** Work goes on in the copy if the file itself can no longer be saved. */
export async function saveCopy(context: Context): Promise<{ path: string } | null> {
  const { session, host } = context;
  const path = await host.placeCovenant(`${nameOf(session.file.path)} copy`);
  if (!path) return null;
  requireNewFile(path);
  copyTo(session.file.db.$client, path);
  if (session.keeping.trouble) openCovenant(context, path);
  return { path };
}

/** Always to a new file, so that restoring the wrong one costs nothing. */
export async function restoreBackup(context: Context, key: string): Promise<void> {
  const { session, host } = context;
  const ofOpenFile = session.isOpen
    ? session.file.backups.list().map((backup) => ({ ...backup, name: nameOf(session.file.path) }))
    : [];
  const backup = [session.rescue, ...ofOpenFile].find((one) => one?.key === key);
  if (!backup) throw new Refusal('That backup is no longer there.');
  const path = await host.placeCovenant(`${backup.name} restored`);
  if (!path) return;
  requireNewFile(path);
  copyFileSync(backup.path, path, constants.COPYFILE_EXCL);
  openCovenant(context, path);
  session.keeping.caution ??= `This is the backup, restored as ${path}. ${backup.name}.covenant is as you left it.`;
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
