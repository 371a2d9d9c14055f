import { z } from 'zod';
import { date, id, notes } from '#shared/api/inputs.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { checkCovenant } from './check.ts';
import { readDates, readLedger, readLines } from './entries.ts';
import { readReversal, reverseEvent } from './reversal.ts';

const filter = z.object({ itemId: id, characterId: id, expeditionId: id, from: date, to: date }).partial();

export const ledgerRouter = router({
  entries: query(filter.extend({ cursor: id.nullish() }), readLedger),
  lines: query(filter.extend({ eventId: id }), readLines),
  dates: query(nothing, readDates),
  check: query(nothing, checkCovenant),
  reversal: query(z.object({ eventId: id }), readReversal),

  reverse: command(z.object({ eventId: id, note: notes.optional() }), reverseEvent),
});
