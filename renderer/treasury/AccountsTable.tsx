import type { ReactNode } from 'react';
import { sum } from '#shared/collections.ts';
import { formatBalance, formatMoney } from '#shared/money/money.ts';
import { columnOf } from '#shared/total.ts';
import type { ClosedYear } from '#shared/treasury/accounts.ts';
import { CopyTable } from '../components/CopyTable.tsx';
import { Figure } from '../components/Figure.tsx';

type Props = Pick<ClosedYear, 'lines' | 'income' | 'expenditure' | 'sundries' | 'windfalls'> & {
  incomes: readonly ClosedYear['incomes'][number][];
};

/** A year's accounts line by line, open or closed. */
export function AccountsTable({
  lines,
  incomes,
  income,
  expenditure,
  sundries,
  windfalls,
}: Props): ReactNode {
  const balance = income + windfalls - expenditure - sundries;
  const total = (
    name: string,
    pence: number,
    figure: Omit<Parameters<typeof Figure>[0], 'of' | 'children'>,
  ): ReactNode => (
    <tr>
      <th scope="row" colSpan={3}>
        {name}
      </th>
      <td className="number">
        <Figure of={name} {...figure}>
          {formatBalance(pence)}
        </Figure>
      </td>
    </tr>
  );
  return (
    <table className="plain accounts" aria-label="Accounts">
      <thead>
        <tr>
          <th>
            Yearly costs
            <CopyTable />
          </th>
          <th className="number">Cost</th>
          <th className="number">Saved</th>
          <th className="number">To pay</th>
        </tr>
      </thead>
      <tbody>
        {lines
          .filter(({ cost }) => cost > 0)
          .map(({ category, cost, saving, working, savingWorking }) => (
            <tr key={category}>
              <th scope="row">{category}</th>
              <td className="number">
                <Figure of={`${category}: cost`} working={working}>
                  {formatMoney(cost)}
                </Figure>
              </td>
              <td className="number">
                {savingWorking.length > 0 && (
                  <Figure of={`${category}: saved`} working={savingWorking}>
                    {formatMoney(saving)}
                  </Figure>
                )}
              </td>
              <td className="number">{formatMoney(cost - saving)}</td>
            </tr>
          ))}
      </tbody>
      <tfoot>
        {total('Expenditure', expenditure, {
          working: `${formatMoney(sum(lines, ({ cost }) => cost))} of costs, less ${formatMoney(sum(lines, ({ saving }) => saving))} saved`,
        })}
        {sundries > 0 &&
          total('Sundries', sundries, { working: 'Purchases and other payments. The cash book lists them.' })}
        {total('Income', income, {
          column: columnOf(
            incomes.map(({ name, pence }) => ({ name, value: pence })),
            formatMoney,
          ),
        })}
        {windfalls > 0 &&
          total('Gifts, sales and finds', windfalls, { working: 'The cash book lists them.' })}
        {total(balance < 0 ? 'Shortfall' : 'Surplus', Math.abs(balance), {
          working: `${formatMoney(income + windfalls)} in, and ${formatMoney(expenditure + sundries)} out`,
        })}
      </tfoot>
    </table>
  );
}
