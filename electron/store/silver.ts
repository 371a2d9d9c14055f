import { and, eq, gt, isNull, type SQL, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { COIN_KEY } from '#shared/items/item.ts';
import { formatMoney, MOST_SILVER } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../document/connection.ts';
import { balances, covenfolk, debts, type EventKind, incomes } from '../document/schema.ts';
import { atHome } from './at-home.ts';
import { addStore, findStore } from './holders.ts';
import { catalogueItem } from './items.ts';
import { arriving, type Entry, type Move, moving, newLot, recordEvent } from './moves.ts';
import { readSettings } from './settings.ts';
import { type HeldStack, readStacks } from './stock.ts';

export const COIN_IDS: SQL = sql`(SELECT id FROM items WHERE key = ${COIN_KEY})`;

/** Ruling: the treasury is the covenant's coin, wherever it is. The fullest store comes first. */
export const readCoin = (db: Db): HeldStack[] =>
  readStacks(db, and(sql`${balances.itemId} IN ${COIN_IDS}`, isNull(balances.ownerId))).sort(
    (a, b) => Number(b.kind === 'store') - Number(a.kind === 'store') || b.quantity - a.quantity,
  );

export const treasuryOf = (db: Db): number => sum(readCoin(db), ({ quantity }) => quantity);

export type Debt = typeof debts.$inferSelect;

/** Oldest first. */
export const readDebts = (db: Db): Debt[] =>
  db.select().from(debts).where(gt(debts.owed, 0)).orderBy(debts.id).all();

/** The accounts start with the first income or covenfolk. Until then nobody is asked about money. */
export const keepsAccounts = (db: Db): boolean =>
  [incomes, covenfolk].some((table) => db.select({ id: table.id }).from(table).limit(1).get());

function strongbox(db: Db): number {
  const [fullest] = readCoin(db);
  if (fullest?.kind === 'store') return fullest.holderId;
  const known = findStore(db, 'Treasury');
  return known?.kind === 'store' ? known.id : addStore(db, 'store', known ? 'Strongbox' : 'Treasury');
}

interface Transfer extends Entry {
  kind: EventKind;
  summary: string;
  pence: number;
}

export function receivingMoves(db: Db, pence: number): Move[] {
  if (treasuryOf(db) + pence > MOST_SILVER)
    throw new Refusal(`The treasury holds ${formatMoney(MOST_SILVER)} at most.`);
  return [arriving(newLot(catalogueItem(db, COIN_KEY).id, pence), strongbox(db))];
}

export function receiveSilver(db: Db, { pence, ...event }: Transfer): void {
  if (pence > 0) recordEvent(db, event, receivingMoves(db, pence));
}

export const silverToHand = (db: Db): number => sum(atHome(db, readCoin(db)), ({ quantity }) => quantity);

/** Takes as much of a sum as these stacks hold, from the first onward. */
export function spendingMoves(coin: readonly HeldStack[], pence: number): Move[] {
  let unpaid = pence;
  return coin.map((stack) => {
    const quantity = Math.min(unpaid, stack.quantity);
    unpaid -= quantity;
    return moving({ ...stack, quantity }, null);
  });
}

/** Pays from the coin at home, in one event with whatever it buys, and gives what could not be paid. */
export function paySilver(db: Db, { pence, summary, ...event }: Transfer, bought: Move[] = []): number {
  const moves = spendingMoves(atHome(db, readCoin(db)), pence);
  const unpaid = pence - sum(moves, ({ quantity }) => quantity);
  if (pence > 0 || bought.length > 0)
    recordEvent(
      db,
      { ...event, summary: unpaid > 0 ? `${summary}, of which ${formatMoney(unpaid)} is owed` : summary },
      [...moves, ...bought],
    );
  return unpaid;
}

/** For the entry that has just been made. */
export function owe(db: Db, name: string, owed: number, sundry = 0): void {
  if (owed > 0)
    db.insert(debts)
      .values({ name, owed, sundry, date: readSettings(db).date, eventId: sql`(SELECT max(id) FROM events)` })
      .run();
}

/** A purchase or any other sundry. Ruling: a payment is rounded to the penny, and what cannot be paid is a debt. Gives the words for that. */
export function paySundry(db: Db, exactPence: number, what: string, entry: Entry = {}): string {
  const pence = Math.round(exactPence);
  const terms = `${formatMoney(pence)} ${what}`.trim();
  const unpaid = paySilver(db, { ...entry, kind: 'paid', summary: `Paid ${terms}`, pence });
  owe(db, what.replace(/^(to|for) /, '') || 'Sundries', unpaid, unpaid);
  return unpaid > 0 ? `${terms}, owing ${formatMoney(unpaid)}` : terms;
}

export function repay(db: Db, { id, name, owed }: Debt, pence: number): void {
  paySilver(db, { kind: 'repaid', summary: `Repaid ${formatMoney(pence)} of the debt: ${name}`, pence });
  db.update(debts)
    .set({ owed: owed - pence })
    .where(eq(debts.id, id))
    .run();
}
