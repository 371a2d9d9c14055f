import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { StandingPlace } from '#shared/characters/character.ts';
import { characterId } from './characters.ts';
import { id, positive } from './columns.ts';
import { itemId } from './items.ts';

/** What each character means to have, whatever has been lost or damaged since. */
export const usualKits = sqliteTable(
  'usual_kits',
  {
    id: id(),
    characterId: characterId().notNull(),
    itemId: itemId().notNull(),
    place: text().$type<Exclude<StandingPlace, 'pouch'>>().notNull(),
    quantity: integer().notNull(),
  },
  (table) => [positive('usual_kits'), uniqueIndex('usual_kits_line').on(table.characterId, table.itemId)],
);
