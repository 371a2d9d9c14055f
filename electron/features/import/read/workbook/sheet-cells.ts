import { type CellObject, SSF, type WorkSheet } from '@e965/xlsx';
import { remembering } from '#shared/collections.ts';
import { type Cell, type Table, UNCALCULATED } from '../../../../formats/table.ts';

/** A format that writes words or a currency beside its number. */
const WITH_UNIT = /"[^"]*[\p{L}\p{Sc}][^"]*"|\\\p{L}|\p{Sc}/u;
/** A format that shows thousands, or picks its unit by the number's size, so that what it shows is not what is stored. */
const RESCALES = /[0#],+(?![,0#])|\[[<>]/;
const isDate = remembering((format: string): boolean => SSF.is_date(format));

/** The library drops an escaped carriage return before a line feed, and our own notes must come back exactly. */
function withReturns(text: string, xml: unknown): string {
  if (typeof xml !== 'string' || !xml.includes('_x000D_\n')) return text;
  const lines = xml.split('\n').values();
  return text.replaceAll('\n', () => (/(?<!_x005F)_x000D_$/.test(lines.next().value ?? '') ? '\r\n' : '\n'));
}

function contentOf(cell: CellObject, date1904?: boolean): Cell {
  const { t: type, v: value, f: formula, w: shown, z: format } = cell;
  if (type === 'e') return shown ?? '#ERROR!';
  if (type === 'z' || value === undefined) return formula ? UNCALCULATED : null;
  if (typeof value === 'string') return withReturns(value, cell.r);
  if (typeof value === 'number' && isDate(String(format)))
    return SSF.format('yyyy-mm-dd', value, { date1904 });
  if (typeof value === 'number' && shown && RESCALES.test(String(format)) && /\p{L}/u.test(shown))
    return shown;
  return value instanceof Date ? value.toISOString().slice(0, 10) : value;
}

/** "# kg" for a number shown as "2.5 kg". The number itself is taken as stored, since the format may round it. */
function unitOf({ z: format, w: shown = '' }: CellObject): string | undefined {
  if (!WITH_UNIT.test(String(format))) return undefined;
  const unit = shown.replace(/-?\d(?:[\d.,/ ]*\d)?\.?/, '#').trim();
  return unit.includes('#') && /[\p{L}\p{Sc}]/u.test(unit) ? unit : undefined;
}

/** A sheet's cells as a person sees them. A cell merged over several rows counts for each. */
export function cellsOf(sheet: WorkSheet, date1904?: boolean): Pick<Table, 'rows' | 'units' | 'merged'> {
  const rows: Cell[][] = [];
  const units: NonNullable<Table['units']> = [];
  const merged: NonNullable<Table['merged']> = [];
  // The rows and cells are sparse, and forEach passes over the gaps.
  sheet['!data']?.forEach((cells: CellObject[], row: number) => {
    cells.forEach((cell, column) => {
      const content = contentOf(cell, date1904);
      if (content === null) return;
      put(rows, row, column, content);
      const unit = typeof content === 'number' ? unitOf(cell) : undefined;
      if (unit) put(units, row, column, unit);
    });
  });
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const [content, unit] = [rows[first.r]?.[first.c], units[first.r]?.[first.c]];
    if (content === undefined) continue;
    for (let row = first.r + 1; row <= last.r && row < rows.length && !merged[row]?.[first.c]; row++) {
      if (!rows[row]) continue;
      put(rows, row, first.c, content);
      put(merged, row, first.c, true);
      if (unit) put(units, row, first.c, unit);
    }
  }
  return { rows: Array.from(rows, (cells = []) => Array.from(cells, (cell) => cell ?? null)), units, merged };
}

function put<T>(grid: T[][], row: number, column: number, value: T): void {
  grid[row] ??= [];
  grid[row][column] = value;
}
