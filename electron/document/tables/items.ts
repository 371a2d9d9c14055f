import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { LiberGregisKit } from '#shared/catalogue/kits.ts';
import type { Category, EquipmentBonus, Quality, Ruleset, WeaponFigures } from '#shared/items/item.ts';
import type { BookText, Effect, VisFacts } from '#shared/magic/facts.ts';
import { flag, id, json } from './columns.ts';

export const items = sqliteTable(
  'items',
  {
    id: id(),
    key: text(),
    name: text().notNull(),
    /** The name without case or accents, for matching and search. */
    folded: text().notNull(),
    category: text().$type<Category>().notNull(),
    weight: integer(),
    load: integer(),
    unwieldy: flag(),
    bulk: flag(),
    quality: text().$type<Quality>().notNull(),
    pricePence: real(),
    points: integer().notNull(),
    estimate: flag(),
    weapon: json<WeaponFigures>(),
    protection: integer(),
    rating: integer(),
    ruleset: text().$type<Ruleset>().notNull(),
    bonus: json<EquipmentBonus>(),
    vis: json<VisFacts>(),
    texts: json<BookText[]>(),
    effects: json<Effect[]>(),
    charges: integer(),
    notes: text().notNull(),
    alwaysInStock: flag().default(false),
    target: integer().notNull().default(0),
    keptTo: json<number[]>(),
    precious: flag().default(false),
    secret: flag().default(false),
    unidentifiedAs: text(),
    archived: flag().default(false),
  },
  (table) => [
    index('items_named').on(table.folded),
    index('items_key').on(table.key),
    index('items_category').on(table.category, table.key),
  ],
);

export const itemId = () => integer().references(() => items.id);

export const kits = sqliteTable('kits', {
  id: id(),
  name: text().notNull(),
  liberGregis: text().$type<LiberGregisKit>(),
});

export const kitLines = sqliteTable('kit_lines', {
  id: id(),
  kitId: integer()
    .notNull()
    .references(() => kits.id),
  itemId: itemId().notNull(),
  orItemId: itemId(),
  count: integer().notNull(),
  perMagus: flag(),
  spread: flag(),
});
