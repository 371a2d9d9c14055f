import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { procedure, router } from '../../session/procedures.ts';
import { applyReading, importReading, type Report } from './apply/import.ts';
import { importChoices } from './read/choices.ts';
import { readSources } from './read/read-sources.ts';

const request = z.object({
  sources: z
    .array(
      z
        .object({ name: z.string().max(300), base64: z.string() })
        .transform(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') })),
    )
    .min(1, 'Paste some text or choose a file.'),
  choices: importChoices.default({}),
});

/** With its mark in the undo history, unless it changed nothing. */
type Imported = Report & { step: number | null };

// Reading waits on the workbook library, so it is done first; the change itself is one synchronous command.
export const importRouter = router({
  review: procedure
    .input(request)
    .query(async ({ ctx: { session }, input: { sources, choices } }): Promise<Report> => {
      const reading = await readSources(sources, choices);
      return session.rehearse((db) => applyReading(db, reading, choices));
    }),
  accept: procedure
    .input(request)
    .mutation(async ({ ctx: { session, viewer }, input: { sources, choices } }): Promise<Imported> => {
      const reading = await readSources(sources, choices);
      const before = session.file.history.latest;
      const report = session.dispatch((db) => importReading(db, reading, choices), viewer);
      const { latest } = session.file.history;
      return { ...report, step: latest === before ? null : latest };
    }),
  /** A command cannot be interrupted, so an import that was cancelled is taken back as soon as it ends. */
  cancel: procedure.input(z.object({ step: z.int() })).mutation(({ ctx: { session, viewer }, input }) => {
    if (session.file.history.latest !== input.step)
      throw new Refusal('The import had already finished, and the covenant has changed since.');
    return session.step('undo', viewer);
  }),
});
