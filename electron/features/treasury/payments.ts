import { eq } from 'drizzle-orm';
import { formatMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { debts } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import type { Entry } from '../../store/moves.ts';
import {
  type Debt,
  owe,
  paySilver,
  paySundry,
  readDebts,
  receiveSilver,
  repay,
  silverToHand,
  treasuryOf,
} from '../../store/silver.ts';

interface Payment extends Entry {
  pence: number;
  /** With its own preposition: "from the abbot", "for a mule". */
  what: string;
}

export function receive(db: Db, { pence, what, ...entry }: Payment): Done {
  const terms = `${formatMoney(pence)} ${what}`.trim();
  receiveSilver(db, { ...entry, kind: 'received', summary: `Received ${terms}`, pence });
  return { label: `Receive ${terms}` };
}

export const pay = (db: Db, { pence, what, ...entry }: Payment): Done => ({
  label: `Pay ${paySundry(db, pence, what, entry)}`,
});

export function borrowSilver(db: Db, { pence, from }: { pence: number; from: string }): Done {
  const terms = `${formatMoney(pence)} from ${from}`;
  receiveSilver(db, { kind: 'borrowed', summary: `Borrowed ${terms}`, pence });
  owe(db, from, pence);
  return { label: `Borrow ${terms}` };
}

/** For an opening balance, or to put a mistake right. It is neither income nor a sundry. */
export function countSilver(db: Db, { pence }: { pence: number }): Done {
  const change = pence - treasuryOf(db);
  const event = {
    kind: 'counted',
    summary: `The treasury was counted at ${formatMoney(pence)}`,
    pence: Math.abs(change),
  } as const;
  if (change > 0) receiveSilver(db, event);
  else if (paySilver(db, event) > 0)
    throw new Refusal('More than that is on the road, cached or lent, and cannot be counted from here.');
  return { label: `Count the treasury at ${formatMoney(pence)}` };
}

const readDebt = (db: Db, id: number): Debt =>
  requireRow(
    readDebts(db).find((debt) => debt.id === id),
    'debt',
  );

/** As much of it as there is silver for. */
export function repayDebt(db: Db, { id }: { id: number }): Done {
  const debt = readDebt(db, id);
  const pence = Math.min(debt.owed, silverToHand(db));
  if (pence === 0) throw new Refusal('There is no silver at home to pay it with.');
  repay(db, debt, pence);
  return { label: `Repay ${formatMoney(pence)}` };
}

export function forgiveDebt(db: Db, { id }: { id: number }): Done {
  const { owed } = readDebt(db, id);
  db.update(debts).set({ owed: 0 }).where(eq(debts.id, id)).run();
  return { label: `Strike off a debt of ${formatMoney(owed)}` };
}
