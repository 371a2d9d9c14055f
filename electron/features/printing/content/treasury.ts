import { SEASONS, seasonOf, yearOf } from '#shared/covenant/calendar.ts';
import { type Block, type Cell, figures, moneyCell, table, words } from '#shared/documents/document.ts';
import { COIN_KEY } from '#shared/items/item.ts';
import { isKnown, rewording, type Secrets } from '#shared/items/secrets.ts';
import { formatBalance, formatMoney } from '#shared/money/money.ts';
import { accountsOf, type ClosedYear } from '#shared/treasury/accounts.ts';
import { formatNumber } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { catalogueItem } from '../../../store/items.ts';
import { readSettings } from '../../../store/settings.ts';
import { keepsAccounts } from '../../../store/silver.ts';
import { readBasis } from '../../treasury/basis.ts';
import { listClosedYears, readCashBook, readPurse } from '../../treasury/purse.ts';
import { readClosedYear } from '../../treasury/year-end.ts';

const knowsSilver = (db: Db, secrets: Secrets): boolean => isKnown(secrets, catalogueItem(db, COIN_KEY).id);

function accountTables(accounts: ClosedYear, closed: boolean): Block[] {
  const { year, lines, incomes, income, expenditure, sundries, windfalls } = accounts;
  const balance = income + windfalls - expenditure - sundries;
  const totals: [string, number][] = [
    [incomes.length > 0 ? `Income: ${incomes.map(({ name }) => name).join(', ')}` : 'Income', income],
    ['Gifts, sales and finds', windfalls],
    ['Yearly costs', -expenditure],
    ['Sundries', -sundries],
  ];
  const pounds = (pence: number): Cell => ({ text: formatBalance(pence), value: pence });
  return [
    ...table(
      closed ? `Accounts of ${year}` : `Accounts of ${year}, as expected`,
      [words('Entry'), figures('Sum', 90)],
      totals.filter(([, pence]) => pence !== 0).map(([name, pence]) => [name, pounds(pence)]),
      [[balance < 0 ? 'Shortfall' : 'Surplus', pounds(Math.abs(balance))]],
    ),
    ...table(
      'Yearly costs',
      [words('Cost'), figures('In full', 90), figures('Saved', 90), figures('To pay', 90)],
      lines
        .filter(({ cost }) => cost > 0)
        .map(({ category, cost, saving }) => [
          category,
          moneyCell(cost),
          moneyCell(saving),
          moneyCell(cost - saving),
        ]),
      [[closed ? 'Charged' : 'In all', '', '', moneyCell(expenditure)]],
    ),
  ];
}

const standing = (
  { treasury, debt }: Pick<ClosedYear, 'treasury' | 'debt'>,
  when: string,
): [string, string][] => [
  [`Silver ${when}`, formatMoney(treasury)],
  ...(debt > 0 ? [['Owed', formatMoney(debt)] as [string, string]] : []),
];

/** A closed year as it was frozen, and the year in hand as it stands. */
export function accountsBlocks(db: Db, secrets: Secrets, year: number): Block[] {
  if (!knowsSilver(db, secrets)) return [];
  const closed = readClosedYear(db, { year });
  const inHand = year === yearOf(readSettings(db).date);
  const basis = !closed && inHand && keepsAccounts(db) ? readBasis(db) : null;
  const purse = inHand ? readPurse(db) : null;
  const accounts = closed ?? (basis && purse && { ...accountsOf(basis), ...purse, incomes: basis.incomes });
  const facts = purse ? standing(purse, 'today') : closed ? standing(closed, "at the year's end") : [];
  if (!accounts) return purse?.treasury || purse?.debt ? [{ type: 'facts', facts }] : [];
  return [
    { type: 'facts', facts: [...facts, ['Points of inhabitants', formatNumber(accounts.points)]] },
    ...accountTables(accounts, closed !== null),
  ];
}

/** Silver that went on something secret still went, under a plain heading. */
export function cashBook(db: Db, secrets: Secrets, year: number): Block[] {
  const reword = rewording(secrets.words);
  const lines = knowsSilver(db, secrets) ? readCashBook(db, { year }).filter(({ undone }) => !undone) : [];
  return table(
    'Cash book',
    [words('Season', 44), words('Entry'), figures('In', 70), figures('Out', 70)],
    lines
      .reverse()
      .map(({ date, summary, pence }) => [
        { text: SEASONS[seasonOf(date)] ?? '', value: date },
        reword(summary) ?? (pence > 0 ? 'Received' : 'Paid'),
        moneyCell(Math.max(0, pence)),
        moneyCell(Math.max(0, -pence)),
      ]),
  );
}

export function pastYears(db: Db, secrets: Secrets): Block[] {
  const years = table(
    "Silver at each year's end, less debts",
    [words('Year'), figures('Silver')],
    (knowsSilver(db, secrets) ? listClosedYears(db) : []).map(({ year, silver }) => [
      String(year),
      { text: formatBalance(silver), value: silver },
    ]),
  );
  return years.length > 0 ? [{ type: 'fold', title: 'Past years', open: false, blocks: years }] : [];
}
