import { sum } from '../collections.ts';
import { formatMoney, pounds, upkeepOf, upkeepWorking } from '../money/money.ts';
import { counted, formatNumber } from '../words.ts';
import { countOf, FOLK, type Folk, pointsOf, type Staff, staffOf } from './covenfolk.ts';
import { COVENFOLK_KINDS } from './covenfolk-kinds.ts';
import { BOOK_WORKERS, COSTS, craftCalled } from './crafts.ts';
import { allLabPoints, type Laboratory } from './laboratories.ts';
import { type MagicSaving, savingOn, servantsSparedBy } from './savings.ts';

/** Source: Covenants. In pounds a year. */
export const INCOMES = { lesser: 40, typical: 100, greater: 250, legendary: 1000 } as const;

/** What the storyguide enters once. Sums are in pence, here and throughout. */
export interface AccountTerms {
  /** The covenant's own season of life, as a place in `SEASONS`. Ruling: a new one is in its Spring. */
  age: number;
  minorBoons: number;
  majorBoons: number;
  /** Paid to soldiers each day. */
  dailyPay: number;
  inflation: number;
  tithes: number;
}

export const STARTING_TERMS: AccountTerms = {
  age: 0,
  minorBoons: 0,
  majorBoons: 0,
  dailyPay: 0,
  inflation: 0,
  tithes: 0,
};

/** All that a year's accounts follow from. */
export interface AccountBasis {
  terms: AccountTerms;
  folk: readonly Folk[];
  labs: readonly Laboratory[];
  magic: readonly MagicSaving[];
  incomes: readonly { name: string; pence: number }[];
  armsPoints: number;
}

export interface CostLine {
  category: string;
  cost: number;
  saving: number;
  working: string[];
  savingWorking: string[];
}

export interface Accounts {
  income: number;
  points: number;
  pointsWorking: string[];
  lines: CostLine[];
  /** After savings and before sundries. Exact: only a payment is rounded. */
  expenditure: number;
  staff: Record<'servant' | 'teamster', Staff>;
}

/** Source: Covenants. */
export function accountsOf({ terms, folk, labs, magic, incomes, armsPoints }: AccountBasis): Accounts {
  const { age, minorBoons, majorBoons, dailyPay, inflation, tithes } = terms;
  const points = pointsOf(folk, age);
  const magi = countOf(folk, 'magus');
  const writers = sum(folk, (row) =>
    row.kind !== 'magus' && BOOK_WORKERS.includes(craftCalled(row.craft) ?? '') ? row.count : 0,
  );
  const part = (value: number, words: string): [number, string] => [
    value,
    `${words} = ${formatMoney(value)}`,
  ];
  const perTen = (rate: number, amount = points, what = 'points of inhabitants'): [number, string] =>
    part(pounds(rate * amount) / 10, `£${rate} for each 10 of ${formatNumber(amount)} ${what}`);
  const costs: Record<string, [number, string][]> = {
    Buildings: [
      perTen(1),
      part(pounds(2 * minorBoons), `£2 for each of ${counted(minorBoons, 'minor Boon')}`),
      part(pounds(5 * majorBoons), `£5 for each of ${counted(majorBoons, 'major Boon')}`),
    ],
    Consumables: [perTen(2)],
    Provisions: [perTen(5)],
    Wages: [perTen(2), part(pounds(dailyPay), `£1 for each of ${dailyPay}d paid daily to soldiers`)],
    Laboratories: [perTen(1, allLabPoints(labs, magi), 'points of laboratories')],
    'Weapons and Armor': [[upkeepOf(armsPoints), `${upkeepWorking(armsPoints)}, counting everyone's own`]],
    'Writing Materials': [
      part(pounds(magi), `£1 for each of ${counted(magi, 'magus', 'magi')}`),
      part(pounds(writers), `£1 for each of ${writers} scribes, bookbinders and illuminators`),
    ],
    Inflation: [[inflation, 'It rises each year by £1 for each £100 spent, unless spending fell.']],
    Tithes: [[tithes, 'As entered.']],
  };
  const lines = Object.entries(costs).map(([category, parts]): CostLine => {
    const cost = sum(parts, ([value]) => value);
    const savable = COSTS.find((one) => one === category);
    return {
      category,
      cost,
      working: parts.filter(([value], index) => index === 0 || value > 0).map(([, words]) => words),
      ...(savable ? savingOn(savable, cost, folk, magic) : { saving: 0, savingWorking: [] }),
    };
  });
  const byKind = Map.groupBy(folk, ({ kind }) => kind);
  return {
    income: sum(incomes, ({ pence }) => pence),
    points,
    pointsWorking: COVENFOLK_KINDS.flatMap((kind) => {
      const rows = byKind.get(kind) ?? [];
      const count = countOf(rows, kind);
      return count > 0
        ? `${counted(count, kind, FOLK[kind].many)}: ${formatNumber(pointsOf(rows, age))}`
        : [];
    }),
    lines,
    expenditure: sum(lines, ({ cost, saving }) => cost - saving),
    staff: staffOf(folk, age, servantsSparedBy(magic)),
  };
}

/** Source: Covenants. Ruling: to the nearest pound. `lastYear` is null in the first year. */
export const nextInflation = (inflation: number, spent: number, lastYear: number | null): number =>
  lastYear !== null && spent < lastYear ? inflation : inflation + pounds(Math.round(spent / pounds(100)));

/** A year as it was closed, by value. */
export interface ClosedYear extends Pick<Accounts, 'points' | 'pointsWorking' | 'lines'> {
  year: number;
  incomes: { name: string; pence: number }[];
  /** What was really received and charged, which the storyguide may have changed. */
  income: number;
  expenditure: number;
  sundries: number;
  /** Gifts, sales and finds. */
  windfalls: number;
  /** At the year's end. */
  treasury: number;
  debt: number;
}
