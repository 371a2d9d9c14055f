import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { flag, id } from './columns.ts';

/** A single row. */
export const covenant = sqliteTable('covenant', {
  id: id(),
  name: text().notNull(),
  date: integer().notNull(),
  weighPacks: flag(),
  packFoodDays: integer(),
  houseRules: flag(),
});
