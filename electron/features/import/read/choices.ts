import { z } from 'zod';
import { COLUMN_NAMES } from '#shared/api/columns.ts';
import { characterInput } from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { ROLES } from '#shared/characters/character.ts';

/** To someone who was read. */
const correction = characterInput
  .pick({ name: true, role: true, strength: true, size: true })
  .extend({
    stamina: characterInput.shape.strength,
    dexterity: characterInput.shape.strength,
    quickness: characterInput.shape.strength,
    equipment: z.string().max(BOUNDS.notesLength),
    /** Their gear becomes stock, and they do not join the roster. */
    loot: z.boolean(),
  })
  .partial();

export type Correction = z.infer<typeof correction>;

/** To some vis, a book, a device or a source. Its figures go by their labels in the review. */
const holdingCorrection = z
  .object({ name: characterInput.shape.name, figures: z.record(z.string(), z.int()) })
  .partial();

export type HoldingCorrection = z.infer<typeof holdingCorrection>;

/** What the storyguide may decide in the review. */
export const importChoices = z
  .object({
    role: z.enum(ROLES),
    decimal: z.enum(['point', 'comma']),
    /** For each table, by its name: what each column is. */
    columns: z.record(z.string(), z.array(z.enum(COLUMN_NAMES).nullable())),
    /** Characters and items not to import, by name or by key. */
    leaveOut: z.array(z.string()),
    skipFaults: z.boolean(),
    /** By the name that was read. */
    corrections: z.record(z.string(), correction),
    /** By their keys. */
    holdings: z.record(z.string(), holdingCorrection),
    /** To the review's questions, by their keys. */
    answers: z.record(z.string(), z.string()),
    /** Those that the file no longer lists and that are to be removed, by their keys. */
    remove: z.array(z.string()),
  })
  .partial();

export type ImportChoices = z.infer<typeof importChoices>;
