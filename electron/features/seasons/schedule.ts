import { and, between, eq } from 'drizzle-orm';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { SEASONS_AHEAD } from '#shared/seasons/activities.ts';
import type { ShelfVolume } from '#shared/seasons/clashes.ts';
import { type Schedule, type ScheduleFacts, scheduleOf } from '#shared/seasons/schedule.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { characters, copiesInHand, seasonBookings } from '../../document/schema.ts';
import { readCharacters, whoIsAway } from '../../store/characters.ts';
import { readLoans } from '../../store/loans.ts';
import { readSettings } from '../../store/settings.ts';
import { readVolumes, worksReadAmong } from '../library/texts.ts';
import { readLabTotals } from '../vis/laboratory.ts';

export const readBookings = (db: Db, from: GameDate, to: GameDate): (typeof seasonBookings.$inferSelect)[] =>
  db
    .select()
    .from(seasonBookings)
    .where(between(seasonBookings.date, from, to))
    .orderBy(seasonBookings.id)
    .all();

function readShelf(db: Db, now: GameDate, itemIds: number[]): Map<number, ShelfVolume> {
  const loans = new Map(readLoans(db, itemIds).map((loan) => [loan.itemId, loan]));
  return new Map(
    readVolumes(db, itemIds).map(({ id, name, copies, texts, absent, holder }): [number, ShelfVolume] => {
      const loan = loans.get(id);
      // What is overdue is taken to go back when this season closes.
      const until = Math.max(now, loan?.due ?? now);
      const absence =
        loan && !loan.borrowed
          ? { where: `lent to ${loan.other} until ${formatDate(loan.due)}`, until }
          : { where: `away (${holder})`, until: now };
      return [
        id,
        { name, copies, texts, absence: absent ? absence : null, goesBack: loan?.borrowed ? until : null },
      ];
    }),
  );
}

/** Only the people and books that are booked, so that it costs no more in a great covenant. */
export function readScheduleFacts(
  db: Db,
  until: GameDate,
  more: { characterId: number; itemId: number }[] = [],
): ScheduleFacts {
  const { date: now } = readSettings(db);
  const [bookings, copies] = [readBookings(db, now, until), db.select().from(copiesInHand).all()];
  const readings = bookings.flatMap(({ activity }) => (activity.kind === 'read' ? activity : []));
  const people = readCharacters(
    db,
    and(
      eq(characters.status, 'active'),
      among(
        characters.id,
        [...bookings, ...copies, ...more].map(({ characterId }) => characterId),
      ),
    ),
  );
  const [away, labTotals] = [whoIsAway(db), readLabTotals(db)];
  const worksRead = worksReadAmong(
    db,
    readings.map(({ work }) => work),
  );
  return {
    now,
    bookings,
    copies,
    volumes: readShelf(
      db,
      now,
      [...readings, ...copies, ...more].map(({ itemId }) => itemId),
    ),
    workers: new Map(
      people.map((one) => [
        one.id,
        {
          ...one,
          awayOn: away.get(one.id)?.name ?? null,
          worksRead: worksRead.get(one.id) ?? new Set(),
          hasLabTotal: one.id in labTotals,
        },
      ]),
    ),
  };
}

export const lastBookable = (db: Db): GameDate => readSettings(db).date + SEASONS_AHEAD;

export const readSchedule = (db: Db, until: GameDate): Schedule =>
  scheduleOf(readScheduleFacts(db, until), until);
