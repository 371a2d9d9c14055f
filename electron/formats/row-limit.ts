import { BOUNDS } from '#shared/bounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/words.ts';

/** How far down a table its headings are looked for. */
export const HEADING_ROWS = 30;

/** No table within the limit is longer than this, so a reader need go no further. */
export const LONGEST_TABLE: number = BOUNDS.importRows + HEADING_ROWS;

export const tooManyRows = (name: string): Refusal =>
  new Refusal(
    `${name} has more than ${formatNumber(BOUNDS.importRows)} rows, which is the limit. Import it in parts.`,
  );
