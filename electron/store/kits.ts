import type { KitLine, LiberGregisKit } from '#shared/catalogue/kits.ts';
import { kitTaker } from '#shared/expedition/requirements.ts';
import type { Amount, Item } from '#shared/items/item.ts';
import type { Db } from '../document/connection.ts';
import { requireRow } from '../document/rows.ts';
import { kitLines, kits } from '../document/schema.ts';
import { readItem } from './items.ts';
import { availableStacks, countByItem } from './stock.ts';

export interface Kit {
  id: number;
  name: string;
  liberGregis: LiberGregisKit | null;
  lines: KitLine<Item>[];
}

export function readKits(db: Db): Kit[] {
  const lines = Map.groupBy(db.select().from(kitLines).orderBy(kitLines.id).all(), (line) => line.kitId);
  return db
    .select()
    .from(kits)
    .all()
    .map((kit) => ({
      ...kit,
      lines: (lines.get(kit.id) ?? []).map(({ itemId, orItemId, count, perMagus, spread }) => ({
        item: readItem(db, itemId),
        or: orItemId === null ? null : readItem(db, orItemId),
        count,
        perMagus,
        spread,
      })),
    }));
}

export const readKit = (db: Db, id: number): Kit =>
  requireRow(
    readKits(db).find((kit) => kit.id === id),
    'kit',
  );

export function readLiberGregis(db: Db): Record<LiberGregisKit, KitLine<Item>[]> {
  const all = readKits(db);
  const linesOf = (which: LiberGregisKit): KitLine<Item>[] =>
    all.find((kit) => kit.liberGregis === which)?.lines ?? [];
  return { pack: linesOf('pack'), shared: linesOf('shared') };
}

export const itemIdsOf = (lines: readonly KitLine<Item>[]): number[] =>
  lines.flatMap(({ item, or }) => (or ? [item.id, or.id] : [item.id]));

/** One of a kit, with each either-or line settled by what is in the stores. */
export const kitAmounts = (db: Db, { lines }: Kit): Amount[] =>
  lines.flatMap(kitTaker(countByItem(availableStacks(db, itemIdsOf(lines)))));
