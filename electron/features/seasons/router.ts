import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { MOST_SEED } from '#shared/dice/roller.ts';
import { command, nothing, procedure, query, router } from '../../session/procedures.ts';
import { bookSeason } from './bookings.ts';
import { closeSeason, readDue, runChecklist } from './close.ts';
import { abandonCopy, foreseeCopy, overruleCopy, readCopies, startCopy } from './copies.ts';
import { listCopyists } from './copyists.ts';
import { readDoings, readGrid } from './grid.ts';

const closing = z.object({
  seed: input.whole('A seed', 0, MOST_SEED),
  changes: z
    .record(
      z.string(),
      z.object({ skipped: z.boolean().optional(), typed: z.record(z.string(), input.line).optional() }),
    )
    .optional(),
});

const { id, line } = input;
const whose = z.enum(['own', 'covenant']);
const activity = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('read'), itemId: id, work: line }),
  z.object({ kind: z.literal('study'), art: input.art, whose }),
  z.object({ kind: z.literal('extract'), whose }),
  z.object({ kind: z.literal('travel'), words: line }),
  z.object({ kind: z.literal('mend') }),
  z.object({ kind: z.literal('other'), words: line.min(1, 'Say what they do.') }),
]);
const copyOrder = z.object({
  characterId: id,
  itemId: id,
  work: line.optional(),
  quick: z.boolean(),
  kept: z.boolean().optional(),
  from: input.date.optional(),
});

export const seasonsRouter = router({
  grid: query(z.object({ year: input.whole('The year', 0, BOUNDS.year) }), readGrid),
  doings: query(nothing, readDoings),
  book: command(
    z.object({
      characterId: id,
      date: input.date,
      activity: activity.nullable(),
      overruled: z.boolean().optional(),
      labTotal: input.whole('A Lab Total', 1, BOUNDS.level).optional(),
    }),
    bookSeason,
  ),

  copies: query(nothing, readCopies),
  copyists: query(z.object({ itemId: id }), listCopyists),
  foreseeCopy: query(copyOrder, foreseeCopy),
  startCopy: command(copyOrder, startCopy),
  overruleCopy: command(z.object({ id, overruled: z.boolean() }), overruleCopy),
  abandonCopy: command(z.object({ id }), abandonCopy),

  due: query(nothing, readDue),
  checklist: procedure
    .input(closing)
    .query(({ ctx, input }) => ctx.session.rehearse((db) => runChecklist(db, input))),
  close: command(closing.extend({ date: input.date.optional() }), closeSeason),
});
