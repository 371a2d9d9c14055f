import { z } from 'zod';
import type { Background } from '../../session/background.ts';
import { safeFileName } from '../../session/file-names.ts';
import type { Context } from '../../session/procedures.ts';
import type { Session } from '../../session/session.ts';
import { writeDocument } from './markup/write.ts';
import { openingOf } from './opening.ts';
import { paperOrder } from './order.ts';
import { readPaper } from './papers.ts';
import type { typeset } from './pdf/typeset.ts';
import type { warmUp } from './pdf/warm-up.ts';

const paperRequest = z.object({
  order: paperOrder,
  format: z.enum(['A4', 'Letter', 'HTML', 'Markdown']),
  /** The opening is a preview of the first page alone. */
  intent: z.enum(['opening', 'preview', 'save', 'open']),
  /** The window's own, without which it would not style a preview in HTML. */
  nonce: z.string().max(64).optional(),
});

const FILES = {
  HTML: ['html', 'text/html; charset=utf-8'],
  Markdown: ['md', 'text/markdown; charset=utf-8'],
} as const;

export const printer = (session: Session): Background<{ typeset: typeof typeset; warmUp: typeof warmUp }> =>
  session.worker('printing');

/** A document as a file. A PDF is set in a worker thread, so that the app stays responsive. */
export async function answerPaper({ session, host }: Context, body: unknown): Promise<Response> {
  const { order, format, intent, nonce } = paperRequest.parse(body);
  const paper = await readPaper(session.file.db, order, session.planner);
  const deliver = (ending: string, type: string, bytes: Uint8Array<ArrayBuffer>, missing: string[] = []) =>
    intent === 'save' || intent === 'open'
      ? host.deliver({ name: safeFileName(paper.name, ending), type, bytes }, intent)
      : new Response(bytes, {
          headers: { 'Content-Type': type, 'X-Missing': encodeURIComponent(missing.slice(0, 40).join(' ')) },
        });
  if (format === 'HTML' || format === 'Markdown') {
    const [ending, type] = FILES[format];
    return deliver(ending, type, new TextEncoder().encode(writeDocument(paper.document, format, nonce)));
  }
  const opening = intent === 'opening';
  const { bytes, missing } = await printer(session).run(
    'typeset',
    opening ? openingOf(paper) : paper,
    format,
    opening,
  );
  return deliver('pdf', 'application/pdf', bytes, missing);
}
