import { eq, getTableColumns, sql } from 'drizzle-orm';
import { indexById } from '#shared/collections.ts';
import type { Item, ItemFacts, ItemKeeping } from '#shared/items/item.ts';
import { kindOf } from '#shared/items/item.ts';
import { POUND } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/words.ts';
import { type Db, perFile } from '../document/connection.ts';
import { among, inserter, requireRow, rowReader, updater } from '../document/rows.ts';
import { items } from '../document/schema.ts';

const { folded: _folded, ...itemColumns } = getTableColumns(items);
const itemsFrom = rowReader(itemColumns);

// Each column's index gives the oldest first. Asking for that order makes a look-up twenty times as slow.
const selectBy = (column: typeof items.id | typeof items.key | typeof items.folded) =>
  perFile((db) =>
    db
      .select(itemColumns)
      .from(items)
      .where(eq(column, sql.placeholder('value')))
      .prepare(),
  );
const [byId, byKey, byFoldedName] = [selectBy(items.id), selectBy(items.key), selectBy(items.folded)];

export const readItem = (db: Db, id: number): Item =>
  requireRow(itemsFrom(byId(db), { value: id })[0], 'item');

/** The covenant's copy of a catalogue entry. Variants of it, such as rated bows, come later and share its key. */
export const catalogueItem = (db: Db, key: string): Item =>
  requireRow(byKey(db).get({ value: key }), 'catalogue item');

export const findItem = (db: Db, name: string): Item | undefined =>
  byFoldedName(db).get({ value: fold(name) });

export const findItems = (db: Db, name: string): Item[] => itemsFrom(byFoldedName(db), { value: fold(name) });

export function requireItem(db: Db, { name }: { name: string }): Item {
  const item = findItem(db, name);
  if (!item)
    throw new Refusal(
      `There is no item called “${name}”. Choose one from the list, or add it in the armory.`,
    );
  return item;
}

export function readItems(db: Db, ids?: Iterable<number>): Map<number, Item> {
  return indexById(
    itemsFrom(
      db
        .select(itemColumns)
        .from(items)
        .where(ids && among(items.id, ids)),
    ),
  );
}

/** Gear is typed by its name, so no two kinds of it share one. Books, vis and devices may. */
function requireFreeName(db: Db, facts: ItemFacts, ownId?: number): void {
  if (kindOf(facts) !== 'gear') return;
  const other = findItems(db, facts.name).find((one) => one.id !== ownId && kindOf(one) === 'gear');
  if (!other) return;
  const where = other.archived ? ' among the archived items' : '';
  throw new Refusal(
    `There is already an item called ${other.name}${where}. Use that, or give this one another name.`,
  );
}

/** Bulk goods divide by the pound, so one of them is a pound whatever was entered. */
const measured = <T extends ItemFacts>(facts: T): T =>
  facts.bulk ? { ...facts, weight: POUND, load: null, unwieldy: false } : facts;

const [insertItem, updateRow] = [inserter(items), updater(items)];

export function addItem(db: Db, facts: ItemFacts & Partial<ItemKeeping>): Item {
  requireFreeName(db, facts);
  return readItem(db, insertItem(db, { ...measured(facts), id: undefined, folded: fold(facts.name) }));
}

export type ItemChanges = Partial<ItemFacts & ItemKeeping>;

export function updateItem(db: Db, before: Item, changes: ItemChanges): Item {
  const after = measured({ ...before, ...changes, key: before.key });
  requireFreeName(db, after, before.id);
  // A figure that the storyguide has set is no longer our estimate.
  after.estimate &&= after.weight === before.weight && after.load === before.load;
  updateRow(db, { ...after, folded: fold(after.name) });
  return after;
}
