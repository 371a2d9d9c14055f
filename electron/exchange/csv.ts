import Papa from 'papaparse';
import { Refusal } from '#shared/refusal.ts';
import { type Cell, columnFor, type Table } from './tables/layout.ts';

// A spreadsheet would run such text as a formula. An apostrophe stops that, and comes off again on the way in.
const FORMULA = /^'*[=+\-@\t\r]/;
const ESCAPED = /^'(?='*[=+\-@\t\r])/;

/** The byte-order mark tells Excel that it is UTF-8. */
export const writeCsv = (rows: Cell[][]): string =>
  `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

export function readCsv(name: string, text: string): Table {
  // The headings tell the separator; a title above them, or decimal commas below, would mislead.
  const lines = text.slice(0, 20_000).split(/\r\n?|\n/, 30);
  const known = lines.map(
    (line) => line.split(/[,;\t|]/).filter((cell) => columnFor(cell.replaceAll('"', ''))).length,
  );
  const { delimiter } = Papa.parse(lines[known.indexOf(Math.max(...known))] ?? '').meta;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const open = errors.find(({ code }) => code === 'MissingQuotes');
  if (open)
    throw new Refusal(
      `${name}, row ${(open.row ?? 0) + 1}: a quotation mark is never closed. The file may be cut short.`,
    );
  return {
    name,
    separator: delimiter,
    rows: data.map((row) => row.map((cell) => cell.replace(ESCAPED, ''))),
  };
}
