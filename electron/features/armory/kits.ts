import { eq } from 'drizzle-orm';
import { type KitLine, kitLineByIds, LIBER_GREGIS, type LiberGregisKit } from '#shared/catalogue/kits.ts';
import { mergeRows } from '#shared/merge.ts';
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

interface KitForm {
  name: string;
  lines: KitLine<number>[];
}

/** Given the kit as the form `opened` it, only what the form changed is saved. */
export function saveKit(
  db: Db,
  { id, opened, ...form }: KitForm & { id?: number; opened?: KitForm },
): Done & { id: number } {
  const kit = readKit(db, id ?? db.insert(kits).values({ name: form.name }).returning().get().id);
  const name = form.name === opened?.name ? kit.name : form.name;
  const lines = opened
    ? mergeRows(opened.lines, form.lines, kit.lines.map(kitLineByIds), ({ item }) => item)
    : form.lines;
  db.update(kits).set({ name }).where(eq(kits.id, kit.id)).run();
  writeLines(db, kit.id, lines);
  return { label: `${id === undefined ? 'Make' : 'Edit'} the kit ${name}`, id: kit.id };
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
