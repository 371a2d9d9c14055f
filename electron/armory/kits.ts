import { eq } from 'drizzle-orm';
import { type KitLine, LIBER_GREGIS, type LiberGregisKit } from '#shared/catalogue/kits.ts';
import { kitTaker } from '#shared/expedition/requirements.ts';
import type { Amount, Item } from '#shared/item.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../document/connection.ts';
import { present } from '../document/rows.ts';
import { kitLines, kits } from '../document/schema.ts';
import type { Done } from '../session.ts';
import { catalogueItem, readItem } from './items.ts';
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
  present(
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

function writeLines(db: Db, kitId: number, lines: readonly KitLine<number>[]): void {
  db.delete(kitLines).where(eq(kitLines.kitId, kitId)).run();
  for (const { item, or, ...line } of lines) {
    const [first, second] = [readItem(db, item), or === null ? null : readItem(db, or)];
    db.insert(kitLines)
      .values({ ...line, kitId, itemId: first.id, orItemId: second?.id })
      .run();
  }
}

export function saveKit(
  db: Db,
  { id, name, lines }: { id?: number; name: string; lines: KitLine<number>[] },
): Done & { id: number } {
  const kitId = id === undefined ? db.insert(kits).values({ name }).returning().get().id : readKit(db, id).id;
  db.update(kits).set({ name }).where(eq(kits.id, kitId)).run();
  writeLines(db, kitId, lines);
  return { label: `${id === undefined ? 'Make' : 'Edit'} the kit ${name}`, id: kitId };
}

export function restoreKit(db: Db, which: LiberGregisKit): Done {
  const { name, lines } = LIBER_GREGIS[which];
  const { id } =
    db.select().from(kits).where(eq(kits.liberGregis, which)).get() ??
    db.insert(kits).values({ name, liberGregis: which }).returning().get();
  const idOf = (key: string): number => catalogueItem(db, key).id;
  saveKit(db, {
    id,
    name,
    lines: lines.map((line) => ({ ...line, item: idOf(line.item), or: line.or ? idOf(line.or) : null })),
  });
  return { label: `Restore the kit ${name}` };
}

export function deleteKit(db: Db, { id }: { id: number }): Done {
  const { name, liberGregis } = readKit(db, id);
  if (liberGregis)
    throw new Refusal(`${name} is part of the liber gregis. It can be edited or restored, but not deleted.`);
  writeLines(db, id, []);
  db.delete(kits).where(eq(kits.id, id)).run();
  return { label: `Delete the kit ${name}` };
}
