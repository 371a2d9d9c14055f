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
  importRows: 100_000,
} as const;

export function requireImportSize(bytes: number): void {
  if (bytes > BOUNDS.importBytes)
    throw new Refusal(
      `That is more than ${BOUNDS.importBytes / 1024 / 1024} MB, which is the limit for one import.`,
    );
}
