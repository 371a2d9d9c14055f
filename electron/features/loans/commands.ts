import { eq } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { formatDate, type GameDate } from '#shared/covenant/calendar.ts';
import { kindOf } from '#shared/items/item.ts';
import type { Art } from '#shared/magic/arts.ts';
import { Refusal } from '#shared/refusal.ts';
import { visOf } from '#shared/vis/pawns.ts';
import { formatNumber } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { among, requireRow } from '../../document/rows.ts';
import { balances, items, openLoans } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { atHome } from '../../store/at-home.ts';
import { findCharacter, readCharacter, requireCharacter, whoIsAway } from '../../store/characters.ts';
import { mainStore, placeOf, readHolder } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import { type LoanRow, readLoans, requireDueAhead, stacksOnLoan } from '../../store/loans.ts';
import { becoming, moving, recordEvent } from '../../store/moves.ts';
import { outsiderCalled } from '../../store/outsiders.ts';
import { describeLots, drawFrom, type HeldStack, readStacks, takeInOrder } from '../../store/stock.ts';
import { isVis, reserveId } from '../../store/vis.ts';

const readLoan = (db: Db, id: number): LoanRow =>
  requireRow(db.select().from(openLoans).where(eq(openLoans.id, id)).get(), 'loan');

/** Someone in service has it in their quarters; any other name is an outsider's. */
function borrowerCalled(db: Db, name: string): { id: number; name: string; holderId: number } {
  if (!findCharacter(db, name)) return outsiderCalled(db, name);
  const character = requireCharacter(db, name);
  return { ...character, holderId: placeOf(db, character.id, 'quarters') };
}

function shortOf(db: Db, itemId: number, free: number): Refusal {
  const { name } = readItem(db, itemId);
  const [loan] = readLoans(db, [itemId]);
  if (free > 0) return new Refusal(`Only ${formatNumber(free)} of ${name} can be lent.`);
  if (loan?.borrowed)
    return new Refusal(`${name} is borrowed from ${loan.other}, and is not the covenant's to lend.`);
  return new Refusal(
    loan
      ? `${name} is lent to ${loan.other} until ${formatDate(loan.due)}.`
      : `There is no ${name} at home to lend.`,
  );
}

export function lend(
  db: Db,
  { itemId, quantity, to, due }: { itemId: number; quantity: number; to: string; due: GameDate },
): Done {
  requireDueAhead(db, due);
  const borrower = borrowerCalled(db, to);
  const current = readLoans(db, [itemId]).map(({ id }) => id);
  const rows = db.select().from(openLoans).where(eq(openLoans.itemId, itemId)).all();
  // A loan that ended some other way must not come back to life with this one.
  const ended = rows.filter(({ id }) => !current.includes(id)).map(({ id }) => id);
  db.delete(openLoans).where(among(openLoans.id, ended)).run();
  const isOnLoan = ({ ownerId, characterId }: HeldStack): boolean =>
    rows.some(
      (loan) =>
        current.includes(loan.id) &&
        loan.ownerId === ownerId &&
        [null, characterId].includes(loan.borrowerId),
    );
  // The covenant's own go first, and from the stores before anyone's quarters or belt.
  const reserve = reserveId(db);
  const rank = ({ ownerId, characterId, holderId }: HeldStack): number =>
    2 * Number(ownerId !== null) + Number(characterId !== null || holderId === reserve);
  const counted = kindOf(readItem(db, itemId)) === 'vis' || kindOf(readItem(db, itemId)) === 'coin';
  const free = atHome(db, readStacks(db, eq(balances.itemId, itemId)))
    .filter((stack) => !isOnLoan(stack) && stack.characterId !== borrower.id && stack.ownerId !== borrower.id)
    // A magus's own vis or silver is never taken to make up the covenant's loan.
    .filter(({ ownerId }) => !counted || ownerId === null)
    .sort((a, b) => rank(a) - rank(b));
  const stacks = drawFrom(free)(itemId, quantity);
  const found = sum(stacks, (stack) => stack.quantity);
  if (found < quantity) throw shortOf(db, itemId, found);
  for (const { holderId: fromId, ownerId, quantity: lent } of stacks)
    db.insert(openLoans)
      .values({ itemId, quantity: lent, ownerId, borrowerId: borrower.id, fromId, due })
      .run();
  const terms = `${describeLots(db, stacks)} to ${borrower.name} until ${formatDate(due)}`;
  recordEvent(
    db,
    { kind: 'lent', summary: `Lent ${terms}` },
    stacks.map((stack) => moving(stack, borrower.holderId)),
  );
  return { label: `Lend ${terms}` };
}

/** The covenant's vis of one Art in the stores, whatever its form, unless the players do not know of it. The reserve comes last. */
export function visToPayWith(db: Db, art: Art | null): HeldStack[] {
  const itemIds = db
    .select()
    .from(items)
    .where(isVis)
    .all()
    .filter((item) => visOf(item).art === art && !item.secret && item.unidentifiedAs === null)
    .map(({ id }) => id);
  return ownInStores(db, itemIds);
}

function ownInStores(db: Db, itemIds: number[]): HeldStack[] {
  const reserve = reserveId(db);
  return readStacks(db, among(balances.itemId, itemIds))
    .filter(({ ownerId, kind }) => ownerId === null && kind === 'store')
    .sort((a, b) => Number(a.holderId === reserve) - Number(b.holderId === reserve));
}

/** What was borrowed and spent, as vis is, is made good from the covenant's own. */
function toGiveBack(db: Db, loan: LoanRow): HeldStack[] {
  const item = readItem(db, loan.itemId);
  const own = kindOf(item) === 'vis' ? visToPayWith(db, visOf(item).art) : ownInStores(db, [item.id]);
  return [...atHome(db, stacksOnLoan(db, loan)), ...own];
}

function placeToReturnTo(db: Db, fromId: number): number {
  const { archived, characterId } = readHolder(db, fromId);
  const gone = characterId !== null && readCharacter(db, characterId).status !== 'active';
  if (archived || gone) return mainStore(db).id;
  return characterId !== null && whoIsAway(db).has(characterId)
    ? placeOf(db, characterId, 'quarters')
    : fromId;
}

export function returnLoan(db: Db, { id }: { id: number }): Done {
  const loan = readLoan(db, id);
  const { item, other, quantity, borrowed } = requireRow(
    readLoans(db, [loan.itemId]).find((one) => one.id === id),
    'loan',
  );
  const held = stacksOnLoan(db, loan);
  const toHand = borrowed
    ? toGiveBack(db, loan)
    : [...held.filter(({ kind }) => kind === 'outsider'), ...atHome(db, held)];
  const stacks = takeInOrder(toHand, quantity);
  if (sum(stacks, (stack) => stack.quantity) < quantity)
    throw new Refusal(
      `${item} is not all at home, so it cannot go back yet. Give it longer, or write the loan off.`,
    );
  const toId = loan.fromId === null ? null : placeToReturnTo(db, loan.fromId);
  const what = describeLots(db, [{ itemId: loan.itemId, quantity }]);
  db.delete(openLoans).where(eq(openLoans.id, id)).run();
  recordEvent(
    db,
    { kind: 'returned', summary: borrowed ? `Returned ${what} to ${other}` : `${other} returned ${what}` },
    stacks.map((stack) => moving(stack, toId)),
  );
  return { label: borrowed ? `Return ${what} to ${other}` : `Take ${what} back from ${other}` };
}

export function extendLoan(db: Db, { id, due }: { id: number; due: GameDate }): Done {
  requireDueAhead(db, due);
  const { name } = readItem(db, readLoan(db, id).itemId);
  db.update(openLoans).set({ due }).where(eq(openLoans.id, id)).run();
  return { label: `Make ${name} due in ${formatDate(due)}` };
}

/** It will never come back: what an outsider has is lost, and what the covenant has borrowed is its own. */
export function writeOffLoan(db: Db, { id }: { id: number }): Done {
  const loan = readLoan(db, id);
  const { name } = readItem(db, loan.itemId);
  const held = drawFrom(stacksOnLoan(db, loan))(loan.itemId, loan.quantity);
  db.delete(openLoans).where(eq(openLoans.id, id)).run();
  const [kind, moves] =
    loan.borrowerId === null
      ? (['given', atHome(db, held).flatMap((stack) => becoming(stack, { ownerId: null }))] as const)
      : ([
          'lost',
          held.filter(({ kind }) => kind === 'outsider').map((stack) => moving(stack, null)),
        ] as const);
  recordEvent(db, { kind, summary: `The loan of ${name} was written off` }, moves);
  return { label: `Write off the loan of ${name}` };
}
