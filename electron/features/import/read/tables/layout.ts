import { stripVTControlCharacters } from 'node:util';
import { COLUMN_NAMES, COLUMNS, type ColumnName } from '#shared/api/columns.ts';
import { artCalled } from '#shared/magic/arts.ts';
import { fold } from '#shared/words.ts';
import { HEADING_ROWS } from '../../../../formats/row-limit.ts';
import type { Cell, Table } from '../../../../formats/table.ts';
import type { TableLayout } from '../reading.ts';
import { kindOfTable } from './kind-of-table.ts';
import { inKind } from './kinds.ts';

const BY_HEADING = new Map(
  COLUMN_NAMES.flatMap((column) => [fold(column), ...COLUMNS[column]].map((heading) => [heading, column])),
);

/** A terminal's colours are no part of a cell. */
export function textOf(cell: Cell | undefined): string {
  const text = String(cell ?? '');
  return (text.includes('\x1b') ? stripVTControlCharacters(text) : text).trim();
}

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

export const filled = (row: Cell[]): number => row.filter((cell) => textOf(cell) !== '').length;

export const WIDEST = 200;
const UNIT = /^[([]?(lbs?|pounds|oz|ounces|kg|g|grams|st|stone|load|pawns|£|-)\.?[)\]]?$/i;
export const isUnitsRow = (row: Cell[]): boolean =>
  filled(row) > 0 && row.every((cell) => textOf(cell) === '' || UNIT.test(textOf(cell)));
const isFigure = (cell: Cell): boolean => /^[+\-−]?[\d.,]+( ?(lbs?|oz|kg|g))?$/.test(textOf(cell));

/** Whether a row is surely a table's headings, wherever it stands. */
export function isHeadings(row: Cell[]): boolean {
  const cells = row.slice(0, WIDEST);
  const known = columnsOf(cells).filter(Boolean).length;
  return known >= 2 && known * 2 > filled(cells) && !cells.some(isFigure);
}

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

const RATING = /^(su|tr)\w*\W+(l|q|level|quality) ?\d/i;

/** What only a column's cells can tell. */
const byContent = (columns: TableLayout['columns'], cells: string[][]): TableLayout['columns'] =>
  columns.map((column, index) => {
    const texts = cells[index] ?? [];
    if (column === null && !columns.includes('Rating') && texts.some((text) => RATING.test(text)))
      return 'Rating';
    const areArts = texts.some(Boolean) && texts.every((text) => text === '' || artCalled(text));
    if (column === 'Type' && areArts && !columns.includes('Art')) return 'Art';
    // Other people's Details are prose, and ours are JSON.
    if (column !== 'Details' || texts.some((text) => text.startsWith('{'))) return column;
    return columns.includes('Notes') ? null : 'Notes';
  });

/** `headingRow` is the last row above the body, and `titles` are what the table is called: above it, and on its sheet or file. */
export function layoutOf(
  { name, sheet, rows, merged }: Table,
  chosen?: TableLayout['columns'],
): TableLayout & { headingRow: number; titles: string[] } {
  const found = findHeadingRow(rows);
  const width = Math.min(WIDEST, Math.max(0, ...rows.slice(0, HEADING_ROWS).map(({ length }) => length)));
  const written = rows[found]?.slice(0, WIDEST).map(textOf) ?? Array<string>(width).fill('');
  // Units may have a row of their own, under the headings.
  const below = (rows[found + 1] ?? []).map((cell, index) =>
    merged?.[found + 1]?.[index] ? '' : textOf(cell),
  );
  const hasUnits = found >= 0 && isUnitsRow(below);
  const headings = written.map((heading, index) =>
    hasUnits && below[index] && below[index] !== '-'
      ? `${heading} (${below[index].replace(/[()[\]]/g, '')})`
      : heading,
  );
  const headingRow = hasUnits ? found + 1 : found;
  const sample = rows.slice(headingRow + 1, headingRow + HEADING_ROWS).filter((row) => filled(row) > 0);
  const cells = headings.map((_, index) => sample.map((row) => textOf(row[index]).slice(0, 200)));
  const above = rows.slice(0, Math.max(0, found)).findLast((row) => filled(row) > 0) ?? [];
  const title = above.map(textOf).join(' ').trim().slice(0, 200);
  const titles = [title, sheet ?? name];
  const read = chosen ?? byContent(columnsOf(headings), cells);
  const kind = kindOfTable({ columns: read, headings, cells, titles });
  const columns = chosen ?? (kind ? inKind(kind, read, headings) : read);
  const examples = cells.map(([first = '']) => first.slice(0, 40));
  return { name, headings, examples, columns, kind, headingRow, titles };
}

export const TOTAL =
  /^((sub|grand)[ -]?)?(totals?|sum)( (weight|load|cost|price|value|qty|quantity|items|pawns|vis|income|points))?( ?\(.*\))?:?$/i;
