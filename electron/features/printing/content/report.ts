import { max, min } from 'drizzle-orm';
import { yearOf } from '#shared/covenant/calendar.ts';
import { type Block, orElse } from '#shared/documents/document.ts';
import type { Secrets } from '#shared/items/secrets.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../../document/connection.ts';
import { events } from '../../../document/schema.ts';
import { readSettings } from '../../../store/settings.ts';
import { readClosedYear } from '../../treasury/year-end.ts';
import { chronicleOfYear } from './chronicle.ts';
import { libraryChanges } from './library.ts';
import { accountsBlocks, cashBook } from './treasury.ts';
import { visInAndOut } from './vis.ts';

/** The years that can be reported. Ruling: the usual one is the last that was closed, or else the year in hand. */
export function readReportYears(db: Db): { first: number; last: number; usual: number } {
  const { date } = readSettings(db);
  const [first, last] = [min, max].map(
    (end) =>
      db
        .select({ date: end(events.date) })
        .from(events)
        .get()?.date ?? date,
  );
  const year = yearOf(date);
  return {
    first: yearOf(Math.min(date, first ?? date)),
    last: yearOf(Math.max(date, last ?? date)),
    usual: !readClosedYear(db, { year }) && readClosedYear(db, { year: year - 1 }) ? year - 1 : year,
  };
}

export function reportOf(db: Db, secrets: Secrets, wanted?: number): { year: number; blocks: Block[] } {
  const { first, last, usual } = readReportYears(db);
  const year = wanted ?? usual;
  if (year < first || year > last)
    throw new Refusal(
      `There is no report for ${year}: the records are of ${first === last ? first : `${first} to ${last}`}.`,
    );
  const blocks = [
    ...accountsBlocks(db, secrets, year),
    ...cashBook(db, secrets, year),
    ...visInAndOut(db, secrets, year),
    ...libraryChanges(db, secrets, year),
    ...chronicleOfYear(db, secrets, year),
  ];
  return { year, blocks: orElse(blocks, 'Nothing is recorded of this year.') };
}
