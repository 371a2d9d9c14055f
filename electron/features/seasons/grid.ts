import { and, eq, sql } from 'drizzle-orm';
import { isPerson, ROLES, type Role } from '#shared/characters/character.ts';
import { type GameDate, gameDate, SEASONS } from '#shared/covenant/calendar.ts';
import { fitnessToWork } from '#shared/health/penalties.ts';
import { whyCorrupt } from '#shared/library/copying.ts';
import { type Activity, describeActivity, hasLine } from '#shared/seasons/activities.ts';
import { goesAhead } from '#shared/seasons/schedule.ts';
import { capitalized, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters } from '../../document/schema.ts';
import { readCharacters } from '../../store/characters.ts';
import { readSettings } from '../../store/settings.ts';
import { describeProgress } from './copies.ts';
import { readBookings, readSchedule } from './schedule.ts';

export interface GridCell {
  /** Empty where the season is free. */
  text: string;
  notes: string[];
  clashes: string[];
  overruled: boolean;
  /** What was booked. */
  activity: Activity | null;
  /** Each of its expeditions: "Away on The barrow". */
  trips: string[];
}

export interface GridRow {
  id: number;
  name: string;
  role: Role;
  inService: boolean;
  /** One for each season; null where there is nothing to say. */
  cells: (GridCell | null)[];
}

/** Those whose wounds keep them from their usual work. */
export const whoMends = (db: Db): number[] =>
  readCharacters(db, and(eq(characters.status, 'active'), sql`${characters.wounds} <> '[]'`))
    .filter((one) => isPerson(one) && fitnessToWork(one) !== 'fit')
    .map(({ id }) => id);

/** In seasons: more than the 1,000 days that a trip may last. */
const LONGEST_TRIP = 12;

type TripValues = [characterId: number, name: string, first: GameDate, last: GameDate];

/** A draft is for its own season or this one, and a party that is away is away until now. */
const readTrips = (db: Db, now: GameDate, from: GameDate, to: GameDate): TripValues[] =>
  db.values<TripValues>(sql`
    WITH trips AS MATERIALIZED (
      SELECT id, 'To go on ' || name AS name, max(date, ${now}) AS first, max(date, ${now}) AS last FROM expeditions WHERE status = 'draft'
      UNION ALL SELECT id, 'Away on ' || name, date, max(date, ${now}) FROM expeditions WHERE status = 'away'
      UNION ALL SELECT expeditions.id, 'Went on ' || name, expeditions.date, max(events.date)
        FROM events CROSS JOIN expeditions ON expeditions.id = expedition_id
        WHERE events.date BETWEEN ${from} AND ${to} + ${LONGEST_TRIP} AND kind = 'came-home' GROUP BY expeditions.id)
    SELECT character_id, name, first, last FROM trips CROSS JOIN members ON expedition_id = trips.id
    WHERE first <= ${to} AND last >= ${from} ORDER BY trips.id`);

/** By the character's id, and then by the season's place after `from`. */
function readCells(db: Db, from: GameDate, to: GameDate): Map<number, (GridCell | null)[]> {
  const { date: now } = readSettings(db);
  const cells = new Map<number, (GridCell | null)[]>();
  function cell(characterId: number, date: GameDate): GridCell {
    const row = cells.get(characterId) ?? Array.from({ length: to - from + 1 }, (): GridCell | null => null);
    const found = row[date - from] ?? {
      text: '',
      notes: [],
      clashes: [],
      overruled: false,
      activity: null,
      trips: [],
    };
    row[date - from] = found;
    cells.set(characterId, row);
    return found;
  }
  for (const { characterId, date, activity, told } of readBookings(db, from, Math.min(to, now - 1))) {
    if (told !== null || !hasLine(activity))
      cell(characterId, date).text = capitalized(told ?? describeActivity(activity));
  }
  const { booked, stints } = readSchedule(db, to);
  for (const { worker, date, words, clashes, booking } of booked.filter(({ date }) => date >= from)) {
    const { activity, overruled } = booking;
    const halved =
      date === now && fitnessToWork(worker) === 'halved' && ['read', 'study'].includes(activity.kind);
    Object.assign(cell(worker.id, date), { text: capitalized(words), clashes, overruled, activity });
    if (halved) cell(worker.id, date).notes.push('Halved by wounds');
  }
  if (from <= now && now <= to) for (const id of whoMends(db)) cell(id, now).text ||= 'Mends';
  const inView = stints.filter(({ date }) => date >= from);
  for (const all of Map.groupBy(inView, ({ worker, date }) => `${worker.id} ${date}`).values()) {
    const shown = all.some(goesAhead) ? all.filter(goesAhead) : all;
    const last = shown.at(-1);
    if (!last || cell(last.worker.id, last.date).text !== '') continue;
    const progress = last.finished ? 'Finishes' : `To ${describeProgress({ ...last.copy, done: last.done })}`;
    const isCorrupt = shown.some(({ worker, copy }) => copy.texts.some((text) => whyCorrupt(worker, text)));
    Object.assign(cell(last.worker.id, last.date), {
      text: `Copies ${someOf(shown.map(({ copy }) => copy.name))}`,
      notes: goesAhead(last) ? [...(isCorrupt ? ['Corrupt'] : []), progress] : [],
      clashes: [...new Set(shown.flatMap(({ clashes }) => clashes))],
      overruled: goesAhead(last),
    });
  }
  for (const [characterId, name, first, last] of readTrips(db, now, from, to))
    for (let date = Math.max(first, from); date <= Math.min(last, to); date++)
      cell(characterId, date).trips.push(name);
  return cells;
}

/** The people in service, magi first, and anyone else who had a part in that year. */
export function readGrid(db: Db, { year }: { year: number }): GridRow[] {
  const cells = readCells(db, gameDate(year, 0), gameDate(year, SEASONS.length - 1));
  return db
    .values<[number, string, Role, string]>(
      sql`SELECT id, name, role, status FROM characters WHERE role NOT IN ('beast', 'cart') AND status <> 'outsider' ORDER BY folded, id`,
    )
    .filter(([id, , , status]) => status === 'active' || cells.has(id))
    .map(([id, name, role, status]) => ({
      id,
      name,
      role,
      inService: status === 'active',
      cells: cells.get(id) ?? [],
    }))
    .sort((a, b) => ROLES.indexOf(b.role) - ROLES.indexOf(a.role));
}

/** What each is doing this season, by the character's id. */
export function readDoings(db: Db): Record<number, string> {
  const { date } = readSettings(db);
  return Object.fromEntries(
    [...readCells(db, date, date)].flatMap(([id, [cell]]) => (cell?.text ? [[id, cell.text]] : [])),
  );
}
