import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { notes } from '#shared/api/inputs.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { events } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { recordEvent } from '../../store/moves.ts';

export const noteText = notes.trim().min(1, 'Write something first.');

const isNote = (id: number): SQL | undefined =>
  and(eq(events.id, id), inArray(events.kind, ['note', 'secret-note']));

/** The storyguide's own line. It moves nothing, so unlike other events it can be reworded or struck out. */
export function saveNote(
  db: Db,
  { id, text, secret, date }: { id?: number; text: string; secret: boolean; date?: GameDate },
): Done {
  const event = { kind: secret ? 'secret-note' : 'note', summary: text, date } as const;
  if (id) requireRow(db.update(events).set(event).where(isNote(id)).returning().get(), 'line');
  else recordEvent(db, event);
  return { label: `Write in the chronicle${secret ? ', in secret' : ''}` };
}

export function removeNote(db: Db, { id }: { id: number }): Done {
  requireRow(db.delete(events).where(isNote(id)).returning().get(), 'line');
  return { label: 'Strike a line from the chronicle' };
}

/** "note: the abbot is not pleased", or "secret: …". */
export const readNoteLine: LineReader = (db, line) => {
  const [, word = '', text] = /^(note|chronicle|secret): *(.+)$/i.exec(line) ?? [];
  return text ? () => saveNote(db, { text: noteText.parse(text), secret: /secret/i.test(word) }) : null;
};
