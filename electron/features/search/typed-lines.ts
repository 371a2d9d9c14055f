import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { explain } from '../../explain.ts';
import type { Done, Session } from '../../session/session.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { readNoteLine } from '../chronicle/notes.ts';
import { readDeviceLine } from '../devices/typed-lines.ts';
import { readHealthLine } from '../health/typed-lines.ts';
import { readLoanLine } from '../loans/typed-lines.ts';
import { readRoadPayment } from '../road/paying.ts';
import { readSeasonLine } from '../seasons/typed-lines.ts';
import { readSilverLine } from '../treasury/typed-lines.ts';
import { readVisLine } from '../vis/typed-lines.ts';

/** The first that knows a line takes it. */
const READERS: LineReader[] = [
  readNoteLine,
  readSeasonLine,
  readRoadPayment,
  readSilverLine,
  readLoanLine,
  readVisLine,
  readDeviceLine,
  readHealthLine,
];

const linesOf = (text: string): string[] =>
  text
    // A line of the storyguide's own prose may have semicolons in it.
    .split(/^(note|chronicle|secret):/i.test(text) ? '\n' : /[;\n]/)
    .map((line) => line.replace(/^\s*[-*•]\s|\.\s*$/g, '').trim())
    .filter(Boolean);

function commandFor(db: Db, line: string): (() => Done) | null {
  for (const read of READERS) {
    const command = read(db, line);
    if (command) return command;
  }
  return null;
}

/** All the lines or none, as one step of undo. */
export function runLines(db: Db, { text }: { text: string }): Done & { labels: string[] } {
  const lines = linesOf(text);
  const labels = lines.map((line) => {
    try {
      const command = commandFor(db, line);
      if (!command) throw new Refusal('That is not a line that Liber Gregis knows.');
      return command().label;
    } catch (error) {
      throw lines.length > 1 && explain(error) ? new Refusal(`“${line}”: ${explain(error)}`) : error;
    }
  });
  const [only, more] = labels;
  if (!only) throw new Refusal('Type a line first.');
  return { labels, label: more ? `Enter ${counted(labels.length, 'line')}` : only };
}

/** What the lines would do, or why they cannot; null for text that is only a search. */
export function previewLines(
  session: Session,
  text: string,
): { labels: string[]; refusal: string | null } | null {
  try {
    if (!linesOf(text).some((line) => commandFor(session.file.db, line))) return null;
    return { labels: session.rehearse((db) => runLines(db, { text })).labels, refusal: null };
  } catch (error) {
    const refusal = explain(error);
    if (refusal === null) throw error;
    return { labels: [], refusal };
  }
}
