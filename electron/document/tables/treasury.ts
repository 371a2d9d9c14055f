import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { ClosedYear } from '#shared/treasury/accounts.ts';
import type { CovenfolkKind } from '#shared/treasury/covenfolk-kinds.ts';
import type { Cost } from '#shared/treasury/crafts.ts';
import type { Laboratory } from '#shared/treasury/laboratories.ts';
import type { MagicSaving } from '#shared/treasury/savings.ts';
import { characterId } from './characters.ts';
import { flag, id, json } from './columns.ts';

/** A single row, once any of it is entered. Sums are in pence. */
export const accountTerms = sqliteTable('account_terms', {
  id: id(),
  age: integer().notNull(),
  minorBoons: integer().notNull(),
  majorBoons: integer().notNull(),
  dailyPay: integer().notNull(),
  inflation: integer().notNull(),
  tithes: integer().notNull(),
});

export const incomes = sqliteTable('incomes', {
  id: id(),
  name: text().notNull(),
  pence: integer().notNull(),
});

/** The nameless in rows; or, with a character, how that one counts in place of the usual way. */
export const covenfolk = sqliteTable(
  'covenfolk',
  {
    id: id(),
    characterId: characterId(),
    kind: text().$type<CovenfolkKind>().notNull(),
    count: integer().notNull(),
    craft: text().notNull(),
    score: integer(),
    rare: integer({ mode: 'boolean' }),
    savesOn: text().$type<Cost>(),
    points: integer(),
  },
  (table) => [uniqueIndex('covenfolk_once').on(table.characterId)],
);

export const laboratories = sqliteTable('laboratories', {
  id: id(),
  name: text().notNull(),
  upkeep: integer().notNull(),
  use: text().$type<Laboratory['use']>().notNull(),
  spare: flag(),
});

export const magicSavings = sqliteTable('magic_savings', {
  id: id(),
  name: text().notNull(),
  kind: text().$type<MagicSaving['kind']>().notNull(),
  amount: integer().notNull(),
  craft: text().notNull(),
  savesOn: text().$type<Cost>(),
});

export const debts = sqliteTable('debts', {
  id: id(),
  /** To whom, or for what. */
  name: text().notNull(),
  date: integer().notNull(),
  owed: integer().notNull(),
  /** How much of a purchase it first was, which counts among that year's sundries. */
  sundry: integer().notNull(),
  /** The entry of the ledger that ran it up. */
  eventId: integer(),
});

/** Frozen by value, as manifests are. */
export const closedYears = sqliteTable(
  'closed_years',
  { id: id(), year: integer().notNull(), accounts: json<ClosedYear>().notNull() },
  (table) => [uniqueIndex('closed_years_once').on(table.year)],
);
