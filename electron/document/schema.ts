import { sql } from 'drizzle-orm';
import { check, index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { LiberGregisKit } from '#shared/catalogue/kits.ts';
import type { Ability, Character, Role } from '#shared/character.ts';
import type { AccountLine } from '#shared/expedition/account.ts';
import type { Shares } from '#shared/expedition/draft.ts';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import type { Place, Plight } from '#shared/expedition/party.ts';
import type { Category, Condition, EquipmentBonus, Quality, Ruleset, WeaponFigures } from '#shared/item.ts';
import { deflatedJson } from './deflated-json.ts';

// Undo finds every row by a plain integer id, so each table has one. Nothing cascades.
const id = () => integer().primaryKey();
const flag = () => integer({ mode: 'boolean' }).notNull();
const json = <T>() => text({ mode: 'json' }).$type<T>();
const itemId = () => integer().references(() => items.id);
const characterId = () => integer().references(() => characters.id);
const holderId = () => integer().references(() => holders.id);
const expeditionId = () => integer().references(() => expeditions.id);
const positive = (table: string) => check(`${table}_positive`, sql`quantity > 0`);

/** A single row. */
export const covenant = sqliteTable('covenant', {
  id: id(),
  name: text().notNull(),
  date: integer().notNull(),
  weighPacks: flag(),
  packFoodDays: integer(),
  houseRules: flag(),
});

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
    notes: text().notNull(),
    alwaysInStock: flag().default(false),
    target: integer().notNull().default(0),
    keptTo: json<number[]>(),
    archived: flag().default(false),
  },
  (table) => [uniqueIndex('items_folded').on(table.folded), index('items_key').on(table.key)],
);

export const characters = sqliteTable(
  'characters',
  {
    id: id(),
    name: text().notNull(),
    folded: text().notNull(),
    role: text().$type<Role>().notNull(),
    title: text().notNull(),
    strength: integer().notNull(),
    size: integer().notNull(),
    vehicle: text().$type<NonNullable<Character['vehicle']>>(),
    fourFooted: flag(),
    greatBearer: flag(),
    stamina: integer(),
    dexterity: integer(),
    quickness: integer(),
    tough: flag(),
    abilities: json<Ability[]>().notNull(),
    notes: text().notNull(),
    status: text().$type<Character['status']>().notNull().default('active'),
  },
  (table) => [index('characters_folded').on(table.folded)],
);

/** Where things are: a store or a cache, which has a name, or one of a character's places. */
export const holders = sqliteTable(
  'holders',
  {
    id: id(),
    kind: text().$type<'store' | 'cache' | Place>().notNull(),
    name: text(),
    characterId: characterId(),
    archived: flag().default(false),
  },
  (table) => [uniqueIndex('holders_place').on(table.characterId, table.kind)],
);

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
  | 'came-home';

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
  },
  (table) => [
    index('events_expedition').on(table.expeditionId),
    index('events_character').on(table.characterId),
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

const stack = () => ({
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

/** What an imported file gives to somebody who is not on the roster yet. With no holder, it is only kept to them. */
export const claims = sqliteTable('claims', {
  id: id(),
  claimant: text().notNull(),
  itemId: itemId().notNull(),
  holderId: holderId(),
  condition: text().$type<Condition>().notNull(),
  quantity: integer().notNull(),
});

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

export const expeditions = sqliteTable('expeditions', {
  id: id(),
  name: text().notNull(),
  destination: text().notNull().default(''),
  leaderId: characterId(),
  date: integer().notNull(),
  days: integer().notNull(),
  /** Days of food to carry, where the party means to forage or buy the rest; null for every day. */
  foodDays: integer(),
  wine: flag().default(false),
  water: flag().default(false),
  fodder: flag().default(false),
  notes: text().notNull().default(''),
  status: text().$type<'draft' | 'away' | 'closed'>().notNull().default('draft'),
  daysPassed: integer().notNull().default(0),
  /** The shares last shown, from which the next plan moves as little as it can. */
  previous: json<Shares>(),
});

export const members = sqliteTable(
  'members',
  {
    id: id(),
    expeditionId: expeditionId().notNull(),
    characterId: characterId().notNull(),
    takesShare: flag(),
    carriesPack: flag(),
    ceiling: integer(),
    loadFirst: flag(),
    leavesArms: flag(),
    mountId: characterId(),
    cartId: characterId(),
    state: text().$type<Plight['state']>().notNull(),
    packsDown: flag(),
    bearerIds: json<number[]>().notNull(),
    group: integer().notNull(),
    hungryDays: integer().notNull(),
    halfFed: flag(),
  },
  (table) => [
    uniqueIndex('members_once').on(table.expeditionId, table.characterId),
    index('members_character').on(table.characterId),
  ],
);

/** What the storyguide has said of one item on one expedition. */
export const thingOrders = sqliteTable(
  'thing_orders',
  {
    id: id(),
    expeditionId: expeditionId().notNull(),
    itemId: itemId().notNull(),
    /** How many go beyond what the liber gregis asks. */
    cargo: integer().notNull().default(0),
    /** What the liber gregis asks of it is not taken this time. */
    staysHome: flag().default(false),
    only: json<number[]>(),
    /** Null leaves it to the kit. */
    spread: integer({ mode: 'boolean' }),
  },
  (table) => [uniqueIndex('thing_orders_once').on(table.expeditionId, table.itemId)],
);

export const pins = sqliteTable(
  'pins',
  {
    id: id(),
    expeditionId: expeditionId().notNull(),
    itemId: itemId().notNull(),
    characterId: characterId().notNull(),
    quantity: integer().notNull(),
    /** Kept on when packs go down. */
    worn: flag(),
  },
  (table) => [
    positive('pins'),
    uniqueIndex('pins_once').on(table.expeditionId, table.itemId, table.characterId),
  ],
);

/** Everything an expedition took and where from, standing gear too: homecoming sends it back there. */
export const loans = sqliteTable(
  'loans',
  {
    id: id(),
    expeditionId: expeditionId().notNull(),
    ...stack(),
  },
  (table) => [index('loans_expedition').on(table.expeditionId)],
);

/** Frozen at departure, so that no later change alters it. */
export const manifests = sqliteTable('manifests', {
  id: integer()
    .primaryKey()
    .references(() => expeditions.id),
  manifest: deflatedJson().$type<FullManifest>().notNull(),
  /** Frozen in turn at homecoming. */
  account: json<AccountLine[]>(),
});
