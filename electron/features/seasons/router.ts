import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { MOST_SEED } from '#shared/dice/roller.ts';
import { command, procedure, router } from '../../session/procedures.ts';
import { closeSeason, runChecklist } from './close.ts';

const closing = z.object({
  seed: input.whole('A seed', 0, MOST_SEED),
  changes: z
    .record(
      z.string(),
      z.object({ skipped: z.boolean().optional(), typed: z.record(z.string(), input.line).optional() }),
    )
    .optional(),
});

export const seasonsRouter = router({
  checklist: procedure
    .input(closing)
    .query(({ ctx, input }) => ctx.session.rehearse((db) => runChecklist(db, input))),
  close: command(closing.extend({ date: input.date.optional() }), closeSeason),
});
