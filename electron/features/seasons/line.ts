import type { GameDate } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import type { DueLine } from '#shared/seasons/checklist.ts';
import type { Db } from '../../document/connection.ts';
import type { Ask } from './ask.ts';

export interface Line extends DueLine {
  /** Shown beside the outcome, and no bar to it. */
  warnings?: string[];
  /**
   * Does it, and says what came of it. Whatever it asks for becomes a field on screen. The checklist is this same
   * function rehearsed, so what is shown is what is done. A `Refusal` takes back this line alone.
   */
  run: (ask: Ask) => string[];
}

/** The lines of one kind for the season that is closing. It only reads, and sees what the kinds before it have done. */
export type LineKind = (db: Db, date: GameDate) => Line[];

/** A clash stops a line unless the storyguide overrules it, here or beforehand. */
export function requireNoClash(ask: Ask, clashes: readonly string[], overruled: boolean): void {
  if (clashes.length > 0 && !ask.tick('Overrule', overruled)) throw new Refusal(clashes.join(' '));
}
