import { and, eq, isNull } from 'drizzle-orm';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { fold } from '#shared/words.ts';
import { type Sqlite, withDrizzle } from './connection.ts';
import { inserter } from './rows.ts';
import { items } from './schema.ts';

const insertItem = inserter(items);

/** An item of the storyguide's own that has a new entry's name becomes that entry, and keeps its figures. */
export function addNewCatalogueEntries(sqlite: Sqlite): void {
  const db = withDrizzle(sqlite);
  const known = new Set(db.selectDistinct({ key: items.key }).from(items).values().flat());
  for (const facts of CATALOGUE.filter(({ key }) => !known.has(key))) {
    const folded = fold(facts.name);
    const namesake = and(eq(items.folded, folded), isNull(items.key));
    if (db.update(items).set({ key: facts.key }).where(namesake).run().changes === 0)
      insertItem(db, { ...facts, folded });
  }
}
