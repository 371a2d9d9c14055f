import { eq, getTableColumns, sql } from 'drizzle-orm';
import { indexById } from '#shared/collections.ts';
import type { Item, ItemFacts, ItemKeeping } from '#shared/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { POUND, trueWeight } from '#shared/rules/weight.ts';
import { fold, signed } from '#shared/words.ts';
import { type Db, perFile } from '../document/connection.ts';
import { among, inserter, present, updater } from '../document/rows.ts';
import { balances, items, kitLines } from '../document/schema.ts';
import type { Done } from '../session.ts';

const { folded: _folded, ...itemColumns } = getTableColumns(items);

const selectBy = (column: typeof items.id | typeof items.key | typeof items.folded) =>
  perFile((db) =>
    db
      .select(itemColumns)
      .from(items)
      .where(eq(column, sql.placeholder('value')))
      .orderBy(items.id)
      .prepare(),
  );
const [byId, byKey, byFoldedName] = [selectBy(items.id), selectBy(items.key), selectBy(items.folded)];

export const readItem = (db: Db, id: number): Item => present(byId(db).get({ value: id }), 'item');

/** The covenant's copy of a catalogue entry. Variants of it, such as rated bows, come later and share its key. */
export const catalogueItem = (db: Db, key: string): Item =>
  present(byKey(db).get({ value: key }), 'catalogue item');

export const findItem = (db: Db, name: string): Item | undefined =>
  byFoldedName(db).get({ value: fold(name) });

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
    db
      .select(itemColumns)
      .from(items)
      .where(ids && among(items.id, ids))
      .all(),
  );
}

function requireFreeName(db: Db, name: string, ownId?: number): void {
  const other = findItem(db, name);
  if (!other || other.id === ownId) return;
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
  requireFreeName(db, facts.name);
  return readItem(db, insertItem(db, { ...measured(facts), id: undefined, folded: fold(facts.name) }));
}

export type ItemChanges = Partial<ItemFacts & ItemKeeping>;

export function updateItem(db: Db, before: Item, changes: ItemChanges): Item {
  const after = measured({ ...before, ...changes, key: before.key });
  requireFreeName(db, after.name, before.id);
  // A figure that the storyguide has set is no longer our estimate.
  after.estimate &&= after.weight === before.weight && after.load === before.load;
  updateRow(db, { ...after, folded: fold(after.name) });
  return after;
}

const isInStock = (db: Db, id: number): boolean =>
  db.select().from(balances).where(eq(balances.itemId, id)).get() !== undefined;

const RATED = /\(Str [+−]?\d+\)$/;

export function editItem(db: Db, { id, changes }: { id: number; changes: ItemChanges }): Done {
  const before = readItem(db, id);
  if (changes.bulk && !before.bulk && ![0, POUND].includes(trueWeight(before)) && isInStock(db, id)) {
    throw new Refusal(
      `${before.name} is counted one by one, and each would become a single pound. Acquire it by weight instead, as in “20 lb ${before.name}”.`,
    );
  }
  // A bow that is named for its rating stays so.
  const rated =
    typeof changes.rating === 'number'
      ? { name: before.name.replace(RATED, `(Str ${signed(changes.rating)})`) }
      : {};
  return { label: `Edit ${updateItem(db, before, { ...rated, ...changes }).name}` };
}

export function archiveItem(db: Db, { id, archived }: { id: number; archived: boolean }): Done {
  const { name } = readItem(db, id);
  const inKit = sql`${id} IN (${kitLines.itemId}, ${kitLines.orItemId})`;
  if (archived && isInStock(db, id)) {
    throw new Refusal(`The covenant still has some ${name}. Use it up or write it off first.`);
  }
  if (archived && db.select().from(kitLines).where(inKit).get()) {
    throw new Refusal(`${name} is in a kit. Take it out of the kit first.`);
  }
  db.update(items).set({ archived, target: 0 }).where(eq(items.id, id)).run();
  return { label: `${archived ? 'Archive' : 'Bring back'} ${name}` };
}
