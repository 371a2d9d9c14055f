import { isUnweighed, trueWeight } from '#shared/load/weight.ts';
import { formatMoney, parseMoney } from '#shared/money/money.ts';
import { heavinessText, parseHeaviness, parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { formatNumber } from '#shared/words.ts';
import { send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import type { Column } from '../components/DataTable.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { go } from '../components/route.ts';

export type StockRow = Outputs['armory']['inventory']['rows'][number];

export const UNWEIGHED = { weight: null, load: null };

function editable(
  title: string,
  width: number,
  sortBy: (row: StockRow) => number,
  text: (row: StockRow) => string,
  changes: (typed: string) => Inputs['armory']['editItem']['changes'],
): Column<StockRow> {
  return {
    title,
    width,
    sortBy,
    numeric: true,
    cell: (row) => (
      <LiveInput
        aria-label={`${title} of ${row.name}`}
        value={text(row)}
        onCommit={(typed) => send.armory.editItem.mutate({ id: row.id, changes: changes(typed) })}
      />
    ),
  };
}

const tally = (
  title: string,
  key: 'home' | 'issued' | 'away' | 'cached' | 'damaged',
  width = 4.25,
): Column<StockRow> => ({
  title,
  width,
  numeric: true,
  sortBy: (row) => row[key],
  cell: (row) =>
    key === 'home' && row.alwaysInStock ? <small>always</small> : row[key] > 0 && formatNumber(row[key]),
});

export const STOCK_COLUMNS: Column<StockRow>[] = [
  {
    title: 'Item',
    sortBy: (row) => row.name,
    cell: (row) => (
      <>
        <button
          type="button"
          className="name"
          title={row.name}
          onClick={() => go({ screen: 'armory', id: row.id })}
        >
          {row.name}
        </button>{' '}
        {row.quality !== 'standard' && <span className="tag">{row.quality}</span>}{' '}
        {row.bulk && <span className="tag">by the pound</span>}
        {isUnweighed(row) && <span className="tag">unweighed</span>}
        {row.estimate && <small title="The weight and price are estimates"> est.</small>}
      </>
    ),
  },
  {
    title: 'Category',
    width: 6,
    sortBy: (row) => row.category,
    cell: (row) => <span className="muted">{row.category}</span>,
  },
  editable(
    'Weight',
    5.25,
    trueWeight,
    heavinessText,
    (typed) => unlessEmpty(typed, parseHeaviness) ?? UNWEIGHED,
  ),
  editable(
    'Price',
    6.5,
    (row) => row.worth,
    (row) => (row.worth > 0 ? formatMoney(row.worth) : ''),
    (typed) => ({ pricePence: unlessEmpty(typed, parseMoney) }),
  ),
  tally('At home', 'home', 5),
  tally('Issued', 'issued'),
  tally('Away', 'away', 3.75),
  tally('Cached', 'cached', 4.5),
  tally('Damaged', 'damaged', 5.25),
  editable(
    'Target',
    4.5,
    (row) => row.target,
    (row) => (row.target > 0 ? String(row.target) : ''),
    (typed) => ({ target: parseWhole('A target', typed.trim() || '0') }),
  ),
];

export const SMALL_WINDOW_COLUMNS = STOCK_COLUMNS.filter(({ title }) => title !== 'Category');

export const NARROW_COLUMNS = STOCK_COLUMNS.filter(
  ({ title }) => !['Category', 'Price', 'Cached'].includes(title),
);
