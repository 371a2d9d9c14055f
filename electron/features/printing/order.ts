import { z } from 'zod';
import { id } from '#shared/api/inputs.ts';
import { HANDOUT_SECTIONS } from '#shared/documents/choices.ts';

/** Which document is wanted. */
export const paperOrder = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['all', 'manifest', 'cards']), id, current: z.boolean().optional() }),
  /** Cards with no expedition: for these characters, or for all in service. */
  z.object({ kind: z.literal('roster'), characterIds: z.array(id).optional() }),
  z.object({ kind: z.enum(['inventory', 'catalogue']) }),
  z.object({ kind: z.literal('restock'), expeditionId: id.optional() }),
  z.object({ kind: z.literal('report'), year: z.int().optional() }),
  z.object({ kind: z.literal('handout'), sections: z.array(z.enum(HANDOUT_SECTIONS)).optional() }),
]);
export type PaperOrder = z.infer<typeof paperOrder>;
