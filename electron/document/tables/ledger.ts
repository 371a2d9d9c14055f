import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Condition } from '#shared/items/item.ts';
import { characterId } from './characters.ts';
import { id, positive } from './columns.ts';
import { expeditionId } from './expeditions.ts';
import { holderId } from './holdings.ts';
import { itemId } from './items.ts';

export type EventKind =
  | 'acquired'
  | 'moved'
  | 'issued'
  | 'taken-back'
  | 'given'
  | 'used'
  | 'damaged'
  | 'repaired'
  | 'lost'
  | 'laid-up'
  | 'departed'
  | 'found'
  | 'cached'
  | 'fetched'
  | 'road'
  | 'came-home'
  | 'received'
  | 'paid'
  | 'sold'
  | 'repaid'
  | 'income'
  | 'expenditure'
  | 'note'
  | 'secret-note'
  | 'lent'
  | 'borrowed'
  | 'returned'
  | 'harvested'
  | 'extracted'
  | 'spent'
  | 'studied'
  | 'aegis'
  | 'wages'
  | 'traded'
  | 'counted'
  | 'enchanted'
  | 'joined'
  | 'retired'
  | 'died'
  | 'wounded'
  | 'recovered'
  | 'health'
  | 'aged'
  | 'restocked'
  | 'copied'
  | 'season-closed'
  | 'reversed'
  | 'imported';

export const events = sqliteTable(
  'events',
  {
    id: id(),
    kind: text().$type<EventKind>().notNull(),
    /** What happened, in the words of the day. */
    summary: text().notNull(),
    note: text().notNull(),
    date: integer().notNull(),
    expeditionId: expeditionId(),
    /** The day of that expedition. */
    day: integer(),
    /** Whom it befell, where no move says so. */
    characterId: characterId(),
    /** The event that it reverses. */
    reversesId: integer(),
  },
  (table) => [
    index('events_expedition').on(table.expeditionId),
    index('events_character').on(table.characterId),
    index('events_reverses').on(table.reversesId),
    index('events_date').on(table.date),
  ],
);

/** The ledger. No source means it came into the covenant's hands; no destination, that it left them. */
export const moves = sqliteTable(
  'moves',
  {
    id: id(),
    eventId: integer()
      .notNull()
      .references(() => events.id),
    itemId: itemId().notNull(),
    condition: text().$type<Condition>().notNull(),
    ownerId: characterId(),
    fromId: holderId(),
    toId: holderId(),
    quantity: integer().notNull(),
  },
  (table) => [
    positive('moves'),
    index('moves_event').on(table.eventId),
    index('moves_item').on(table.itemId, table.eventId),
    index('moves_from').on(table.fromId, table.eventId),
    index('moves_to').on(table.toId, table.eventId),
    index('moves_owner').on(table.ownerId, table.eventId),
  ],
);
