import Papa from 'papaparse';
import type { Cell } from './table.ts';

// A spreadsheet would run such text as a formula. An apostrophe stops that, and comes off again on the way in.
const FORMULA = /^'*[=+\-@\t\r]/;

export const ESCAPED = /^'(?='*[=+\-@\t\r])/;

/** The byte-order mark tells Excel that it is UTF-8. */
export const writeCsv = (rows: Cell[][]): string =>
  `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
