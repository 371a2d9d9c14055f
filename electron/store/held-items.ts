import { and, isNotNull, or, type SQL, sql } from 'drizzle-orm';
import { remembering } from '#shared/collections.ts';
import type { Item } from '#shared/items/item.ts';
import { COIN_KEY } from '#shared/items/item.ts';
import { plainTitle } from '#shared/items/magic.ts';
import { singular } from '#shared/loot/line.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold, someOf } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { requireRow } from '../document/rows.ts';
import { items } from '../document/schema.ts';
import { readItem } from './items.ts';

/** Some of it is somewhere, even if lent. */
export const isHeld: SQL = sql`EXISTS (SELECT 1 FROM balances WHERE item_id = ${items}.id)`;

/** As `kindOf` has it. */
export const isGear: SQL = sql`(${items.key} IS NOT ${COIN_KEY}
  AND (${items.key} NOTNULL OR ${items.category} NOT IN ('vis', 'book', 'enchanted')))`;

/** The thing that a typed line means: by its name, by what a text of it is ("Corpus summa"), or by words of either. */
export function heldItemCalled(db: Db, typed: string): Item {
  const wanted = fold(typed);
  // The stem fits one or several.
  const words = wanted
    .split(' ')
    .map((word) => (word.length > 3 ? word.replace(/(ies|ves|es|s)$/, '') : word));
  const candidates = db
    .select({ id: items.id, name: items.name, folded: items.folded, texts: items.texts })
    .from(items)
    .where(and(isHeld, or(isNotNull(items.texts), sql`instr(${items.folded}, ${words[0]})`)))
    .all();
  const foldedTitle = remembering(fold);
  const titlesOf = ({ texts }: (typeof candidates)[number]): string[] =>
    (texts ?? []).flatMap((text) => [foldedTitle(plainTitle(text)), foldedTitle(text.title)]);
  const tests: ((one: (typeof candidates)[number]) => boolean)[] = [
    ({ folded }) => folded === wanted,
    ({ folded }) => folded === singular(wanted),
    (one) => titlesOf(one).includes(wanted),
    (one) => [one.folded, ...titlesOf(one)].some((name) => words.every((word) => name.includes(word))),
  ];
  for (const fits of tests) {
    const found = candidates.filter(fits);
    if (found.length === 1) return readItem(db, requireRow(found[0], 'item').id);
    if (found.length > 1)
      throw new Refusal(
        `“${typed}” could be ${found.length} things: ${someOf(found.map(({ name }) => name))}. Say which, or choose it on its own screen.`,
      );
  }
  throw new Refusal(`The covenant has nothing called “${typed}”.`);
}
