import { isDeepStrictEqual } from 'node:util';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { DEFAULT_SETTINGS } from '#shared/covenant/settings.ts';
import { USUAL_KEEPING } from '#shared/items/item.ts';
import type { Db } from '../../../document/connection.ts';
import { covenant, kitLines, kits } from '../../../document/schema.ts';
import { TABLE_NAMES } from '../../../document/undo.ts';
import { altered, writeWhole } from '../../../document/whole.ts';
import { explain } from '../../../explain.ts';
import { storedCharacter } from '../../../formats/roster-table.ts';
import { storedItem } from '../../../formats/stock-table.ts';
import type { WholeCovenant } from '../../../formats/whole-shape.ts';
import { readCharacters } from '../../../store/characters.ts';
import { addStore, findStore, readStores } from '../../../store/holders.ts';
import { catalogueItem, readItems, updateItem } from '../../../store/items.ts';
import { readSettings } from '../../../store/settings.ts';
import { restoreKit, saveKit } from '../../armory/kits.ts';
import { checkCovenant } from '../../ledger/check.ts';

/** What a new covenant has rows in. What has been set up there is carried over a restore. */
const FOUNDED = ['covenant', 'items', 'holders', 'kits', 'kit_lines'];

/** Two histories cannot be merged, so a whole covenant comes only into one where nothing has happened yet. */
export const isBlank = (db: Db): boolean =>
  ['items WHERE key ISNULL', ...TABLE_NAMES.filter((table) => !FOUNDED.includes(table))].every(
    (rows) => !db.$client.prepare(`SELECT 1 FROM ${rows}`).get(),
  );

const changedFrom = <T extends object>(usual: object, now: T): Partial<T> =>
  Object.fromEntries(
    Object.entries(usual).flatMap(([key, value]) =>
      isDeepStrictEqual(value, now[key as keyof T]) ? [] : [[key, now[key as keyof T]]],
    ),
  ) as Partial<T>;

/** The kits, with their items by catalogue key, since ids will change. */
function readKitsByKey(db: Db) {
  const known = readItems(db);
  const keyOf = (id: number | null): string | null => known.get(id ?? 0)?.key ?? null;
  const lines = Map.groupBy(db.select().from(kitLines).all(), ({ kitId }) => kitId);
  return db
    .select()
    .from(kits)
    .all()
    .map(({ id, ...kit }) => ({
      ...kit,
      lines: (lines.get(id) ?? []).map(({ id: _id, kitId: _kitId, itemId, orItemId, ...line }) => ({
        ...line,
        item: keyOf(itemId),
        or: keyOf(orItemId),
      })),
    }));
}

/** Notes how the covenant differs from a new one, and gives the function that makes it so again. */
function noteSetUp(db: Db): () => void {
  const settings = changedFrom(DEFAULT_SETTINGS, readSettings(db));
  const stores = readStores(db).filter(({ id, name }) => id > 1 || name !== 'Armory');
  const edits = CATALOGUE.map((facts) => ({
    key: facts.key ?? '',
    changes: changedFrom({ ...facts, ...USUAL_KEEPING }, catalogueItem(db, facts.key ?? '')),
  }));
  const made = readKitsByKey(db);
  for (const { liberGregis } of made) if (liberGregis) restoreKit(db, liberGregis);
  const shipped = readKitsByKey(db).filter(({ liberGregis }) => liberGregis);

  return () => {
    if (Object.keys(settings).length > 0) db.update(covenant).set(settings).run();
    for (const { kind, name } of stores)
      if (!findStore(db, name)) addStore(db, kind === 'cache' ? kind : 'store', name);
    for (const { key, changes } of edits)
      if (Object.keys(changes).length > 0) updateItem(db, catalogueItem(db, key), changes);
    const [restored, rows] = [readKitsByKey(db), db.select().from(kits).all()];
    const idOf = (key: string | null): number => catalogueItem(db, key ?? '').id;
    for (const kit of made.filter(
      (one) => ![...shipped, ...restored].some((other) => isDeepStrictEqual(one, other)),
    )) {
      saveKit(db, {
        id: rows.find(({ liberGregis }) => liberGregis && liberGregis === kit.liberGregis)?.id,
        name: kit.name,
        lines: kit.lines.map((line) => ({
          ...line,
          item: idOf(line.item),
          or: line.or === null ? null : idOf(line.or),
        })),
      });
    }
  };
}

/** SQLite would keep a Strength of "abc", so the rows that people might edit are held to the app's own rules. */
function unreadable(db: Db): string | null {
  try {
    for (const character of readCharacters(db)) storedCharacter.parse(character);
    for (const item of readItems(db).values()) storedItem.parse(item);
    return null;
  } catch (error) {
    return explain(error) ?? 'a character or an item cannot be read.';
  }
}

export function restoreWhole(db: Db, whole: WholeCovenant): void {
  const setUpAgain = noteSetUp(db);
  writeWhole(db, whole);
  const fault = unreadable(db) ?? checkCovenant(db)[0];
  if (fault) throw altered(fault);
  setUpAgain();
}
