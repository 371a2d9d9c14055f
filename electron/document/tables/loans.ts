import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { characterId } from './characters.ts';
import { id } from './columns.ts';
import { holderId } from './holdings.ts';
import { itemId } from './items.ts';

/** What is lent or borrowed until a season, and not yet back. The ledger has those that are over. */
export const openLoans = sqliteTable('open_loans', {
  id: id(),
  itemId: itemId().notNull(),
  quantity: integer().notNull(),
  /** Each is a character or an outsider, or null for the covenant. */
  ownerId: characterId(),
  borrowerId: characterId(),
  /** Where it goes back to; null if it came from outside. */
  fromId: holderId(),
  due: integer().notNull(),
});
