import { adviceFor } from '#shared/expedition/advice.ts';
import { shareOut } from '#shared/expedition/sharing.ts';

/** Work that could hold up the window. Each job takes and returns plain data. */
export const jobs = { shareOut, adviceFor };

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
