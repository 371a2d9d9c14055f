import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { BookText } from '#shared/magic/facts.ts';
import type { Activity } from '#shared/seasons/activities.ts';
import { characterId } from './characters.ts';
import { flag, id, json } from './columns.ts';

/** A cell of the season grid that was booked, or that a closing filled in. */
export const seasonBookings = sqliteTable(
  'season_bookings',
  {
    id: id(),
    characterId: characterId().notNull(),
    date: integer().notNull(),
    activity: json<Activity>().notNull(),
    overruled: flag(),
    told: text(),
  },
  (table) => [uniqueIndex('season_bookings_once').on(table.date, table.characterId)],
);

/** Copies that are not yet done. Each keeps its texts by value, so that it outlasts an edit of the original. */
export const copiesInHand = sqliteTable('copies_in_hand', {
  id: id(),
  characterId: characterId().notNull(),
  /** Not a reference: an import may take back a book that it misspelt. */
  itemId: integer().notNull(),
  name: text().notNull(),
  texts: json<BookText[]>().notNull(),
  done: json<number[]>().notNull(),
  quick: flag(),
  from: integer(),
  kept: flag(),
  overruled: flag(),
});
