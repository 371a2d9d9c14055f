import { sum } from '#shared/collections.ts';
import { formatMoney } from '#shared/money/money.ts';
import { counted, listed } from '#shared/words.ts';
import type { Reading } from '../read/reading.ts';

/** Covenfolk, laboratories and income are read, but the covenant has no place for them. */
export function accountsNotKept({ covenfolk, labs, income }: Reading): string[] {
  const read = [
    covenfolk.length > 0 &&
      counted(
        sum(covenfolk, ({ count }) => count),
        'inhabitant',
      ),
    labs.length > 0 && counted(labs.length, 'laboratory', 'laboratories'),
    income.length > 0 && `an income of ${formatMoney(sum(income, ({ pence }) => pence))} a year`,
  ].filter((part) => part !== false);
  return read.length > 0 ? [`Read, but not kept: ${listed(read)}.`] : [];
}
