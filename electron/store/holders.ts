import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { indexById } from '#shared/collections.ts';
import { PLACE_NAMES } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/words.ts';
import { type Db, perFile } from '../document/connection.ts';
import { inserter, requireRow } from '../document/rows.ts';
import { type HolderKind, holders } from '../document/schema.ts';

export interface Holder {
  id: number;
  kind: HolderKind;
  /** The store's name, or the character's. */
  name: string;
  characterId: number | null;
  archived: boolean;
  reserve: boolean;
}

const selectHolders = (db: Db) =>
  db
    .select({
      id: holders.id,
      kind: holders.kind,
      name: sql<string>`coalesce(holders.name, (SELECT name FROM characters WHERE id = character_id))`,
      characterId: holders.characterId,
      archived: holders.archived,
      reserve: holders.reserve,
    })
    .from(holders);

const byId = perFile((db) =>
  selectHolders(db)
    .where(eq(holders.id, sql.placeholder('id')))
    .prepare(),
);
export const readHolder = (db: Db, id: number): Holder => requireRow(byId(db).get({ id }), 'store');

export const readHolders = (db: Db): Map<number, Holder> => indexById(selectHolders(db).all());

export const describeHolder = ({ kind, name }: Pick<Holder, 'kind' | 'name'>): string =>
  kind === 'store' || kind === 'cache' || kind === 'outsider'
    ? name
    : `${name} (${kind === 'quarters' ? kind : PLACE_NAMES[kind]})`;

const storesAndCaches = perFile((db) =>
  selectHolders(db)
    .where(and(inArray(holders.kind, ['store', 'cache']), eq(holders.archived, false)))
    .orderBy(holders.id)
    .prepare(),
);

/** Stores and caches, oldest first. */
export const readStores = (db: Db): Holder[] => storesAndCaches(db).all();

const oldestStore = perFile((db) =>
  selectHolders(db)
    .where(and(isNull(holders.characterId), eq(holders.kind, 'store'), eq(holders.archived, false)))
    .orderBy(holders.id)
    .limit(1)
    .prepare(),
);

/** Where things go when nobody says where. */
export const mainStore = (db: Db): Holder => requireRow(oldestStore(db).get(), 'store');

const insertHolder = inserter(holders);
const byPlace = perFile((db) =>
  db
    .select({ id: holders.id })
    .from(holders)
    .where(
      and(eq(holders.characterId, sql.placeholder('characterId')), eq(holders.kind, sql.placeholder('kind'))),
    )
    .prepare(),
);

/** The holder for one of a character's places, made when first needed. */
export const placeOf = (db: Db, characterId: number, kind: Exclude<HolderKind, 'store' | 'cache'>): number =>
  byPlace(db).get({ characterId, kind })?.id ?? insertHolder(db, { characterId, kind });

const byName = perFile((db) =>
  selectHolders(db)
    .where(and(eq(holders.folded, sql.placeholder('folded')), eq(holders.archived, false)))
    .prepare(),
);

export const findStore = (db: Db, name: string): Holder | undefined => byName(db).get({ folded: fold(name) });

export function requireFreeStoreName(db: Db, name: string, ownId?: number): void {
  const other = findStore(db, name);
  if (other && other.id !== ownId)
    throw new Refusal(`There is already a ${other.kind} called ${other.name}.`);
}

/** For one who knows that the name is free. */
export const insertStore = (db: Db, kind: 'store' | 'cache', name: string): number =>
  insertHolder(db, { kind, name, folded: fold(name) });

export function addStore(db: Db, kind: 'store' | 'cache', name: string): number {
  requireFreeStoreName(db, name);
  return insertStore(db, kind, name);
}

export function requireStore(db: Db, id: number): Holder {
  const holder = readHolder(db, id);
  if (holder.characterId !== null || holder.archived)
    throw new Refusal(`${holder.name} is not an open store or cache.`);
  return holder;
}
