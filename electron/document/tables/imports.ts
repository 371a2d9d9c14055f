import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Condition } from '#shared/items/item.ts';
import { id } from './columns.ts';
import { holderId } from './holdings.ts';
import { itemId } from './items.ts';

/** What an imported file gives to somebody who is not on the roster yet. With no holder, it is only kept to them. */
export const claims = sqliteTable('claims', {
  id: id(),
  claimant: text().notNull(),
  itemId: itemId().notNull(),
  holderId: holderId(),
  condition: text().$type<Condition>().notNull(),
  quantity: integer().notNull(),
});
