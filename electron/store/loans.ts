import { eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { formatDate, SEASONS } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../document/connection.ts';
import { among } from '../document/rows.ts';
import { balances, characters, items, openLoans } from '../document/schema.ts';
import { findCharacter, readCharacter } from './characters.ts';
import { mainStore, readHolder, requireStore } from './holders.ts';
import { readItem } from './items.ts';
import { arriving, type Lot, newLot, recordEvent, type Stack } from './moves.ts';
import { outsiderCalled } from './outsiders.ts';
import { readSettings } from './settings.ts';
import { describeLots, type HeldStack, readStacks } from './stock.ts';

export type LoanRow = typeof openLoans.$inferSelect;

export interface Loan extends Pick<LoanRow, 'id' | 'itemId' | 'quantity'> {
  item: string;
  /** The covenant has it from outside, and does not own it. */
  borrowed: boolean;
  /** The lender of what is borrowed, and the borrower of what is lent. */
  other: string;
  due: GameDate;
}

type Terms = Pick<LoanRow, 'itemId' | 'ownerId' | 'borrowerId'>;

const isUnder =
  ({ ownerId, borrowerId }: Terms) =>
  (stack: HeldStack): boolean =>
    stack.ownerId === ownerId && (borrowerId === null || stack.characterId === borrowerId);

/** Where the things of a loan are now. */
export const stacksOnLoan = (db: Db, loan: Terms): HeldStack[] =>
  readStacks(db, eq(balances.itemId, loan.itemId)).filter(isUnder(loan));

/** Soonest due first. What was lent and has since been lost or taken back by hand is on loan no more; what was borrowed is owed regardless. */
export function readLoans(db: Db, itemIds?: number[]): Loan[] {
  const rows = db
    .select({ ...getTableColumns(openLoans), item: items.name, other: characters.name })
    .from(openLoans)
    .innerJoin(items, eq(items.id, openLoans.itemId))
    .innerJoin(characters, eq(characters.id, sql`coalesce(${openLoans.borrowerId}, ${openLoans.ownerId})`))
    .where(itemIds && among(openLoans.itemId, itemIds))
    .orderBy(openLoans.due, openLoans.id)
    .all();
  const lentIds = rows.flatMap(({ itemId, borrowerId }) => (borrowerId === null ? [] : itemId));
  const stacks = Map.groupBy(readStacks(db, among(balances.itemId, lentIds)), ({ itemId }) => itemId);
  return rows
    .map((loan): Loan => {
      const { id, itemId, due, item, other } = loan;
      const borrowed = loan.borrowerId === null;
      const out = borrowed
        ? loan.quantity
        : sum((stacks.get(itemId) ?? []).filter(isUnder(loan)), ({ quantity }) => quantity);
      return { id, itemId, due, borrowed, other, item, quantity: Math.min(loan.quantity, out) };
    })
    .filter(({ quantity }) => quantity > 0);
}

/** What must go back to its lender is not the covenant's to give or sell. */
export function requireNotBorrowed(db: Db, lots: readonly Lot[]): void {
  const loan = db
    .select()
    .from(openLoans)
    .where(isNull(openLoans.borrowerId))
    .all()
    .find((one) => lots.some(({ itemId, ownerId }) => itemId === one.itemId && ownerId === one.ownerId));
  if (loan?.ownerId)
    throw new Refusal(
      `${readItem(db, loan.itemId).name} is borrowed from ${readCharacter(db, loan.ownerId).name}. To keep it, write the loan off first.`,
    );
}

/** Ruling: a loan is for a year unless something else is said. */
export const usualDue = (db: Db): GameDate => readSettings(db).date + SEASONS.length;

/** Puts these things on loan to the outsider who has them, as far as no loan covers them yet. */
export function lendWhatIsOut(db: Db, { itemId, ownerId, holderId }: Stack, fromId: number): void {
  const { characterId: borrowerId } = readHolder(db, holderId);
  const terms = { itemId, ownerId, borrowerId, fromId, due: usualDue(db) };
  const covered = db
    .select()
    .from(openLoans)
    .where(eq(openLoans.itemId, itemId))
    .all()
    .filter((loan) => loan.ownerId === ownerId && loan.borrowerId === borrowerId);
  const count = (lots: { quantity: number }[]): number => sum(lots, (lot) => lot.quantity);
  const quantity = count(stacksOnLoan(db, terms)) - count(covered);
  if (quantity > 0)
    db.insert(openLoans)
      .values({ ...terms, quantity })
      .run();
}

export function requireDueAhead(db: Db, due: GameDate): void {
  const { date } = readSettings(db);
  if (due < date) throw new Refusal(`${formatDate(due)} is past: it is ${formatDate(date)} now.`);
}

interface Borrowing {
  itemId: number;
  quantity: number;
  from: string;
  due: GameDate;
  storeId?: number;
}

export function borrow(db: Db, { itemId, quantity, from, due, storeId }: Borrowing): { label: string } {
  requireDueAhead(db, due);
  if (findCharacter(db, from))
    throw new Refusal(`${from} is of this covenant. Move what they own to a store, and it stays theirs.`);
  const lender = outsiderCalled(db, from);
  const lot = newLot(itemId, quantity, lender.id);
  const store = storeId ? requireStore(db, storeId) : mainStore(db);
  db.insert(openLoans).values({ itemId, quantity, ownerId: lender.id, due }).run();
  const terms = `${describeLots(db, [lot])} from ${lender.name} until ${formatDate(due)}`;
  recordEvent(db, { kind: 'borrowed', summary: `Borrowed ${terms}` }, [arriving(lot, store.id)]);
  return { label: `Borrow ${terms}` };
}
