import { z } from 'zod';
import { sum } from '#shared/collections.ts';
import { procedure, router, ticket } from '../../session/procedures.ts';
import { importChoices } from './read/choices.ts';
import type { Imported, ImportRequest, Review } from './tasks.ts';

const request = z.object({
  sources: z
    .array(
      z
        .object({ name: z.string().max(300), base64: z.string() })
        .transform(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') })),
    )
    .min(1, 'Paste some text or choose a file.'),
  choices: importChoices.default({}),
  ticket: ticket.optional(),
});

/** A table of about a thousand rows, which is imported sooner than a process can start. */
const SMALL_BYTES = 32 * 1024;

/** A workbook is packed, and JSON is wordy. */
const isLong = ({ sources }: ImportRequest): boolean =>
  sum(
    sources,
    ({ name, bytes }) => bytes.length * (/\.xlsx$/i.test(name) ? 2 : /\.json$/i.test(name) ? 0.1 : 1),
  ) > SMALL_BYTES;

// The readers are much of the program, and no other command should have to load them.
const tasks = (): Promise<typeof import('./tasks.ts')> => import('./tasks.ts');

export const importRouter = router({
  review: procedure
    .input(request)
    .query(async ({ ctx: { session, host }, input: { ticket, ...input } }): Promise<Review> => {
      if (ticket && isLong(input)) return session.readApart({ host, ticket, name: 'review', input });
      return session.rehearse(await (await tasks()).reviewTask(input));
    }),
  accept: procedure
    .input(request)
    .mutation(async ({ ctx: { session, host, viewer }, input: { ticket, ...input } }): Promise<Imported> => {
      if (ticket && isLong(input))
        return session.dispatchApart({ host, ticket, name: 'import', input }, viewer);
      const command = await (await tasks()).importTask(input);
      session.tasks.requireWanted(ticket);
      return session.dispatch(command, viewer);
    }),
});
