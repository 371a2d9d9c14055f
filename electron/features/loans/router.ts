import { z } from 'zod';
import { date, id, name, quantity } from '#shared/api/inputs.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { borrow, readLoans } from '../../store/loans.ts';
import { readOutsiders } from '../../store/outsiders.ts';
import { extendLoan, lend, returnLoan, writeOffLoan } from './commands.ts';

const one = z.object({ id });
const terms = z.object({ itemId: id, quantity, due: date });

export const loansRouter = router({
  list: query(nothing, (db) => readLoans(db)),
  outsiders: query(nothing, readOutsiders),
  lend: command(terms.extend({ to: name }), lend),
  borrow: command(terms.extend({ from: name, storeId: id.optional() }), borrow),
  return: command(one, returnLoan),
  extend: command(one.extend({ due: date }), extendLoan),
  writeOff: command(one, writeOffLoan),
});
