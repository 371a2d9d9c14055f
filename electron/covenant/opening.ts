import { hash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { CovenantFile } from '../document/covenant-file.ts';
import { readRecent, rememberRecent } from '../document/recent.ts';
import type { Context } from '../procedures.ts';
import { foundCovenant } from './found.ts';
import { foundSample, SAMPLE_NAME } from './sample.ts';

function show({ session, viewer }: Context, file: CovenantFile): void {
  session.show(file, viewer);
  rememberRecent(session.folders.data, file.path);
}

export const openCovenant = (context: Context, path: string): void =>
  show(context, CovenantFile.open(resolve(path)));

export const createCovenantAt = (
  path: string,
  { name, sample }: { name: string; sample?: boolean },
): CovenantFile =>
  CovenantFile.create(resolve(path), (db) => (sample ? foundSample(db) : foundCovenant(db, name)));

/** With no name it is the sample. */
export async function createCovenant(context: Context, name?: string): Promise<void> {
  const path = await context.host.placeCovenant(name ?? SAMPLE_NAME);
  if (path) show(context, createCovenantAt(path, { name: name ?? SAMPLE_NAME, sample: name === undefined }));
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
  knownPaths(context).map((path) => ({
    key: keyOf(path),
    name: basename(path, '.covenant'),
    folder: dirname(path),
  }));

export function openKnown(context: Context, key: string): void {
  const path = knownPaths(context).find((known) => keyOf(known) === key);
  if (!path) throw new Refusal('That covenant has been moved or deleted.');
  openCovenant(context, path);
}
