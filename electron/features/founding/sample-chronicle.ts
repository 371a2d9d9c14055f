import { gameDate } from '#shared/covenant/calendar.ts';
import type { Db } from '../../document/connection.ts';
import { saveNote } from '../chronicle/notes.ts';

const LINES: [year: number, season: number, text: string, secret?: boolean][] = [
  [1220, 0, 'Four magi swore the charter on the isle of Greyfen, and began to raise the causeway.'],
  [1220, 2, 'The abbot of Thorney leased us the eel fishery, for a thousand eels each Lent.'],
  [1220, 3, 'The fen froze from Advent to Candlemas. Lights were seen over the barrow at Thornhope.'],
  [1220, 3, 'The abbot knows what lies in the barrow, and wants it left there.', true],
  [1221, 0, 'A shepherd came from Thornhope with a ring that he swears the barrow gave him.'],
];

export function addSampleChronicle(db: Db): void {
  for (const [year, season, text, secret = false] of LINES)
    saveNote(db, { text, secret, date: gameDate(year, season) });
}
