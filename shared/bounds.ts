import { sum } from './collections.ts';
import { Refusal } from './refusal.ts';

/** The most the product accepts, each well above real use. */
export const BOUNDS = {
  nameLength: 200,
  notesLength: 10_000,
  quantity: 1_000_000,
  pounds: 100_000,
  pence: 100_000_000,
  score: 30,
  level: 1000,
  sheetLength: 100_000,
  days: 1000,
  party: 1000,
  year: 9999,
  importBytes: 20 * 1024 * 1024,
  ownExportBytes: 300 * 1024 * 1024,
  importRows: 100_000,
} as const;

/** How our own JSON and CSV begin, and how any workbook does, whose reader has limits of its own. */
const MAY_BE_OURS = /^(\W*format\W+liber-gregis|\W*(Item\W+Quantity|Name\W+Role)\b.*\bDetails\b|PK\W\W)/;

/** This much of a file's start shows what kind it is. */
export const HEAD_BYTES = 400;

export const mayBeOurs = (head: string): boolean => MAY_BE_OURS.test(head.slice(0, HEAD_BYTES));

export function requireImportSize(files: { size: number; head: Uint8Array }[]): void {
  const others = files.filter(({ head }) => !mayBeOurs(String.fromCharCode(...head.subarray(0, HEAD_BYTES))));
  for (const [those, limit] of [
    [others, BOUNDS.importBytes],
    [files, BOUNDS.ownExportBytes],
  ] as const) {
    if (sum(those, ({ size }) => size) > limit)
      throw new Refusal(`That is more than ${limit / 1024 / 1024} MB, which is the limit for one import.`);
  }
}
