import { BOUNDS } from '#shared/bounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/words.ts';

/** How far down a table its headings are looked for. */
export const HEADING_ROWS = 30;

/** No table within the limit is longer than this, so a reader need go no further. */
export const LONGEST_TABLE: number = BOUNDS.importRows + HEADING_ROWS;

/** Every cell of a workbook's sheet is laid out up to the furthest, so one stray value can cost gigabytes. */
export const MOST_CELLS = 10_000_000;
export const LAST_ROW = 1_048_576;

export const tooManyRows = (name: string): Refusal =>
  new Refusal(
    `${name} has more than ${formatNumber(BOUNDS.importRows)} rows, which is the limit. Import it in parts.`,
  );
