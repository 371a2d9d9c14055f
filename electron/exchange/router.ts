import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { procedure, router } from '../procedures.ts';
import { importChoices } from './choices.ts';
import { applyReading, importReading, type Report } from './import.ts';
import { readSources } from './read-sources.ts';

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
export const exchangeRouter = router({
  stopExport: procedure.mutation(({ ctx }) => ctx.session.exporter.stop()),
  review: procedure
    .input(request)
    .query(async ({ ctx: { session }, input: { sources, choices } }): Promise<Report> => {
      const reading = await readSources(sources, choices);
      return session.rehearse((db) => applyReading(db, reading, choices));
    }),
  import: procedure
    .input(request)
    .mutation(async ({ ctx: { session, viewer }, input: { sources, choices } }): Promise<Imported> => {
      const reading = await readSources(sources, choices);
      const before = session.file.history.latest;
      const report = session.dispatch((db) => importReading(db, reading, choices), viewer);
      const { latest } = session.file.history;
      return { ...report, step: latest === before ? null : latest };
    }),
  /** A command cannot be interrupted, so an import that was cancelled is taken back as soon as it ends. */
  cancelImport: procedure
    .input(z.object({ step: z.int() }))
    .mutation(({ ctx: { session, viewer }, input }) => {
      if (session.file.history.latest !== input.step)
        throw new Refusal('The import had already finished, and the covenant has changed since.');
      return session.step('undo', viewer);
    }),
});
