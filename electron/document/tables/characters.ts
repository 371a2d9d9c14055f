import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Ability, Character, Role } from '#shared/characters/character.ts';
import { flag, id, json } from './columns.ts';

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
    vehicleFigures: json<NonNullable<Character['vehicleFigures']>>(),
    fourFooted: flag(),
    greatBearer: flag(),
    intelligence: integer(),
    perception: integer(),
    presence: integer(),
    communication: integer(),
    stamina: integer(),
    dexterity: integer(),
    quickness: integer(),
    tough: flag(),
    birthYear: integer(),
    player: text().notNull().default(''),
    abilities: json<Ability[]>().notNull(),
    arts: json<Character['arts']>().notNull().default({}),
    personality: json<Character['personality']>().notNull().default([]),
    virtues: json<string[]>().notNull().default([]),
    sheet: text().notNull().default(''),
    wounds: json<Character['wounds']>().notNull().default([]),
    fatigue: json<Character['fatigue']>().notNull().default({ short: 0, long: 0 }),
    hungryDays: integer().notNull().default(0),
    notes: text().notNull(),
    status: text().$type<Character['status']>().notNull().default('active'),
  },
  (table) => [index('characters_folded').on(table.folded)],
);

export const characterId = () => integer().references(() => characters.id);
