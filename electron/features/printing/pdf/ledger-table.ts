import type { Alignment, Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces.js';
import { sum } from '#shared/collections.ts';
import { type Cell, richCell, type Table, type TableColumn } from '#shared/documents/document.ts';
import { boxes, heading, type PaperSize, textWidth } from './typography.ts';

const CELL_PADDING = 4;
/** In characters. A row with a longer cell may be taller than a page, and so must be free to break. */
const LONGEST_WHOLE_CELL = 600;
const ALIGNMENTS: Record<string, Alignment> = { figure: 'right', tick: 'center' };

/** Rules under the headings and between rows, and none down the sides, as in a steward's book. */
const ledgerLines = (heads: number, totals: number): CustomTableLayout => ({
  hLineWidth: (line, { table: { body } }) =>
    line < heads ? 0 : [heads, body.length - totals, body.length].includes(line) ? 0.7 : 0.25,
  vLineWidth: () => 0,
  paddingLeft: (column) => (column === 0 ? 0 : CELL_PADDING),
  paddingRight: (column, { table }) => (column === (table.widths?.length ?? 0) - 1 ? 0 : CELL_PADDING),
  paddingTop: () => 1,
  paddingBottom: () => 1,
});

function cellOf({ kind }: TableColumn, cell: Cell = '', total = false): TableCell {
  const alignment = kind && ALIGNMENTS[kind];
  if (kind === 'tick') return { ...boxes(1), alignment };
  const { text, aside, strong } = richCell(cell);
  const whole = text.replaceAll(' × ', '\u00a0×\u00a0');
  return {
    text: aside ? [whole, { text: `  ${aside}`, italics: true }] : whole,
    alignment,
    bold: strong || total,
  };
}

/** A table whose title and headings repeat on every page, and are never left alone at the foot of one. */
export function ledgerTable(size: PaperSize, { title, columns, rows, totals = [] }: Table): Content {
  const left =
    textWidth(size) - sum(columns, ({ width = 0 }) => width) - 2 * CELL_PADDING * (columns.length - 1);
  const share = left / sum(columns, ({ width }) => Number(width === undefined));
  const heads: TableCell[][] = [
    [{ stack: [heading(title)], colSpan: columns.length }, ...columns.slice(1).map(() => '')],
    columns.map(({ heading: text, kind }) => ({ text, alignment: kind && ALIGNMENTS[kind], italics: true })),
  ];
  if (columns.every((column) => column.heading === '')) heads.pop();
  return {
    layout: ledgerLines(heads.length, totals.length),
    table: {
      headerRows: heads.length,
      keepWithHeaderRows: 1,
      dontBreakRows: rows.every((row) =>
        row.every((cell) => richCell(cell).text.length <= LONGEST_WHOLE_CELL),
      ),
      widths: columns.map(({ width = share }) => width),
      body: [
        ...heads,
        ...[...rows, ...totals].map((row, at) =>
          columns.map((column, index) => cellOf(column, row[index], at >= rows.length)),
        ),
      ],
    },
  };
}
