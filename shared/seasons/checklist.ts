import type { GameDate } from '../covenant/calendar.ts';

/** Something of a line that the storyguide may change. Every value is text, as it is typed. */
export type Field = {
  /** Its own within the line. */
  name: string;
  label: string;
  /** What holds until something is typed; for a die, what the product rolled. */
  proposed: string;
  /** Why what was typed cannot be read. */
  problem?: string;
} & (
  | { kind: 'figure' | 'text' | 'die' | 'tick' }
  | { kind: 'choice'; options: { value: string; label: string }[] }
);

/** The value of a tick. */
export const TICKED = { yes: 'yes', no: 'no' } as const;

export interface LineChanges {
  skipped?: boolean;
  /** By the field's name. */
  typed?: Record<string, string>;
}

/** By the line's key. */
export type ChecklistChanges = Record<string, LineChanges>;

export interface DueLine {
  /** The same each time that the season's list is made. */
  key: string;
  /** Lines are grouped under it: "Harvests". */
  heading: string;
  title: string;
  /** What falls due, in a few words. */
  detail: string;
}

export interface ChecklistLine extends DueLine {
  fields: Field[];
  state: 'done' | 'skipped' | 'refused';
  /** What comes of it, or why it cannot be done. */
  outcome: string[];
  warnings: string[];
}

export interface Checklist {
  date: GameDate;
  lines: ChecklistLine[];
}
