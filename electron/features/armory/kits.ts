import { eq } from 'drizzle-orm';
import { type KitLine, LIBER_GREGIS, type LiberGregisKit } from '#shared/catalogue/kits.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { kitLines, kits } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { catalogueItem, readItem } from '../../store/items.ts';
import { readKit } from '../../store/kits.ts';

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
