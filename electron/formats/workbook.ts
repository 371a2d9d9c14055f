import writeXlsx from 'write-excel-file/node';
import { Refusal } from '#shared/refusal.ts';
import { OWN, runOn, VERSION_SHEET } from './own-sheets.ts';
import { LAST_ROW, MOST_CELLS } from './row-limit.ts';
import type { Cell, Table } from './table.ts';
import type { WholeCovenant } from './whole-shape.ts';

/**
 * The format's own escape, for what XML cannot hold and for text that looks like such an escape.
 * The writer also fails on a cell that is just "constructor", or another name that every object has.
 */
function escaped(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const odd = cell in Object.prototype ? /^./g : /_(?=x)|(?![\t\n])\p{Cc}|[\ufdd0-\ufdef\ufffd-\uffff]/gu;
  return cell.replace(odd, (one) => `_x${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}

export async function writeWorkbook(tables: Table[], whole: WholeCovenant): Promise<Uint8Array> {
  const own = Object.entries(whole.tables).map(([name, { columns, rows }]) => ({
    name: OWN + name,
    rows: [columns, ...rows.flatMap(runOn)],
  }));
  const sheets = [...tables, { name: VERSION_SHEET, rows: [['version'], [whole.version]] }, ...own].map(
    ({ name, rows: [headings = [], ...rows] }) => ({
      sheet: name,
      stickyRowsCount: 1,
      columns: headings.map((_, index) => ({ width: index === 0 && !name.startsWith(OWN) ? 32 : 14 })),
      data: [
        headings.map((value) => ({ value: String(value), fontWeight: 'bold' as const })),
        ...rows.map((row) => row.map(escaped)),
      ],
    }),
  );
  if (sheets.some(({ data, columns }) => data.length > LAST_ROW || data.length * columns.length > MOST_CELLS))
    throw new Refusal('This covenant has more rows than a workbook can hold. Export it as JSON instead.');
  return writeXlsx(sheets).toBuffer();
}
