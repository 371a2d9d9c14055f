import { eq } from 'drizzle-orm';
import { yearOf } from '#shared/covenant/calendar.ts';
import { formatMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { accountsOf, type ClosedYear, nextInflation } from '#shared/treasury/accounts.ts';
import type { Db } from '../../document/connection.ts';
import { closedYears } from '../../document/schema.ts';
import { readSettings } from '../../store/settings.ts';
import {
  keepsAccounts,
  owe,
  paySilver,
  readDebts,
  receiveSilver,
  repay,
  silverToHand,
} from '../../store/silver.ts';
import { readBasis } from './basis.ts';
import { changeTerms } from './entries.ts';
import { readPurse } from './purse.ts';

/** In pence. The storyguide may change any of them. */
export interface YearEnd {
  income: number;
  expenditure: number;
  /** Next year's. */
  inflation: number;
}

export const readClosedYear = (db: Db, { year }: { year: number }): ClosedYear | null =>
  db.select().from(closedYears).where(eq(closedYears.year, year)).get()?.accounts ?? null;

/** Null where no accounts are kept, or this year's are closed already. */
export function proposeYearEnd(db: Db): YearEnd | null {
  if (!keepsAccounts(db)) return null;
  const [basis, purse] = [readBasis(db), readPurse(db)];
  if (readClosedYear(db, purse)) return null;
  const { income, expenditure: exact } = accountsOf(basis);
  const expenditure = Math.round(exact);
  return {
    income,
    expenditure,
    inflation: nextInflation(basis.terms.inflation, expenditure + purse.sundries, purse.spentLastYear),
  };
}

/** The income comes in and pays old debts first; what is left of the expenditure is a new debt. The year is then frozen. */
export function closeYear(db: Db, { income, expenditure, inflation }: YearEnd): ClosedYear {
  const [basis, year] = [readBasis(db), yearOf(readSettings(db).date)];
  if (readClosedYear(db, { year }))
    throw new Refusal(`The accounts of ${year} are closed already. Put a mistake right by a new entry.`);
  receiveSilver(db, {
    kind: 'income',
    summary: `The income of ${year} was ${formatMoney(income)}`,
    pence: income,
  });
  for (const debt of readDebts(db)) {
    const pence = Math.min(debt.owed, silverToHand(db));
    if (pence > 0) repay(db, debt, pence);
  }
  const summary = `The expenditure of ${year} was ${formatMoney(expenditure)}`;
  owe(db, `The expenditure of ${year}`, paySilver(db, { kind: 'expenditure', summary, pence: expenditure }));
  const { points, pointsWorking, lines } = accountsOf(basis);
  const { treasury, debt, sundries, windfalls } = readPurse(db);
  const incomes = basis.incomes.map(({ name, pence }) => ({ name, pence }));
  const accounts = {
    year,
    points,
    pointsWorking,
    lines,
    incomes,
    income,
    expenditure,
    sundries,
    windfalls,
    treasury,
    debt,
  };
  db.insert(closedYears).values({ year, accounts }).run();
  changeTerms(db, { inflation });
  return accounts;
}
