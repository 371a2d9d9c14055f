import { formatDate, SEASONS } from '#shared/covenant/calendar.ts';
import { stackName } from '#shared/words.ts';
import { readLoans } from '../../../store/loans.ts';
import { extendLoan, returnLoan } from '../../loans/commands.ts';
import type { LineKind } from '../line.ts';

export const loanLines: LineKind = (db, date) =>
  readLoans(db)
    .filter(({ due }) => due <= date)
    .map(({ id, item, quantity, borrowed, other, due }) => ({
      key: `loan ${id}`,
      heading: 'Loans',
      title: stackName(item, quantity),
      detail: `${due < date ? 'Overdue' : 'Due'} ${borrowed ? 'back to' : 'from'} ${other}`,
      run(ask) {
        const ending = ask.choice('The loan', 'ends', {
          ends: 'Ends',
          season: 'Runs a season more',
          year: 'Runs a year more',
        });
        if (ending === 'ends') {
          returnLoan(db, { id });
          return [borrowed ? `It goes back to ${other}.` : `It comes back from ${other}.`];
        }
        const until = date + (ending === 'year' ? SEASONS.length : 1);
        extendLoan(db, { id, due: until });
        return [`It is due in ${formatDate(until)}.`];
      },
    }));
