import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { AccountLine } from '#shared/expedition/account.ts';
import type { ItemCounts, Shares } from '#shared/expedition/draft.ts';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import type { Haul, Rations, TravelState } from '#shared/expedition/party.ts';
import type { Journey, Way } from '#shared/tasks/journey.ts';
import { deflatedJson } from '../deflated-json.ts';
import { characterId } from './characters.ts';
import { flag, id, json, positive } from './columns.ts';
import { stack } from './holdings.ts';
import { itemId } from './items.ts';

export const expeditions = sqliteTable('expeditions', {
  id: id(),
  name: text().notNull(),
  destination: text().notNull().default(''),
  leaderId: characterId(),
  date: integer().notNull(),
  /** With a journey, only what to go by while the party cannot move: the days follow from its pace. */
  days: integer().notNull(),
  journey: json<Journey>(),
  /** What is left of the journey, by each group's number. */
  ahead: json<Record<number, Way>>(),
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

export const expeditionId = () => integer().references(() => expeditions.id);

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
    sharesHurt: flag().default(false),
    keepsUp: flag().default(false),
    mountId: characterId(),
    cartId: characterId(),
    state: text().$type<TravelState['state']>().notNull(),
    packsDown: flag(),
    bearerIds: json<number[]>().notNull(),
    group: integer().notNull(),
    halfFed: flag(),
    rations: text().$type<Rations>().notNull().default('full'),
    haul: json<Haul>(),
    handed: json<ItemCounts>(),
    leftOutOfPack: integer().notNull().default(0),
    thirstyDays: integer().notNull().default(0),
    inHand: text(),
  },
  (table) => [
    uniqueIndex('members_once').on(table.expeditionId, table.characterId),
    index('members_character').on(table.characterId),
  ],
);

/** Cargo that is to come from one place, such as the reserve or someone's quarters. */
export interface AskedFor {
  holderId: number;
  ownerId: number | null;
  quantity: number;
  carrierId: number;
}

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
    askedFor: json<AskedFor[]>(),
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
export const origins = sqliteTable(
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
