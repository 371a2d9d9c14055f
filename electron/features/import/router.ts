import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { procedure, router } from '../../session/procedures.ts';
import { applyReading, importReading, type Report } from './apply/import.ts';
import { importChoices } from './read/choices.ts';
import { wantOf } from './read/corrections.ts';
import { readSources } from './read/read-sources.ts';
import type { Reading } from './read/reading.ts';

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

/** With the texts as they were read, and the people and things that can be corrected. */
type Review = Report & Pick<Reading, 'texts' | 'people' | 'correctable'>;

/** With its mark in the undo history, unless it changed nothing. */
type Imported = Report & Pick<Reading, 'texts'> & { step: number | null };

// Reading waits on the workbook library, so it is done first; the change itself is one synchronous command.
export const importRouter = router({
  review: procedure
    .input(request)
    .query(async ({ ctx: { session }, input: { sources, choices } }): Promise<Review> => {
      const reading = await readSources(sources, choices);
      const report = session.rehearse((db) => applyReading(db, reading, choices));
      const { texts, people, correctable } = reading;
      return { ...report, obstacle: wantOf(reading) ?? report.obstacle, texts, people, correctable };
    }),
  accept: procedure
    .input(request)
    .mutation(async ({ ctx: { session, viewer }, input: { sources, choices } }): Promise<Imported> => {
      const reading = await readSources(sources, choices);
      const want = wantOf(reading);
      if (want) throw new Refusal(want);
      const before = session.file.history.latest;
      const report = session.dispatch((db) => importReading(db, reading, choices), viewer);
      const { latest } = session.file.history;
      return { ...report, texts: reading.texts, step: latest === before ? null : latest };
    }),
  /** A command cannot be interrupted, so an import that was cancelled is taken back as soon as it ends. */
  cancel: procedure.input(z.object({ step: z.int() })).mutation(({ ctx: { session, viewer }, input }) => {
    if (session.file.history.latest !== input.step)
      throw new Refusal('The import had already finished, and the covenant has changed since.');
    return session.step('undo', viewer);
  }),
});
