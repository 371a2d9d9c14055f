import { integer, sqliteTable, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { characterId } from './characters.ts';
import { id } from './columns.ts';

/** What a Longevity Ritual takes off the aging roll. It is typed once and remembered. */
export const longevityRituals = sqliteTable(
  'longevity_rituals',
  { id: id(), characterId: characterId().notNull(), bonus: integer().notNull() },
  (table) => [uniqueIndex('longevity_rituals_once').on(table.characterId)],
);
