import { and, desc, eq, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { isOffered } from '#shared/combat/bows.ts';
import type { Item } from '#shared/items/item.ts';
import { singular } from '#shared/loot/line.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { items } from '../document/schema.ts';
import { readItem } from './items.ts';
import { readSettings } from './settings.ts';

export const wordsOf = (text: string): string[] => fold(text).split(' ');

/** A shorter word would be found by chance across the gaps between other words. */
const COMPOUND_LENGTH = 5;

const spellings = (word: string): string[] => [...new Set([word, word.length > 3 ? singular(word) : word])];

/** Every word is in the name, as typed or in the singular; "longbow" finds "Long bow". */
export const hasWords = (column: SQLiteColumn, text: string): SQL | undefined =>
  and(
    ...wordsOf(text).map((word) =>
      or(
        ...spellings(word).map((spelling) =>
          spelling.length < COMPOUND_LENGTH || /\W/.test(spelling)
            ? sql`instr(${column}, ${spelling}) > 0`
            : sql`instr(replace(replace(${column}, ' ', ''), '-', ''), ${spelling}) > 0`,
        ),
      ),
    ),
  );

export const isNamed = (column: SQLiteColumn, text: string): SQL =>
  sql`replace(${column}, ' ', '') IN ${spellings(wordsOf(text).join(''))}`;

/** The very name, then names that start so, then the rest. */
export const closestFirst = (column: SQLiteColumn, text: string): SQL[] => [
  desc(isNamed(column, text)),
  desc(sql`instr(${column}, ${fold(text)}) = 1`),
  sql`${column}`,
];

/** Items for a picker. Bows of the rules not in force are left out. */
export function suggestItems(db: Db, { text }: { text: string }): Item[] {
  const { houseRules } = readSettings(db);
  return db
    .select({ id: items.id })
    .from(items)
    .where(and(eq(items.archived, false), hasWords(items.folded, text)))
    .orderBy(...closestFirst(items.folded, text))
    .limit(40)
    .all()
    .map(({ id }) => readItem(db, id))
    .filter((item) => isOffered(item, houseRules));
}
