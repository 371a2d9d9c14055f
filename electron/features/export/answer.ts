import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { readPragma } from '../../document/connection.ts';
import type { OutgoingFile } from '../../session/host.ts';
import { type Context, ticket } from '../../session/procedures.ts';
import type { Task } from '../../session/task-messages.ts';
import { EXPORTS, exportFile } from './export.ts';
import { foundryDownload } from './foundry/files.ts';

const request = z.object({
  what: z.enum([...EXPORTS, 'foundry']),
  characterId: input.id.optional(),
  ticket: ticket.optional(),
});

/** A covenant this small is exported sooner than a process can start. */
const SMALL_BYTES = 1024 * 1024;

export const exportTask: Task<(typeof EXPORTS)[number], Promise<OutgoingFile>> = async (what, tell) => (db) =>
  exportFile(db, what, tell);

export async function answerExport({ session, host }: Context, body: unknown): Promise<Response> {
  const { what, characterId, ticket } = request.parse(body);
  const { db } = session.file;
  if (what === 'foundry') return host.deliver(foundryDownload(db, characterId), 'save');
  const bytes = readPragma(db.$client, 'page_count') * readPragma(db.$client, 'page_size');
  const file =
    ticket && bytes > SMALL_BYTES
      ? await session.readApart<OutgoingFile>({ host, ticket, name: 'export', input: what })
      : await exportFile(db, what);
  session.tasks.requireWanted(ticket);
  return host.deliver(file, 'save');
}
