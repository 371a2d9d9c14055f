import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/words.ts';
import { writeSafely } from '../../document/write-safely.ts';
import { foundryFiles } from '../../features/export/foundry/files.ts';
import type { Session } from '../../session/session.ts';
import { say } from './printable.ts';

export function exportToFoundry(session: Session, folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Refusal(`${folder} is a file. An export to Foundry needs a folder.`);
  const files = foundryFiles(session.file.db);
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of files) writeSafely(join(folder, name), bytes);
  say(`Wrote ${counted(files.length, 'file')} in ${folder}`);
  say('They include secrets: your notes, secret things and the true names of unidentified ones.');
}
