import { z } from 'zod';

const value = z.union([z.string(), z.number(), z.null()]);

/** Every table of a covenant, row for row. */
export const wholeCovenant = z.object({
  version: z.int(),
  tables: z.record(z.string(), z.object({ columns: z.array(z.string()), rows: z.array(z.array(value)) })),
});
export type WholeCovenant = z.infer<typeof wholeCovenant>;
export type Value = z.infer<typeof value>;
