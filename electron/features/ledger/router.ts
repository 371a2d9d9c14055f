import { z } from 'zod';
import { date, id } from '#shared/api/inputs.ts';
import { nothing, query, router } from '../../session/procedures.ts';
import { checkCovenant } from './check.ts';
import { readDates, readLedger, readLines } from './entries.ts';

const filter = z.object({ itemId: id, characterId: id, expeditionId: id, from: date, to: date }).partial();

export const ledgerRouter = router({
  entries: query(filter.extend({ cursor: id.nullish() }), readLedger),
  lines: query(filter.extend({ eventId: id }), (db, input) => readLines(db, input)),
  dates: query(nothing, readDates),
  check: query(nothing, checkCovenant),
});
