import { and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import { mergeQuantities, sum } from '#shared/collections.ts';
import { type GameDate, gameDate, yearOf } from '#shared/covenant/calendar.ts';
import type { Db } from '../../document/connection.ts';
import { closedYears, debts, type EventKind } from '../../document/schema.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readSettings } from '../../store/settings.ts';
import { COIN_IDS, type Debt, readCoin, readDebts } from '../../store/silver.ts';

export interface CashLine {
  id: number;
  date: GameDate;
  kind: EventKind;
  summary: string;
  /** Into the treasury; negative out of it. */
  pence: number;
  /** It was reversed, or reverses another, so the two come to nothing. */
  undone: boolean;
}

/** Every event of a year that changed the treasury, newest first. */
export const readCashBook = (db: Db, { year }: { year: number }): CashLine[] =>
  db
    .all<Omit<CashLine, 'undone'> & { undone: number }>(sql`
      SELECT events.id, date, kind, summary, sum(quantity * ((from_id ISNULL) - (to_id ISNULL))) AS pence,
        reverses_id NOTNULL OR EXISTS (SELECT 1 FROM events later WHERE later.reverses_id = events.id) AS undone
      FROM events CROSS JOIN moves INDEXED BY moves_item ON item_id IN ${COIN_IDS} AND event_id = events.id
      WHERE date >= ${gameDate(year, 0)} AND date < ${gameDate(year + 1, 0)} AND owner_id ISNULL
      GROUP BY events.id HAVING pence <> 0 ORDER BY date DESC, events.id DESC`)
    .map((line) => ({ ...line, undone: line.undone > 0 }));

/** What came and went in a year besides its income, its expenditure and its debts. */
export function readOddments(db: Db, year: number): { sundries: number; windfalls: number } {
  const regular: EventKind[] = [
    'income',
    'expenditure',
    'repaid',
    'borrowed',
    'returned',
    'imported',
    'counted',
  ];
  const lines = readCashBook(db, { year }).filter(({ kind, undone }) => !undone && !regular.includes(kind));
  const unpaid = db
    .select({ sundry: debts.sundry })
    .from(debts)
    .where(and(gte(debts.date, gameDate(year, 0)), lt(debts.date, gameDate(year + 1, 0))))
    .all();
  return {
    sundries: sum(lines, ({ pence }) => Math.max(0, -pence)) + sum(unpaid, ({ sundry }) => sundry),
    windfalls: sum(lines, ({ pence }) => Math.max(0, pence)),
  };
}

export interface Purse {
  year: number;
  treasury: number;
  places: { name: string; quantity: number }[];
  debts: Debt[];
  debt: number;
  sundries: number;
  windfalls: number;
  spentLastYear: number | null;
}

export function readPurse(db: Db): Purse {
  const year = yearOf(readSettings(db).date);
  const places = mergeQuantities(readCoin(db), ({ holderId }) => holderId).map(({ holderId, quantity }) => ({
    name: describeHolder(readHolder(db, holderId)),
    quantity,
  }));
  const owing = readDebts(db);
  const last = db
    .select()
    .from(closedYears)
    .where(eq(closedYears.year, year - 1))
    .get()?.accounts;
  return {
    year,
    places,
    treasury: sum(places, ({ quantity }) => quantity),
    debts: owing,
    debt: sum(owing, ({ owed }) => owed),
    ...readOddments(db, year),
    spentLastYear: last ? last.expenditure + last.sundries : null,
  };
}

/** Each closed year and the silver at its end, less what was owed; newest first. */
export const listClosedYears = (db: Db): { year: number; silver: number }[] =>
  db
    .select({
      year: closedYears.year,
      silver: sql<number>`(accounts ->> 'treasury') - (accounts ->> 'debt')`,
    })
    .from(closedYears)
    .orderBy(desc(closedYears.year))
    .all();
