import type {
  Alignment,
  CanvasRect,
  Content,
  ContentCanvas,
  CustomTableLayout,
  TableCell,
} from 'pdfmake/interfaces.js';
import { sum } from '#shared/collections.ts';

export const PAPER_SIZES = { A4: { width: 595.28, height: 841.89 }, Letter: { width: 612, height: 792 } };
export type PaperSize = keyof typeof PAPER_SIZES;

export const MARGIN = 40;
export const textWidth = (size: PaperSize): number => PAPER_SIZES[size].width - 2 * MARGIN;

export const rule = (width: number, lineWidth: number, above = 0): ContentCanvas => ({
  canvas: [{ type: 'line', x1: 0, y1: above, x2: width, y2: above, lineWidth }],
});

const BOX_SIDE = 8;
export const BOX_PITCH = BOX_SIDE + 3;

/** Boxes to tick in pencil. They are drawn, since the font has none. */
export const boxes = (count: number): ContentCanvas => ({
  canvas: Array.from(
    { length: count },
    (_, index): CanvasRect => ({
      type: 'rect',
      x: index * BOX_PITCH,
      y: 2,
      w: BOX_SIDE,
      h: BOX_SIDE,
      lineWidth: 0.6,
    }),
  ),
});

export const titleBlock = (size: PaperSize, above: string, title: string, corner = ''): Content => [
  {
    columns: [
      { text: above.toUpperCase(), characterSpacing: 0.5, fontSize: 10 },
      {
        text: corner.toUpperCase(),
        characterSpacing: 0.5,
        fontSize: 10,
        bold: true,
        alignment: 'right',
        width: 'auto',
      },
    ],
  },
  { text: title, fontSize: title.length > 45 ? 18 : 26, margin: [0, 1, 0, 3] },
  rule(textWidth(size), 1.2),
  { ...rule(textWidth(size), 0.4, 2), marginBottom: 6 },
];

export const heading = (text: string): TableCell & Content => ({ text, fontSize: 14, margin: [0, 10, 0, 1] });

const CELL_PADDING = 4;

/** Rules under the headings and between rows, and none down the sides, as in a steward's book. */
const LEDGER_LINES: CustomTableLayout = {
  hLineWidth: (line, { table }) => (line < 2 ? 0 : line === 2 || line === table.body.length ? 0.7 : 0.25),
  vLineWidth: () => 0,
  paddingLeft: (column) => (column === 0 ? 0 : CELL_PADDING),
  paddingRight: (column, { table }) => (column === (table.widths?.length ?? 0) - 1 ? 0 : CELL_PADDING),
  paddingTop: () => 1,
  paddingBottom: () => 1,
};

/** One column takes the `rest` of the page's width. */
export type LedgerColumn = [heading: string, width: number | 'rest', alignment?: Alignment];

/** A table whose title and headings repeat on every page, and are never left alone at the foot of one. */
export function ledgerTable(
  size: PaperSize,
  title: string,
  columns: LedgerColumn[],
  rows: (string | Content)[][],
): Content {
  const rest =
    textWidth(size) - sum(columns, ([, width]) => (width === 'rest' ? 0 : width + 2 * CELL_PADDING));
  const aligned = (cell: string | Content, index: number): TableCell =>
    typeof cell === 'string' ? { text: cell, alignment: columns[index]?.[2] } : cell;
  return {
    layout: LEDGER_LINES,
    table: {
      headerRows: 2,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      widths: columns.map(([, width]) => (width === 'rest' ? rest : width)),
      body: [
        [{ stack: [heading(title)], colSpan: columns.length }, ...columns.slice(1).map(() => '')],
        columns.map(([text, , alignment]) => ({ text, alignment, italics: true })),
        ...rows.map((row) => row.map(aligned)),
      ],
    },
  };
}
