import { COLUMN_NAMES, COLUMNS, type ColumnName } from '#shared/columns.ts';
import { fold } from '#shared/words.ts';

export type Cell = string | number | boolean | null;

export interface Table {
  name: string;
  rows: Cell[][];
  /** Of a text table. */
  separator?: string;
}

export interface TableLayout {
  name: string;
  headings: string[];
  columns: (ColumnName | null)[];
  /** Null until there is a column of names. */
  kind: 'stock' | 'characters' | null;
}

const BY_HEADING = new Map(
  COLUMN_NAMES.flatMap((column) => [fold(column), ...COLUMNS[column]].map((heading) => [heading, column])),
);

export const textOf = (cell: Cell | undefined): string => String(cell ?? '').trim();

export const columnFor = (heading: Cell): ColumnName | null =>
  BY_HEADING.get(
    fold(
      textOf(heading)
        .slice(0, 100)
        .replace(/[([].*|[\s_](in[\s_])?(lbs?|oz|kg|g)$|[.:*#]/gi, '')
        .replace(/[_-]/g, ' '),
    ),
  ) ?? null;

function columnsOf(row: Cell[]): TableLayout['columns'] {
  const columns = row
    .map(columnFor)
    .map((column, index, all) => (all.indexOf(column) === index ? column : null));
  // LighterPack's prices are in today's money.
  const modern = row.some((cell) => fold(textOf(cell)) === 'url');
  return columns.map((column) => (modern && column === 'Price' ? null : column));
}

function kindOf(columns: TableLayout['columns']): TableLayout['kind'] {
  const has = (...wanted: ColumnName[]): boolean => wanted.some((column) => columns.includes(column));
  // A weapon table has a Strength column too.
  if (has('Name') && has('Strength', 'Role') && (has('Role', 'Size') || !has('Quantity', 'Item')))
    return 'characters';
  return has('Item', 'Name', 'Equipment') ? 'stock' : null;
}

const filled = (row: Cell[]): number => row.filter((cell) => textOf(cell) !== '').length;

/** The heading row is the one with most known headings, so a title above it is passed over. */
export function layoutOf(
  { name, rows }: Table,
  chosen?: TableLayout['columns'],
): TableLayout & { headingRow: number } {
  const scores = rows.slice(0, 30).map((row) => columnsOf(row).filter(Boolean).length * 1000 + filled(row));
  const headingRow = scores.indexOf(Math.max(...scores));
  const headings = (rows[headingRow] ?? []).slice(0, 200).map(textOf);
  const columns = chosen ?? columnsOf(headings);
  return { name, headings, columns, kind: kindOf(columns), headingRow };
}
