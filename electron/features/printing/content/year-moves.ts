import { type SQL, sql } from 'drizzle-orm';
import { gameDate } from '#shared/covenant/calendar.ts';
import { moves } from '../../../document/schema.ts';

/** What some moves brought into the covenant's hands, less what they took out. */
export const netGain: SQL<number> = sql`sum(${moves.quantity} * ((${moves.fromId} ISNULL) - (${moves.toId} ISNULL)))`;

/** An event and its reversal in the same year come to nothing, and neither is reported. */
export function standsIn(year: number): SQL {
  const thatYear = sql`other.date BETWEEN ${gameDate(year, 0)} AND ${gameDate(year, 3)}`;
  return sql`(NOT EXISTS (SELECT 1 FROM events other WHERE other.reverses_id = events.id AND ${thatYear})
    AND NOT EXISTS (SELECT 1 FROM events other WHERE other.id = events.reverses_id AND ${thatYear}))`;
}
