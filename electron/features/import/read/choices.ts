import { z } from 'zod';
import { COLUMN_NAMES } from '#shared/api/columns.ts';
import { ROLES } from '#shared/characters/character.ts';

/** What the storyguide may decide in the review. */
export const importChoices = z
  .object({
    role: z.enum(ROLES),
    decimal: z.enum(['point', 'comma']),
    /** For each table, by its name: what each column is. */
    columns: z.record(z.string(), z.array(z.enum(COLUMN_NAMES).nullable())),
    /** Characters and items not to import, by name. */
    leaveOut: z.array(z.string()),
    skipFaults: z.boolean(),
  })
  .partial();

export type ImportChoices = z.infer<typeof importChoices>;
