import { eq, sql } from 'drizzle-orm';
import { POUND, trueWeight } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { balances, items, kitLines, usualKits } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { ratingSuffix } from '../../store/gear.ts';
import { type ItemChanges, readItem, updateItem } from '../../store/items.ts';
import { countCargoInPounds } from '../../store/thing-orders.ts';

const isInStock = (db: Db, id: number): boolean =>
  db.select().from(balances).where(eq(balances.itemId, id)).get() !== undefined;

const isInKit = (db: Db, id: number): boolean =>
  db.select().from(kitLines).where(sql`${id} IN (${kitLines.itemId}, ${kitLines.orItemId})`).get() !==
  undefined;

export function editItem(db: Db, { id, changes }: { id: number; changes: ItemChanges }): Done {
  const before = readItem(db, id);
  const recounted = changes.bulk && !before.bulk && ![0, POUND].includes(trueWeight(before));
  if (recounted && (isInStock(db, id) || isInKit(db, id))) {
    throw new Refusal(
      `${before.name} is counted one by one, and each would become a single pound. Acquire it by weight instead, as in “20 lb ${before.name}”.`,
    );
  }
  if (recounted) countCargoInPounds(db, id, trueWeight(before) / POUND);
  // A bow that is named for its rating stays so.
  const rated =
    typeof changes.rating === 'number' && before.rating !== null
      ? { name: before.name.replace(ratingSuffix(before.rating), ratingSuffix(changes.rating)) }
      : {};
  return { label: `Edit ${updateItem(db, before, { ...rated, ...changes }).name}` };
}

export function archiveItem(db: Db, { id, archived }: { id: number; archived: boolean }): Done {
  const { name } = readItem(db, id);
  if (archived && isInStock(db, id)) {
    throw new Refusal(`The covenant still has some ${name}. Use it up or write it off first.`);
  }
  if (archived && isInKit(db, id)) {
    throw new Refusal(`${name} is in a kit. Take it out of the kit first.`);
  }
  if (archived) db.delete(usualKits).where(eq(usualKits.itemId, id)).run();
  db.update(items).set({ archived, target: 0 }).where(eq(items.id, id)).run();
  return { label: `${archived ? 'Archive' : 'Bring back'} ${name}` };
}
