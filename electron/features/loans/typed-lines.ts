import * as input from '#shared/api/inputs.ts';
import { parseDate } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { heldItemCalled } from '../../store/held-items.ts';
import { borrow, readLoans } from '../../store/loans.ts';
import { resolveThing } from '../../store/resolve-thing.ts';
import { readSettings } from '../../store/settings.ts';
import { lend, returnLoan } from './commands.ts';

const LEND = /^(?:lend|loan) (?:the )?(?:(\d+) )?(.+) to (.+?)(?:,? (?:until|till|due) (.+))?$/i;
const BORROW = /^borrow (.+) from (.+?)(?:,? (?:until|till|due) (.+))?$/i;
const RETURN = /^(?:return|take back) (?:the )?(.+)$/i;
const A_YEAR = 4;

export const readLoanLine: LineReader = (db, line) => {
  const dueOf = (typed: string | undefined): number => {
    const { date } = readSettings(db);
    return input.date.parse(typed ? parseDate(typed, date) : date + A_YEAR);
  };
  const [, count = '1', lent, to = '', lentUntil] = LEND.exec(line) ?? [];
  if (lent)
    return () =>
      lend(db, {
        itemId: heldItemCalled(db, lent).id,
        quantity: input.quantity.parse(Number(count)),
        to: input.name.parse(to),
        due: dueOf(lentUntil),
      });
  const [, borrowed, from = '', borrowedUntil] = BORROW.exec(line) ?? [];
  if (borrowed)
    return () => {
      const { item, quantity } = resolveThing(db, { line: input.line.parse(borrowed) });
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
    const item = heldItemCalled(db, returned);
    const [loan] = readLoans(db, [item.id]);
    if (!loan) throw new Refusal(`${item.name} is not on loan.`);
    return returnLoan(db, loan);
  };
};
