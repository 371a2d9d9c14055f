import type { LineKind } from './line.ts';
import { accountsLines } from './lines/accounts.ts';
import { aegisLines } from './lines/aegis.ts';
import { agingLines } from './lines/aging.ts';
import { bookedWorkLines } from './lines/booked-work.ts';
import { copyLines } from './lines/copies.ts';
import { harvestLines } from './lines/harvests.ts';
import { loanLines } from './lines/loans.ts';
import { recoveryLines, restLines } from './lines/recovery.ts';
import { wageLines } from './lines/wages.ts';

/** In the order in which they are done: vis comes in before it is spent, and a book is read before it goes back. */
export const LINE_KINDS: LineKind[] = [
  harvestLines,
  bookedWorkLines,
  copyLines,
  loanLines,
  aegisLines,
  wageLines,
  // Before anything that may end in a death, since the dead have been fed all year.
  accountsLines,
  restLines,
  recoveryLines,
  agingLines,
];
