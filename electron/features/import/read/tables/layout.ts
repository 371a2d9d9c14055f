import { COLUMN_NAMES, COLUMNS, type ColumnName } from '#shared/api/columns.ts';
import { fold } from '#shared/words.ts';
import { HEADING_ROWS } from '../../../../formats/row-limit.ts';
import type { Cell, Table } from '../../../../formats/table.ts';
import type { TableLayout } from '../reading.ts';

const BY_HEADING = new Map(
  COLUMN_NAMES.flatMap((column) => [fold(column), ...COLUMNS[column]].map((heading) => [heading, column])),
);

export const textOf = (cell: Cell | undefined): string => String(cell ?? '').trim();

/** A weight for the whole row, which would be misread as the weight of one. */
const FOR_THE_ROW = /^(?!.*\b(qty|quantity|count)\b).*\btotal\b/i;
/** These may count the things, or only number the rows. */
const NUMBER = /^(no|number)\.?$/i;

export const columnFor = (heading: Cell): ColumnName | null =>
  BY_HEADING.get(
    fold(
      textOf(heading)
        .slice(0, 100)
        .replace(
          /[([].*|[\s_,/]+(in[\s_])?(lbs?|pounds|oz|ounces|kgs?|kilos|kilograms|g|grams)\.?$|[.:*#]/gi,
          '',
        )
        .replace(/[_-]/g, ' '),
    ),
  ) ?? null;

function columnsOf(row: Cell[]): TableLayout['columns'] {
  const read = row.map((cell) => (FOR_THE_ROW.test(textOf(cell).slice(0, 100)) ? null : columnFor(cell)));
  const numbersRows = NUMBER.test(textOf(row[0])) && read.lastIndexOf('Quantity') > 0;
  const columns = (numbersRows ? read.with(0, null) : read).map((column, index, all) =>
    all.indexOf(column) === index ? column : null,
  );
  // LighterPack's prices are in today's money.
  const modern = row.some((cell) => fold(textOf(cell)) === 'url');
  return columns.map((column) => (modern && column === 'Price' ? null : column));
}

const ARMS = /^(weapons?|shields?|armou?r|gear)( ?\d)?$/i;

/** Some headings mean one thing in a table of people and another in a table of things. */
function inContext(columns: TableLayout['columns'], headings: string[]): TableLayout['columns'] {
  const has = (column: ColumnName): boolean => columns.includes(column);
  const ofPeople = has('Name') && has('Strength') && !has('Quantity') && !has('Weight');
  return columns.map((column, index) => {
    const heading = headings[index] ?? '';
    // Beside a whole list of equipment, such a column would only repeat it.
    if (ofPeople && ARMS.test(heading) && !has('Equipment')) return 'Equipment';
    if (ofPeople && column === 'Category' && !has('Role')) return 'Role';
    const holds = !ofPeople && has('Item') && !has('Holder') && /^(character|grog)( name)?$/i.test(heading);
    return holds ? 'Holder' : column;
  });
}

function kindOf(columns: TableLayout['columns']): TableLayout['kind'] {
  const has = (...wanted: ColumnName[]): boolean => wanted.some((column) => columns.includes(column));
  // A weapon table has a Strength column too.
  if (has('Name') && has('Strength', 'Role') && (has('Role', 'Size') || !has('Quantity', 'Item')))
    return 'characters';
  if (has('Name') && has('Equipment', 'Abilities') && !has('Quantity', 'Item', 'Weight')) return 'characters';
  return has('Item', 'Name', 'Equipment') ? 'stock' : null;
}

const filled = (row: Cell[]): number => row.filter((cell) => textOf(cell) !== '').length;

const WIDEST = 200;
const UNIT = /^[([]?(lbs?|pounds|oz|ounces|kg|g|grams|load)\.?[)\]]?$/i;
const isFigure = (cell: Cell): boolean => /^[+\-−]?[\d.,]+( ?(lbs?|oz|kg|g))?$/.test(textOf(cell));

/** The row with most known headings, so a title above it is passed over. A row with figures is no heading; −1 if none is. */
function findHeadingRow(rows: Cell[][]): number {
  const top = rows.slice(0, HEADING_ROWS).map((row) => row.slice(0, WIDEST));
  const known = top.map((row) => columnsOf(row).filter(Boolean).length);
  const scores = top.map((row, index) => {
    const count = known[index] ?? 0;
    return (count < 2 && row.some(isFigure) ? 0 : count) * 1000 + filled(row);
  });
  const best = scores.indexOf(Math.max(...scores));
  return (scores[best] ?? 0) < 1000 && top[best]?.some(isFigure) ? -1 : best;
}

/** `headingRow` is the last row above the body. */
export function layoutOf(
  { name, rows }: Table,
  chosen?: TableLayout['columns'],
): TableLayout & { headingRow: number } {
  const found = findHeadingRow(rows);
  const width = Math.min(WIDEST, Math.max(0, ...rows.slice(0, HEADING_ROWS).map(({ length }) => length)));
  const written = rows[found]?.slice(0, WIDEST).map(textOf) ?? Array<string>(width).fill('');
  // Units may have a row of their own, under the headings.
  const below = (rows[found + 1] ?? []).map(textOf);
  const hasUnits = found >= 0 && below.some(Boolean) && below.every((cell) => cell === '' || UNIT.test(cell));
  const headings = written.map((heading, index) =>
    hasUnits && below[index] ? `${heading} (${below[index].replace(/[()[\]]/g, '')})` : heading,
  );
  // Other people's Details are prose, and ours are JSON.
  const isProse = (index: number): boolean =>
    !rows.slice(found + 1, found + 1 + HEADING_ROWS).some((row) => textOf(row[index]).startsWith('{'));
  const usual = inContext(columnsOf(headings), headings);
  const columns =
    chosen ??
    usual.map((column, index) => {
      if (column !== 'Details' || !isProse(index)) return column;
      return usual.includes('Notes') ? null : 'Notes';
    });
  const headingRow = hasUnits ? found + 1 : found;
  const first = rows.slice(headingRow + 1, headingRow + HEADING_ROWS).find((row) => filled(row) > 0);
  const examples = headings.map((_, index) => textOf(first?.[index]).slice(0, 40));
  return { name, headings, examples, columns, kind: kindOf(columns), headingRow };
}
