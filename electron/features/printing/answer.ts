import { z } from 'zod';
import type { Context } from '../../session/procedures.ts';
import { paperOrder, readPaper } from './papers.ts';
import type { typeset } from './typeset.ts';

const paperRequest = z.object({
  order: paperOrder,
  size: z.enum(['A4', 'Letter']),
  intent: z.enum(['preview', 'save', 'open']),
});

/** A PDF, set in a worker thread so that the app stays responsive. */
export async function answerPaper({ session, host }: Context, body: unknown): Promise<Response> {
  const { order, size, intent } = paperRequest.parse(body);
  const { paper, name } = await readPaper(session, order);
  const { bytes, missing } = await session
    .worker<{ typeset: typeof typeset }>('printing')
    .run('typeset', paper, size);
  if (intent !== 'preview') return host.deliver({ name, bytes, type: 'application/pdf' }, intent);
  return new Response(bytes, {
    headers: {
      'Content-Type': 'application/pdf',
      'X-Missing': encodeURIComponent(missing.slice(0, 40).join(' ')),
    },
  });
}
