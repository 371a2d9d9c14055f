import { resolve } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { CovenantFile } from '../document/covenant-file.ts';
import { rememberRecent } from '../document/recent.ts';
import { log } from './log.ts';
import type { Context } from './procedures.ts';
import type { Session } from './session.ts';

/** Opens a file. If it is refused, its newest good backup is named and put on offer. */
export function openFile(session: Session, path: string): CovenantFile {
  try {
    return CovenantFile.open(resolve(path), session.folders.data);
  } catch (error) {
    const rescue = error instanceof Refusal && session.offerRescue(resolve(path), error);
    throw rescue ? new Refusal(`${rescue.cause} Its newest good backup is ${rescue.path}`) : error;
  }
}

export function showCovenant(
  { session, viewer }: Pick<Context, 'session' | 'viewer'>,
  file: CovenantFile,
): void {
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
  showCovenant(context, openFile(context.session, path));
