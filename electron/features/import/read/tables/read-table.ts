import type { z } from 'zod';
import type { ColumnName } from '#shared/api/columns.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/words.ts';
import { explain } from '../../../../explain.ts';
import { CHARACTER_COLUMNS } from '../../../../formats/roster-table.ts';
import { STOCK_COLUMNS } from '../../../../formats/stock-table.ts';
import type { Cell, Table } from '../../../../formats/table.ts';
import type { ImportChoices } from '../choices.ts';
import { joinReadings, type Reading } from '../reading.ts';
import { characterReader } from './character-rows.ts';
import { columnFor, layoutOf, textOf } from './layout.ts';
import { decimalOf, plainFigure } from './numbers.ts';
import type { Row } from './row.ts';
import { readStockRow } from './stock-rows.ts';

function readDetails<T>(text: string, shape: z.ZodType<T>): T | null {
  if (text === '') return null;
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    throw new Refusal('Its Details cell has been altered; empty that cell.');
  }
}

/** Empty, or a rule or a code fence, as in a table copied from a forum. */
const NO_CONTENT = /^(|:?[-=_]{2,}:?|```\w*)$/;

const TOTAL =
  /^((sub|grand)[ -]?)?(totals?|sum)( (weight|load|cost|price|value|qty|quantity|items))?( ?\(.*\))?:?$/i;

/** Markdown's bold is no part of a cell. */
const unmarked = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.replace(/^\s*\*\*(.+)\*\*\s*$/, '$1') : cell;

const READ = { stock: STOCK_COLUMNS, characters: CHARACTER_COLUMNS };

export function readTable(table: Table, choices: ImportChoices): Partial<Reading> {
  const { headingRow, ...layout } = layoutOf(table, choices.columns?.[table.name]);
  const { columns, headings, kind } = layout;
  if (kind === null) return { tables: [layout] };

  const written = table.rows.slice(headingRow + 1);
  const body = table.separator === '|' ? written.map((cells) => cells.map(unmarked)) : written;
  const indexOf = new Map(columns.map((column, index) => [column, index]));
  const cellOf = (cells: Cell[], column: ColumnName): Cell => cells[indexOf.get(column) ?? -1] ?? null;
  const cellsOf = (...wanted: ColumnName[]): Cell[] =>
    wanted.flatMap((column) => body.map((cells) => cellOf(cells, column)));
  const found = choices.decimal
    ? { decimal: choices.decimal }
    : decimalOf(cellsOf('Weight', 'Load'), cellsOf('Quantity', 'Target'), table.separator);
  if ('ambiguous' in found) return { tables: [layout], ambiguous: [`${table.name}: “${found.ambiguous}”`] };

  const nameColumn =
    (kind === 'stock' && (['Item', 'Name', 'Equipment'] as const).find((column) => indexOf.has(column))) ||
    'Name';
  const readRow = kind === 'stock' ? readStockRow : characterReader(choices.role, table.sheet);
  const rows = body.map((cells, index): Partial<Reading> => {
    const where = `${table.name}, row ${headingRow + index + 2}`;
    const name = textOf(cellOf(cells, nameColumn));
    const isHeading = headings.every((heading, column) => textOf(cells[column]) === heading);
    if (isHeading || cells.every((cell) => NO_CONTENT.test(textOf(cell)))) return {};
    if (name === '') return { doubts: [`${where} has no name, and is left out.`] };
    if (TOTAL.test(name) && !cellOf(cells, 'Details'))
      return { doubts: [`${where} is a total, and is left out.`] };
    if (cells.slice(headings.length).some((cell) => textOf(cell) !== '')) {
      return {
        faults: [
          `${where} (${name}) has more cells than there are headings. Put quotes round any text that holds the separator.`,
        ],
      };
    }
    const row: Row = {
      name,
      text: (column) => (indexOf.has(column) ? textOf(cellOf(cells, column)) : undefined),
      all: (wanted) =>
        columns.flatMap((column, at) => (column === wanted ? [[headings[at] ?? '', textOf(cells[at])]] : [])),
      figure: (column) => plainFigure(cellOf(cells, column), found.decimal),
      heading: (column) => headings[indexOf.get(column) ?? -1] ?? '',
      details: (shape) => readDetails(textOf(cellOf(cells, 'Details')), shape),
      notes: indexOf.has('Notes') ? String(cellOf(cells, 'Notes') ?? '') : undefined,
    };
    try {
      return readRow(row);
    } catch (error) {
      const cause = explain(error);
      if (cause === null) throw error;
      return { faults: [`${where} (${name}): ${cause}`] };
    }
  });
  const isRead = (column?: ColumnName | null): boolean =>
    column === nameColumn || READ[kind === 'stock' ? kind : 'characters'].some((one) => one === column);
  const unread = headings.flatMap((heading, index) =>
    !isRead(columns[index]) && body.some((cells) => textOf(cells[index]) !== '')
      ? heading || `Column ${index + 1}`
      : [],
  );
  const doubts =
    unread.length > 0
      ? [`${table.name}: nothing is read from ${listed(unread.map((heading) => `“${heading}”`))}.`]
      : [];
  if (headingRow >= 0 && !headings.some(columnFor))
    doubts.push(`${table.name}: row ${headingRow + 1}, “${headings.join(', ')}”, is taken as the headings.`);
  return joinReadings([{ tables: [layout], doubts }, ...rows]);
}
