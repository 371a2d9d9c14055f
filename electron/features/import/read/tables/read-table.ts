import type { ColumnName } from '#shared/api/columns.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed, someOf } from '#shared/words.ts';
import type { Cell, Table } from '../../../../formats/table.ts';
import type { ImportChoices } from '../choices.ts';
import { orReported } from '../or-reported.ts';
import { joinReadings, type Reading } from '../reading.ts';
import { requireWorkedOut, rowMaker, whereIs } from './body-rows.ts';
import { characterReader } from './character-rows.ts';
import { readCovenfolkRow, readIncomeRow } from './covenant-rows.ts';
import { deviceReader } from './device-rows.ts';
import { KINDS, type TableKind } from './kinds.ts';
import { columnFor, filled, layoutOf, TOTAL, textOf } from './layout.ts';
import { libraryReader } from './library-rows.ts';
import { decimalOf } from './numbers.ts';
import type { RowReader } from './row.ts';
import { sectionsOf } from './sections.ts';
import { splitAcross, splitTable } from './split-table.ts';
import { readMixedStockRow } from './treasure-rows.ts';
import { readVisGrid } from './vis-grid.ts';
import { readVisRow, visSourceReader } from './vis-rows.ts';

/** Empty, or a rule or a code fence, as in a table copied from a forum. */
const NO_CONTENT = /^(|[-–—]|:?[-=_]{2,}:?|```\w*)$/;

const READERS: Record<TableKind, (titles: string[], choices: ImportChoices, table: Table) => RowReader> = {
  stock: () => readMixedStockRow,
  characters: (_, { role }, { sheet }) => characterReader(role, sheet),
  vis: () => readVisRow,
  'vis sources': visSourceReader,
  library: libraryReader,
  devices: deviceReader,
  covenfolk: () => readCovenfolkRow,
  income: () => readIncomeRow,
};

/** In the other kinds, a row with no name goes on from the one above, or is named by what it is. */
const NEEDS_NAMES: TableKind[] = ['stock', 'characters', 'income'];

const quoted = (text: string): string => `“${text.slice(0, 60)}”`;

function readOne(table: Table, choices: ImportChoices): Partial<Reading> {
  const chosen = choices.columns?.[table.name];
  const { headingRow, titles, ...layout } = layoutOf(table, chosen);
  const { columns, headings, kind } = layout;
  const mayBeGrid = kind === null || (kind === 'stock' && !columns.includes('Quantity'));
  const grid = !chosen && mayBeGrid && readVisGrid(table, layout, titles);
  if (grid) return grid;
  if (kind === null) return { tables: [layout] };

  const body = table.rows.slice(headingRow + 1);
  const cellsOf = (...wanted: ColumnName[]): Cell[] =>
    wanted
      .map((column) => columns.indexOf(column))
      .flatMap((index) => (index < 0 ? [] : body.map((cells) => cells[index] ?? null)));
  const found = choices.decimal
    ? { decimal: choices.decimal }
    : decimalOf(cellsOf('Weight', 'Load'), cellsOf('Quantity', 'Target', 'Pawns', 'Income'), table.separator);
  if ('ambiguous' in found) return { tables: [layout], ambiguous: [`${table.name}: “${found.ambiguous}”`] };

  const { names, reads } = KINDS[kind];
  const nameAt = names.map((column) => columns.indexOf(column)).find((index) => index >= 0) ?? -1;
  const [detailsAt, countAt] = [
    columns.indexOf('Details'),
    columns.findIndex((column) => column === 'Pawns' || column === 'Quantity'),
  ];
  const isRead = headings.map((_, index) => index === nameAt || reads.some((one) => one === columns[index]));
  const [readRow, rowAt] = [READERS[kind](titles, choices, table), rowMaker(table, layout, found.decimal)];
  const sections = sectionsOf(table, headingRow, kind === 'characters');
  let section = '';

  const rows = body.map((cells, index): Partial<Reading> => {
    const at = headingRow + 1 + index;
    const [where, name, isOurs] = [whereIs(table, at), textOf(cells[nameAt]), Boolean(cells[detailsAt])];
    section = sections.get(at) ?? section;
    const isHeading = headings.every((heading, column) => textOf(cells[column]) === heading);
    if (sections.has(at) || isHeading || cells.every((cell) => NO_CONTENT.test(textOf(cell)))) return {};
    if (!isOurs && TOTAL.test(name || textOf(cells.find(textOf))))
      return { doubts: [`${where} is a total, and is left out.`] };
    if (name === '' && NEEDS_NAMES.includes(kind))
      return { doubts: [`${where} has no name, and is left out.`] };
    const merged = table.merged?.[at];
    if (merged?.[nameAt] && merged[countAt] && (kind === 'stock' || kind === 'vis'))
      return {
        doubts: [`${where} shares its name and its count with the row above, and is not counted again.`],
      };
    return orReported('faults', name ? `${where} (${name.slice(0, 200)})` : where, () => {
      if (filled(cells.slice(headings.length)) > 0)
        throw new Refusal(
          'It has more cells than there are headings. Put quotes round any text that holds the separator.',
        );
      for (const [column, heading] of headings.entries())
        if (isRead[column]) requireWorkedOut(heading, textOf(cells[column]), isOurs);
      return readRow(rowAt(at, name, section));
    });
  });

  const unread = headings.flatMap((heading, column) =>
    !isRead[column] &&
    body.some((cells, index) => textOf(cells[column]) !== '' && !sections.has(headingRow + 1 + index))
      ? heading || `Column ${column + 1}`
      : [],
  );
  const above = table.rows
    .slice(0, Math.max(0, headingRow - 1))
    .flatMap((cells, at) => (filled(cells) > 1 ? `${table.rowNumbers?.[at] ?? at + 1}` : []));
  const doubts = [
    unread.length > 0 && `${table.name}: nothing is read from ${listed(unread.map(quoted))}.`,
    above.length > 0 && `${table.name}: nothing is read from above the headings, in row ${someOf(above)}.`,
    sections.size > 0 &&
      `${table.name}: taken as headings, and not as entries: ${someOf([...sections.values()].map(quoted))}.`,
    headingRow >= 0 &&
      !headings.some(columnFor) &&
      `${table.name}: row ${headingRow + 1}, “${headings.join(', ')}”, is taken as the headings.`,
  ].filter((doubt) => doubt !== false);
  return joinReadings([{ tables: [layout], doubts }, ...rows]);
}

export const readTable = (table: Table, choices: ImportChoices): Reading =>
  joinReadings(
    splitTable(table)
      .flatMap(splitAcross)
      .map((part) => readOne(part, choices)),
  );
