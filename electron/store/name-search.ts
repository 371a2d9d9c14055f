import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { isOffered } from '#shared/combat/bows.ts';
import type { Item } from '#shared/items/item.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { items } from '../document/schema.ts';
import { readItem } from './items.ts';
import { readSettings } from './settings.ts';

export const wordsOf = (text: string): string[] => fold(text).split(' ');

export const hasWords = (column: SQLiteColumn, text: string): SQL | undefined =>
  and(...wordsOf(text).map((word) => sql`instr(${column}, ${word}) > 0`));

/** The very name, then names that start so, then the rest. */
export const closestFirst = (column: SQLiteColumn, text: string): SQL[] => [
  desc(eq(column, fold(text))),
  desc(sql`instr(${column}, ${fold(text)}) = 1`),
  sql`${column}`,
];

/** Items for a picker. Bows of the rules not in force are left out. */
export function suggestItems(db: Db, { text }: { text: string }): Item[] {
  const { houseRules } = readSettings(db);
  return matchingItems(db, text, 40).filter((item) => isOffered(item, houseRules));
}

export const matchingItems = (db: Db, text: string, most: number): Item[] =>
  db
    .select({ id: items.id })
    .from(items)
    .where(and(eq(items.archived, false), hasWords(items.folded, text)))
    .orderBy(...closestFirst(items.folded, text))
    .limit(most)
    .all()
    .map(({ id }) => readItem(db, id));
