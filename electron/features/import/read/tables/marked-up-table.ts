import type { Cell, Table } from '../../../../formats/table.ts';
import { plainLines } from '../markup/plain-lines.ts';

const TABLE_MARKUP = /<tr[\s>]|\[tr\]|^ {0,9}(\{\||[|^].{1,2000}[|^])/im;

/** The tables of a wiki's, a forum's or a web page's text; null if it has none. A CSV file's cells are literal text. */
export function markedUpTable(name: string, text: string): Table | null {
  if (/\.[ct]sv$/i.test(name) && !/^(```|\|)/.test(text)) return null;
  if (!TABLE_MARKUP.test(text.slice(0, 20_000))) return null;
  const lines = plainLines(text);
  if (lines.every(({ cells }) => cells.length === 0)) return null;
  const rows: Cell[][] = [];
  const rowNumbers: number[] = [];
  const captions = new Set<Cell[]>();
  for (const { cells, text: whole, number } of lines) {
    const row = cells.length > 0 ? [...cells] : [whole];
    if (cells.length === 0) captions.add(row);
    rows.push(row);
    rowNumbers.push(number);
  }
  return { name, rows, rowNumbers, captions };
}
