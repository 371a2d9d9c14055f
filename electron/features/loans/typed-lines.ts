import * as input from '#shared/api/inputs.ts';
import { payment } from '#shared/api/money-inputs.ts';
import { mergeQuantities, sum } from '#shared/collections.ts';
import { parseDate } from '#shared/covenant/calendar.ts';
import { COIN_KEY } from '#shared/items/item.ts';
import { visItem } from '#shared/items/magic.ts';
import { parseCoins } from '#shared/loot/line.ts';
import { Refusal } from '#shared/refusal.ts';
import { pawnsOf } from '#shared/vis/pawns.ts';
import { parseVis } from '#shared/vis/typed.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { heldItemCalled } from '../../store/held-items.ts';
import { catalogueItem } from '../../store/items.ts';
import { borrow, readLoans, usualDue } from '../../store/loans.ts';
import { resolveThing } from '../../store/resolve-thing.ts';
import { readSettings } from '../../store/settings.ts';
import { takeInOrder } from '../../store/stock.ts';
import { reserveId, visItemFor } from '../../store/vis.ts';
import { lend, returnLoan, visToPayWith } from './commands.ts';

const LEND = /^(?:lend|loan) (?:the )?(.+) to (.+?)(?:,? (?:until|till|due) (.+))?$/i;
const BORROW = /^borrow (.+) from (.+?)(?:,? (?:until|till|due) (.+))?$/i;
const RETURN = /^(?:return|take back) (?:the )?(.+)$/i;

/** Vis of one Art may be in several forms. */
function amountsToLend(db: Db, typed: string): { itemId: number; quantity: number }[] {
  const [vis, pence] = [parseVis(typed, true), parseCoins(typed)];
  if (pence !== null) return [{ itemId: catalogueItem(db, COIN_KEY).id, quantity: payment.parse(pence) }];
  if (vis && !vis.form) {
    const free = visToPayWith(db, vis.art).filter(({ holderId }) => holderId !== reserveId(db));
    const drawn = takeInOrder(free, vis.pawns);
    const found = sum(drawn, ({ quantity }) => quantity);
    if (found < vis.pawns)
      throw new Refusal(`The stores have ${pawnsOf(found, vis.art)} to lend, not ${vis.pawns}.`);
    return mergeQuantities(drawn, ({ itemId }) => itemId);
  }
  if (vis) return [{ itemId: heldItemCalled(db, visItem(vis).name).id, quantity: vis.pawns }];
  const [, count = '1', name = typed] = /^(?:(\d+)|an?) (.+)$/i.exec(typed) ?? [];
  return [{ itemId: heldItemCalled(db, name).id, quantity: input.quantity.parse(Number(count)) }];
}

export const readLoanLine: LineReader = (db, line) => {
  const dueOf = (typed: string | undefined): number =>
    input.date.parse(typed ? parseDate(typed, readSettings(db).date) : usualDue(db));
  const [, lent, to = '', lentUntil] = LEND.exec(line) ?? [];
  if (lent)
    return () => {
      const terms = { to: input.name.parse(to), due: dueOf(lentUntil) };
      const labels = amountsToLend(db, lent).map((amount) => lend(db, { ...amount, ...terms }).label);
      return { label: labels.join('; ') };
    };
  const [, borrowed, from = '', borrowedUntil] = BORROW.exec(line) ?? [];
  if (borrowed)
    return () => {
      const vis = parseVis(borrowed, true);
      const { item, quantity } =
        vis && !vis.form
          ? { item: visItemFor(db, vis), quantity: vis.pawns }
          : resolveThing(db, { line: input.line.parse(borrowed) });
      return borrow(db, {
        itemId: item.id,
        quantity,
        from: input.name.parse(from),
        due: dueOf(borrowedUntil),
      });
    };
  const [, returned] = RETURN.exec(line) ?? [];
  if (!returned) return null;
  return () => {
    // What was borrowed may all be spent, and another of its name may be at home.
    const [named, namesake] = readLoans(db).filter(({ item }) => fold(item) === fold(returned));
    if (named && !namesake) return returnLoan(db, named);
    const item = heldItemCalled(db, returned);
    const [loan] = readLoans(db, [item.id]);
    if (!loan) throw new Refusal(`${item.name} is not on loan.`);
    return returnLoan(db, loan);
  };
};
