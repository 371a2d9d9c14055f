import { formatMoney } from '../money/money.ts';
import { formatNumber } from '../words.ts';

// What a document says, as plain data. PDF, HTML, Markdown and BBCode are each written from this.

export interface RichCell {
  text: string;
  /** Lesser words that follow: a book's author. */
  aside?: string;
  strong?: boolean;
  /** What it sorts by, where its text will not do. */
  value?: number;
}
export type Cell = string | RichCell;

export interface TableColumn {
  heading: string;
  /** On paper, in points. Those without one share what is left. */
  width?: number;
  /** A tick is a box for pencil, which only paper has. */
  kind?: 'figure' | 'tick';
}

export interface Table {
  type: 'table';
  title: string;
  columns: TableColumn[];
  rows: Cell[][];
  /** Rows that stay at the foot. */
  totals?: Cell[][];
}

export type Block =
  | Table
  | { type: 'paragraph'; title?: string; text: string }
  | { type: 'facts'; facts: [name: string, value: string][] }
  | { type: 'list'; title: string; lines: string[] }
  /** A screen may fold it away. */
  | { type: 'fold'; title: string; open: boolean; blocks: Block[] }
  /** A paragraph, and on paper a labelled box for each of some things. */
  | { type: 'tally'; title: string; text: string; boxes: [label: string, aside: string][] }
  /** Ruled lines, which only paper has. */
  | { type: 'ruled'; title: string };

export interface Section {
  /** Empty where the document's own title is enough. */
  title: string;
  blocks: Block[];
}

export interface Document {
  /** The line over the title. */
  above: string;
  title: string;
  /** Its date or revision. */
  edition: string;
  sections: Section[];
}

export const richCell = (cell: Cell): RichCell => (typeof cell === 'string' ? { text: cell } : cell);

export const words = (heading: string, width?: number): TableColumn => ({ heading, width });
export const figures = (heading: string, width = 40): TableColumn => ({ heading, width, kind: 'figure' });
export const ticks = (heading: string, width: number): TableColumn => ({ heading, width, kind: 'tick' });

/** Blank for none, as in an account book. */
export const countCell = (value: number | null): Cell => (value ? { text: formatNumber(value), value } : '');
export const moneyCell = (pence: number): Cell => (pence ? { text: formatMoney(pence), value: pence } : '');

/** No table at all where there are no rows. */
export const table = (title: string, columns: TableColumn[], rows: Cell[][], totals?: Cell[][]): Table[] =>
  rows.length > 0 ? [{ type: 'table', title, columns, rows, totals }] : [];

export const orElse = (blocks: Block[], text: string): Block[] =>
  blocks.length > 0 ? blocks : [{ type: 'paragraph', text }];

/** For wherever there is no pencil. */
export function withoutTicks(whole: Table): Table {
  const kept = <T>(row: T[]): T[] => row.filter((_, index) => whole.columns[index]?.kind !== 'tick');
  return {
    ...whole,
    columns: kept(whole.columns),
    rows: whole.rows.map(kept),
    totals: whole.totals?.map(kept),
  };
}
