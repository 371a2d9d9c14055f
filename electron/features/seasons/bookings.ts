import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { type Character, isPerson } from '#shared/characters/character.ts';
import { formatDate, type GameDate, SEASONS } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Activity, type Booking, SEASONS_AHEAD } from '#shared/seasons/activities.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { seasonBookings } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { requireInService } from '../../store/characters.ts';
import { readSettings } from '../../store/settings.ts';
import { readVolumes } from '../library/texts.ts';
import { rememberLabTotal } from '../vis/laboratory.ts';
import { lastBookable, readBookings, readSchedule } from './schedule.ts';

type Cell = Pick<Booking, 'characterId' | 'date'>;

export function requireOpenCell(db: Db, { characterId, date }: Cell): Character {
  const character = requireInService(db, characterId);
  if (!isPerson(character))
    throw new Refusal(`${character.name} is a ${character.role}, and has no seasons.`);
  if (date < readSettings(db).date)
    throw new Refusal(`${formatDate(date)} is closed. Put a mistake in it right by a new entry.`);
  if (date > lastBookable(db))
    throw new Refusal(`A season can be booked ${SEASONS_AHEAD / SEASONS.length} years ahead at most.`);
  return character;
}

export function clearCell(db: Db, { characterId, date }: Cell): void {
  db.delete(seasonBookings)
    .where(and(eq(seasonBookings.date, date), eq(seasonBookings.characterId, characterId)))
    .run();
}

interface Wish extends Cell {
  /** Null frees the season. */
  activity: Activity | null;
  overruled?: boolean;
  labTotal?: number;
}

/** A clash is no bar to booking: it is shown, and settled when the season closes. */
export function bookSeason(
  db: Db,
  { activity, overruled = false, labTotal, ...cell }: Wish,
): Done & { clashes: string[] } {
  const { id, name, role } = requireOpenCell(db, cell);
  const opening = `${name}, ${formatDate(cell.date)}:`;
  if (!activity) {
    clearCell(db, cell);
    return { label: `${opening} free`, clashes: [] };
  }
  if ((activity.kind === 'study' || activity.kind === 'extract') && role !== 'magus')
    throw new Refusal(`${name} is no magus. Book it in your own words instead.`);
  if (activity.kind === 'read')
    requireRow(
      readVolumes(db, [activity.itemId])[0]?.texts.find(({ work }) => work === activity.work),
      'text',
    );
  if (labTotal) rememberLabTotal(db, id, labTotal);
  // Booked again as it was, it keeps its place in the queue for its book.
  const before = readBookings(db, cell.date, cell.date).find(({ characterId }) => characterId === id);
  if (!isDeepStrictEqual(before?.activity, activity)) clearCell(db, cell);
  db.insert(seasonBookings)
    .values({ ...cell, activity, overruled })
    .onConflictDoUpdate({ target: [seasonBookings.date, seasonBookings.characterId], set: { overruled } })
    .run();
  const { words, clashes } = requireRow(
    readSchedule(db, cell.date).booked.find(({ worker, date }) => worker.id === id && date === cell.date),
    'season',
  );
  return { label: `${opening} ${words}`, clashes };
}

/** Keeps in the grid what was done in a season, in words that outlast the book or the copy. */
export function noteDone(db: Db, cell: Cell, told: string): void {
  db.insert(seasonBookings)
    .values({ ...cell, activity: { kind: 'other', words: told }, overruled: false, told })
    .onConflictDoUpdate({ target: [seasonBookings.date, seasonBookings.characterId], set: { told } })
    .run();
}

/** Wounds heal, so a season spent on them is written down as it closes. */
export function noteMending(db: Db, characterIds: readonly number[], date: GameDate): void {
  for (const characterId of characterIds)
    db.insert(seasonBookings)
      .values({ characterId, date, activity: { kind: 'mend' }, overruled: false })
      .onConflictDoNothing()
      .run();
}
