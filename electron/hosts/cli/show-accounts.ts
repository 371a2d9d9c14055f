import { formatBalance, formatMoney, inPounds } from '#shared/money/money.ts';
import { accountsOf } from '#shared/treasury/accounts.ts';
import type { Caller } from '../../app/router.ts';
import { asJson, textTable } from './text-table.ts';

/** For the year in hand. */
export async function showAccounts(api: Caller, json: boolean): Promise<string> {
  const { income, points, expenditure, lines } = accountsOf(await api.treasury.basis());
  const { year, treasury, debt, sundries } = await api.treasury.purse();
  if (json)
    return asJson({
      year,
      treasury: inPounds(treasury),
      debt: inPounds(debt),
      income: inPounds(income),
      points,
      expenditure: inPounds(expenditure),
      sundries: inPounds(sundries),
      lines: lines.map(({ category, cost, saving }) => ({
        category,
        cost: inPounds(cost),
        saving: inPounds(saving),
      })),
    });
  const totals = {
    Expenditure: expenditure,
    Sundries: sundries,
    Income: income,
    Treasury: treasury,
    Owed: debt,
  };
  return textTable(
    [`${year}, for ${points} points`, 'Cost', 'Saving', 'In all'],
    [
      ...lines.map(({ category, cost, saving }) => [
        category,
        ...[cost, saving, cost - saving].map(formatMoney),
      ]),
      ...Object.entries(totals).map(([name, pence]) => [name, '', '', formatBalance(pence)]),
    ],
  );
}
