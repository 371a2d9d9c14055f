import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Place } from '#shared/expedition/party.ts';
import type { Condition } from '#shared/items/item.ts';
import { characterId } from './characters.ts';
import { flag, id, positive } from './columns.ts';
import { itemId } from './items.ts';

export type HolderKind = 'store' | 'cache' | Place | 'quarters' | 'outsider';

/** Where things are: a store or a cache, which has a name; one of a character's places; or with an outsider. */
export const holders = sqliteTable(
  'holders',
  {
    id: id(),
    kind: text().$type<HolderKind>().notNull(),
    name: text(),
    /** The name without case or accents, for matching. */
    folded: text(),
    characterId: characterId(),
    archived: flag().default(false),
    /** The store of vis that no wage or proposal draws on. */
    reserve: flag().default(false),
  },
  (table) => [
    uniqueIndex('holders_place').on(table.characterId, table.kind),
    index('holders_named').on(table.folded),
  ],
);

export const holderId = () => integer().references(() => holders.id);

export const stack = () => ({
  holderId: holderId().notNull(),
  itemId: itemId().notNull(),
  condition: text().$type<Condition>().notNull(),
  ownerId: characterId(),
  quantity: integer().notNull(),
});

/** The sum of the moves, kept so that nothing has to read the whole ledger. */
export const balances = sqliteTable('balances', { id: id(), ...stack() }, (table) => [
  positive('balances'),
  index('balances_holder').on(table.holderId, table.itemId),
  index('balances_item').on(table.itemId),
]);
