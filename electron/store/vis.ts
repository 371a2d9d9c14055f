import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { Item, ItemFacts } from '#shared/items/item.ts';
import { visItem } from '#shared/items/magic.ts';
import type { VisFacts } from '#shared/magic/facts.ts';
import { type Db, perFile } from '../document/connection.ts';
import { holders, items } from '../document/schema.ts';
import { addStore, findStore, type Holder, readHolder } from './holders.ts';
import { addItem, findItems } from './items.ts';

export const isVis: SQL | undefined = and(eq(items.category, 'vis'), isNull(items.key));

/** The item for vis of this Art, form and weight, made if need be. Secret vis is kept apart from the rest. */
export function visItemFor(
  db: Db,
  vis: Pick<VisFacts, 'art'> & Partial<VisFacts>,
  { secret = false, ...known }: Partial<ItemFacts> & { secret?: boolean } = {},
): Item {
  const facts = visItem(vis, known);
  const alike = (item: Item): boolean =>
    item.vis?.art === vis.art &&
    item.secret === secret &&
    item.unidentifiedAs === null &&
    !item.archived &&
    (known.weight === undefined || (item.weight === facts.weight && item.load === facts.load));
  return findItems(db, facts.name).find(alike) ?? addItem(db, { ...facts, secret });
}

const selectReserve = perFile((db) =>
  db
    .select({ id: holders.id })
    .from(holders)
    .where(and(isNull(holders.characterId), eq(holders.reserve, true), eq(holders.archived, false)))
    .prepare(),
);

export const reserveId = (db: Db): number | undefined => selectReserve(db).get()?.id;

/** The store that no wage or proposal draws on, made when first needed. */
export function reserveStore(db: Db): Holder {
  const known = reserveId(db);
  if (known) return readHolder(db, known);
  let name = 'Reserve';
  for (let number = 1; findStore(db, name); number++) name = `Vis reserve${number > 1 ? ` ${number}` : ''}`;
  const id = addStore(db, 'store', name);
  db.update(holders).set({ reserve: true }).where(eq(holders.id, id)).run();
  return readHolder(db, id);
}
