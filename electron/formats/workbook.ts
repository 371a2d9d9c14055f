import { strFromU8, unzipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import writeXlsx from 'write-excel-file/node';
import { Refusal } from '#shared/refusal.ts';
import { LONGEST_TABLE, tooManyRows } from './row-limit.ts';
import type { Cell, Table } from './table.ts';
import { type Value, type WholeCovenant, wholeCovenant } from './whole-shape.ts';
import { measureWorkbook } from './workbook-size.ts';

/** Sheets that hold the covenant's own tables are marked off from those for people. */
const OWN = 'db ';
const VERSION_SHEET = `${OWN}version`;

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

/**
 * The format's own escape, for what XML cannot hold and for text that looks like such an escape.
 * The writer also fails on a cell that is just "constructor", or another name that every object has.
 */
function escaped(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const odd = cell in Object.prototype ? /^./g : /_(?=x)|(?![\t\n])\p{Cc}|[\ufdd0-\ufdef\ufffd-\uffff]/gu;
  return cell.replace(odd, (one) => `_x${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}

function runOn(row: Value[]): Cell[][] {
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

function rejoin([columns = [], ...cells]: Cell[][]): unknown {
  const rows: Cell[][] = [];
  for (const row of cells) {
    const last = rows.at(-1);
    if (last && row[0] === null)
      rows[rows.length - 1] = last.map((cell, index) => (row[index] ? `${cell}${row[index]}` : cell));
    else rows.push(row);
  }
  return {
    columns,
    rows: rows.map((row) => row.map((cell) => (typeof cell === 'string' ? JSON.parse(cell) : cell))),
  };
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
  return writeXlsx(sheets).toBuffer();
}

/** The tag that declares each sheet, in their order. The reader does not say which are hidden. */
function sheetTags(bytes: Uint8Array): string[] {
  const [contents] = Object.values(unzipSync(bytes, { filter: ({ name }) => name === 'xl/workbook.xml' }));
  return (contents && strFromU8(contents).match(/<(?:\w+:)?sheet\s[^<]*/g)) ?? [];
}

export async function readWorkbook(
  fileName: string,
  bytes: Uint8Array,
): Promise<{ tables: Table[]; whole: WholeCovenant[]; hidden: string[] }> {
  try {
    const longest = measureWorkbook(fileName, bytes);
    const tags = sheetTags(bytes);
    const isOurs = tags.some((tag) => tag.includes(`"${VERSION_SHEET}"`));
    // A long saga's ledger may pass the limit on rows, and still has to come back in.
    if (longest > LONGEST_TABLE && !isOurs) throw tooManyRows(fileName);
    const sheets = (await readXlsx(Buffer.from(bytes), { trim: false })).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) =>
        row.map((cell): Cell => (cell instanceof Date ? cell.toISOString().slice(0, 10) : (cell as Cell))),
      ),
    }));
    const version = sheets.find(({ name }) => name === VERSION_SHEET)?.rows[1]?.[0];
    const isOwn = ({ name }: Table): boolean => version !== undefined && name.startsWith(OWN);
    const own = sheets
      .filter((sheet) => isOwn(sheet) && sheet.name !== VERSION_SHEET)
      .map(({ name, rows }) => [name.slice(OWN.length), rejoin(rows)]);
    const { shown = [], hidden = [] } = Object.groupBy(sheets, (sheet, index) => {
      if (isOwn(sheet) || sheet.rows.length === 0) return 'other';
      return /\sstate="(veryH|h)idden"/.test(tags[index] ?? '') ? 'hidden' : 'shown';
    });
    return {
      hidden: hidden.map(({ name }) => name),
      tables: shown.map(({ name, rows }) => ({ name: `${fileName}, sheet ${name}`, sheet: name, rows })),
      whole: version === undefined ? [] : [wholeCovenant.parse({ version, tables: Object.fromEntries(own) })],
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${fileName} is not a whole .xlsx workbook: it is cut short, damaged, or of another kind. Save it again as .xlsx or CSV.`,
    );
  }
}
