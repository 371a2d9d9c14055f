import { eq } from 'drizzle-orm';
import { type GameDate, yearOf } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../document/connection.ts';
import { closedYears } from '../document/schema.ts';
import { readSettings } from './settings.ts';

/** Silver dated back into a closed year would be in no year's accounts. */
export function requireOpenYear(db: Db, date: GameDate): void {
  const year = yearOf(date);
  if (year >= yearOf(readSettings(db).date)) return;
  if (db.select({ id: closedYears.id }).from(closedYears).where(eq(closedYears.year, year)).get())
    throw new Refusal(
      `The accounts of ${year} are closed. Put a mistake in them right by an entry in this year.`,
    );
}
