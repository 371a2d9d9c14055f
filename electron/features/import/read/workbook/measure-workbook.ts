import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { requireImportSize } from '#shared/bounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { VERSION_SHEET } from '../../../../formats/own-sheets.ts';
import { LAST_ROW, LONGEST_TABLE, MOST_CELLS, tooManyRows } from '../../../../formats/row-limit.ts';

const MEGABYTE = 1024 * 1024;
const MOST_UNPACKED = { ours: 500 * MEGABYTE, other: 150 * MEGABYTE };

/** Small, since each piece may unpack to a thousand times its size. */
const PIECE = 16 * 1024;
/** The tag of a row or a cell: the column's letters, the row's number, and a slash if it is empty. */
const ADDRESS = /\br="([A-Z]*)(\d+)"[^<>/]*(\/?)>/g;
const LONGEST_TAG = 300;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Refuses a workbook too large to read, before any of it is kept in memory. */
export function measureWorkbook(fileName: string, bytes: Uint8Array): void {
  const [contents] = Object.values(
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => name === 'xl/workbook.xml' && originalSize < MEGABYTE,
    }),
  );
  // A long saga's ledger may pass the usual limits, and still has to come back in.
  const isOurs = contents !== undefined && Buffer.from(contents).includes(`"${VERSION_SHEET}"`);
  if (!isOurs) requireImportSize([{ size: bytes.length, head: Uint8Array.of() }]);
  const most = MOST_UNPACKED[isOurs ? 'ours' : 'other'];
  const unpackedCounter = (): ((size: number) => void) => {
    let unpacked = 0;
    return (size) => {
      unpacked += size;
      if (unpacked > most)
        throw new Refusal(`${fileName} unpacks to more than ${most / MEGABYTE} MB, which is the limit.`);
    };
  };
  // The directory answers at once, but may understate the sizes, so they are counted too.
  const [declared, counted] = [unpackedCounter(), unpackedCounter()];
  unzipSync(bytes, {
    filter({ originalSize }) {
      declared(originalSize);
      return false;
    },
  });

  let longest = 0;
  const unzip = new Unzip((part) => {
    let [rows, columns, tail] = [0, 0, ''];
    part.ondata = (error, data) => {
      if (error) throw error;
      counted(data.length);
      const xml = tail + Buffer.from(data).toString('latin1');
      tail = xml.slice(-LONGEST_TAG);
      for (const [, letters, row, empty] of xml.matchAll(ADDRESS)) {
        if (letters && !empty)
          [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
        if (Number(row) > LAST_ROW || rows * columns > MOST_CELLS)
          throw new Refusal(
            `${fileName} has a sheet that spreads as far as ${letters}${row}, which is too far. Copy the table to a new workbook.`,
          );
      }
      longest = Math.max(longest, rows);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE)
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  if (longest > LONGEST_TABLE && !isOurs) throw tooManyRows(fileName);
}
