import { BOUNDS } from '#shared/bounds.ts';
import { formatDate, type GameDate, yearOf } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Checklist, ChecklistChanges, ChecklistLine, DueLine } from '#shared/seasons/checklist.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { recordEvent } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import { changeSettings } from '../covenant/settings.ts';
import { Ask } from './ask.ts';
import { noteMending } from './bookings.ts';
import { whoMends } from './grid.ts';
import type { Line } from './line.ts';
import { LINE_KINDS } from './line-kinds.ts';

export interface Closing {
  /** Of the product's own dice. */
  seed: number;
  changes?: ChecklistChanges;
}

const dueOf = ({ key, heading, title, detail }: Line): DueLine => ({ key, heading, title, detail });

/** What falls due this season, without doing any of it. */
export function readDue(db: Db): DueLine[] {
  const { date } = readSettings(db);
  return LINE_KINDS.flatMap((kind) => kind(db, date).map(dueOf));
}

function runLine(db: Db, date: GameDate, line: Line, { seed, changes }: Closing): ChecklistLine {
  const { skipped, typed = {} } = changes?.[line.key] ?? {};
  const ask = new Ask(typed, seed, `${date} ${line.key}`);
  const shown = { ...dueOf(line), fields: ask.fields, warnings: line.warnings ?? [] };
  if (skipped) return { ...shown, state: 'skipped', outcome: [], warnings: [] };
  try {
    // Within the command's transaction, this one is a savepoint.
    return { ...shown, state: 'done', outcome: db.$client.transaction(() => line.run(ask))() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...shown, state: 'refused', outcome: [error.message] };
  }
}

/** Does every line, and leaves the date as it is. Rehearsed, this is the checklist. */
export function runChecklist(db: Db, closing: Closing): Checklist {
  const { date } = readSettings(db);
  return {
    date,
    lines: LINE_KINDS.flatMap((kind) => kind(db, date).map((line) => runLine(db, date, line, closing))),
  };
}

/** `date` is the season that the storyguide was shown, so that a second click does not close the next. */
export function closeSeason(db: Db, closing: Closing & { date?: GameDate }): Done & Checklist {
  const { date } = readSettings(db);
  if ((closing.date ?? date) !== date) throw new Refusal(`It is ${formatDate(date)} now.`);
  if (yearOf(date + 1) > BOUNDS.year) throw new Refusal(`The calendar ends with ${BOUNDS.year}.`);
  const mending = whoMends(db);
  const checklist = runChecklist(db, closing);
  for (const { title, fields } of checklist.lines)
    for (const { problem } of fields) if (problem) throw new Refusal(`${title}: ${problem}`);
  noteMending(db, mending, date);
  recordEvent(db, { kind: 'season-closed', summary: `${formatDate(date)} was closed` });
  changeSettings(db, { date: date + 1 });
  return { ...checklist, label: `Close ${formatDate(date)}` };
}
