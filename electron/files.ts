import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { openCovenant } from './covenant/opening.ts';
import { EXPORTS, exportFile } from './exchange/export.ts';
import { unusedPath } from './file-names.ts';
import { paperOrder, readPaper } from './printing/papers.ts';
import type { Context } from './procedures.ts';

const paperRequest = z.object({
  order: paperOrder,
  size: z.enum(['A4', 'Letter']),
  intent: z.enum(['preview', 'save', 'open']),
});

/** A PDF, set in a worker thread so that the app stays responsive. */
export async function answerPaper({ session, host }: Context, body: unknown): Promise<Response> {
  const { order, size, intent } = paperRequest.parse(body);
  const { paper, name } = await readPaper(session, order);
  const { bytes, missing } = await session.press.run('typeset', paper, size);
  if (intent !== 'preview') return host.deliver({ name, bytes, type: 'application/pdf' }, intent);
  return new Response(bytes, {
    headers: {
      'Content-Type': 'application/pdf',
      'X-Missing': encodeURIComponent(missing.slice(0, 40).join(' ')),
    },
  });
}

export async function answerExport({ session, host }: Context, body: unknown): Promise<Response> {
  const { what } = z.object({ what: z.enum(EXPORTS) }).parse(body);
  const { exporter } = session;
  const file = await exportFile(session.file.db, what, (tables, whole) =>
    exporter.run('writeWorkbook', tables, whole),
  );
  exporter.stop();
  return host.deliver(file, 'save');
}

/** A page cannot say where a file is, so what it opens is a copy in the covenants folder. */
export function openCopy(context: Context, name: string, bytes: Uint8Array): void {
  const folder = context.session.folders.covenants;
  mkdirSync(folder, { recursive: true });
  const path = unusedPath(folder, name.replace(/\.covenant$/i, ''), 'covenant');
  writeFileSync(path, bytes, { flag: 'wx', flush: true });
  try {
    openCovenant(context, path);
  } catch (error) {
    rmSync(path);
    throw error;
  }
}
