import type { Cell } from './table.ts';
import type { Value } from './whole-shape.ts';

/** Sheets that hold the covenant's own tables are marked off from those for people. */
export const OWN = 'db ';
export const VERSION_SHEET = `${OWN}version`;

/** A cell holds 32,767 characters at most, so a longer value runs on in rows below, which have no id. */
const CELL_LENGTH = 30_000;

// Written as JSON, which keeps an empty text apart from none. In ASCII, so that no cut falls inside a character.
const encoded = (value: Value): Cell =>
  typeof value === 'string'
    ? JSON.stringify(value).replace(
        /[^ -~]/g,
        (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, '0')}`,
      )
    : value;

export function runOn(row: Value[]): Cell[][] {
  const cells = row.map(encoded);
  const depth = Math.ceil(Math.max(1, ...cells.map((cell) => String(cell).length)) / CELL_LENGTH);
  return Array.from({ length: depth }, (_, part) =>
    cells.map((cell) =>
      typeof cell === 'string'
        ? cell.slice(part * CELL_LENGTH, (part + 1) * CELL_LENGTH) || null
        : part === 0
          ? cell
          : null,
    ),
  );
}

export function rejoin([columns = [], ...cells]: Cell[][]): unknown {
  const rows: Cell[][] = [];
  for (const row of cells) {
    const last = rows.at(-1);
    if (last && row[0] === null)
      rows[rows.length - 1] = last.map((cell, index) => (row[index] ? `${cell}${row[index]}` : cell));
    else rows.push(row);
  }
  const decoded = (cell: Cell = null): unknown => (typeof cell === 'string' ? JSON.parse(cell) : cell);
  return { columns, rows: rows.map((row) => columns.map((_, index) => decoded(row[index]))) };
}
