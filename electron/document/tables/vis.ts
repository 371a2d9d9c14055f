import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Art } from '#shared/magic/arts.ts';
import type { Charter } from '#shared/vis/charter.ts';
import { characterId } from './characters.ts';
import { flag, id, json } from './columns.ts';
import { itemId } from './items.ts';
import { events } from './ledger.ts';

export const visSources = sqliteTable('vis_sources', {
  id: id(),
  name: text().notNull(),
  art: text().$type<Art>(),
  form: text().notNull(),
  /** In a year. */
  pawns: integer().notNull(),
  seasons: json<number[]>().notNull(),
  secret: flag(),
  notes: text().notNull(),
});

/** Each harvest that was confirmed, failed ones too, so that none falls due twice. */
export const visHarvests = sqliteTable(
  'vis_harvests',
  {
    id: id(),
    sourceId: integer()
      .notNull()
      .references(() => visSources.id),
    /** If that is reversed, the harvest falls due again. */
    eventId: integer()
      .notNull()
      .references(() => events.id),
    date: integer().notNull(),
    pawns: integer().notNull(),
  },
  (table) => [index('vis_harvests_source').on(table.sourceId, table.date)],
);

/** A single row, once there is a charter. */
export const visCharter = sqliteTable('vis_charter', {
  id: id(),
  rule: text().$type<Charter['rule']>().notNull(),
  wage: integer().notNull(),
  kept: integer().notNull(),
  aegisLevel: integer(),
});

/** The Creo Vim Lab Total last typed for each magus. */
export const visExtractors = sqliteTable(
  'vis_extractors',
  { id: id(), characterId: characterId().notNull(), labTotal: integer().notNull() },
  (table) => [uniqueIndex('vis_extractors_once').on(table.characterId)],
);

/** How often an effect was used in one day of an expedition, or in one season at home. Any other day starts afresh. */
export const effectUses = sqliteTable(
  'effect_uses',
  {
    id: id(),
    itemId: itemId().notNull(),
    /** Its place among the item's effects. */
    effect: integer().notNull(),
    /** Null at home. A passing count, which must not keep an expedition from being deleted. */
    expeditionId: integer(),
    /** The expedition's day, or the date at home. */
    day: integer().notNull(),
    used: integer().notNull(),
  },
  (table) => [index('effect_uses_item').on(table.itemId)],
);
