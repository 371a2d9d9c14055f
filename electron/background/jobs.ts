import { adviceFor } from '#shared/advice/advice.ts';
import { shareOut } from '#shared/expedition/sharing.ts';
import type { Paper, Typeset } from '../printing/typeset.ts';
import type { PaperSize } from '../printing/typography.ts';

/** Work that could hold up the window. Each job takes and returns plain data. */
export const jobs = {
  shareOut,
  adviceFor,
  // Loaded on first use, so that planning never pays for the PDF library.
  typeset: async (paper: Paper, size: PaperSize): Promise<Typeset> =>
    (await import('../printing/typeset.ts')).typeset(paper, size),
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
