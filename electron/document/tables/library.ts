import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { characterId } from './characters.ts';
import { id } from './columns.ts';

/** Who has read what. It goes by the work, which a text shares with its copies. */
export const textsRead = sqliteTable(
  'texts_read',
  { id: id(), characterId: characterId().notNull(), work: text().notNull(), date: integer().notNull() },
  (table) => [uniqueIndex('texts_read_once').on(table.work, table.characterId)],
);
