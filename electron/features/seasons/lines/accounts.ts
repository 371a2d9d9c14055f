import { isWinter, yearOf } from '#shared/covenant/calendar.ts';
import { formatMoney } from '#shared/money/money.ts';
import { closeYear, proposeYearEnd } from '../../treasury/year-end.ts';
import type { LineKind } from '../line.ts';

export const accountsLines: LineKind = (db, date) => {
  const proposed = isWinter(date) ? proposeYearEnd(db) : null;
  if (!proposed) return [];
  return [
    {
      key: 'accounts',
      heading: 'The year’s end',
      title: `The accounts of ${yearOf(date)}`,
      detail: `${formatMoney(proposed.income)} in and ${formatMoney(proposed.expenditure)} out`,
      run(ask) {
        const { treasury, debt } = closeYear(db, {
          income: ask.money('Income', proposed.income),
          expenditure: ask.money('Expenditure', proposed.expenditure),
          inflation: ask.money('Next year’s inflation', proposed.inflation),
        });
        return [
          `The treasury is left with ${formatMoney(treasury)}${debt > 0 ? `, and owes ${formatMoney(debt)}` : ''}.`,
        ];
      },
    },
  ];
};
