import { resolve } from 'node:path';
import { CovenantFile } from '../../document/covenant-file.ts';
import { showCovenant } from '../../session/opening.ts';
import type { Context } from '../../session/procedures.ts';
import type { Session } from '../../session/session.ts';
import { foundCovenant } from './found.ts';
import { foundSample, SAMPLE_NAME } from './sample.ts';

export const createFile = ({ folders }: Session, path: string, name: string | null): CovenantFile =>
  CovenantFile.create(resolve(path), folders.data, (db) =>
    name === null ? foundSample(db) : foundCovenant(db, name),
  );

/** With no name it is the sample. */
export async function createCovenant(context: Context, name: string | null): Promise<void> {
  const path = await context.host.placeCovenant(name ?? SAMPLE_NAME);
  if (path) showCovenant(context, createFile(context.session, path, name));
}
