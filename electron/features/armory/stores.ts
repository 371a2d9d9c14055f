import { eq } from 'drizzle-orm';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { balances, holders } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readStores, requireFreeStoreName, requireStore } from '../../store/holders.ts';

export function renameStore(db: Db, { id, name }: { id: number; name: string }): Done {
  const store = requireStore(db, id);
  requireFreeStoreName(db, name, id);
  db.update(holders)
    .set({ name, folded: fold(name) })
    .where(eq(holders.id, id))
    .run();
  return { label: `Rename ${store.name}` };
}

export function closeStore(db: Db, { id }: { id: number }): Done {
  const { name, kind } = requireStore(db, id);
  if (db.select().from(balances).where(eq(balances.holderId, id)).get()) {
    throw new Refusal(`${name} is not empty. Move or write off what is in it first.`);
  }
  if (kind === 'store' && readStores(db).filter((store) => store.kind === 'store').length === 1) {
    throw new Refusal(`${name} is the only store, and a covenant needs one.`);
  }
  db.update(holders).set({ archived: true }).where(eq(holders.id, id)).run();
  return { label: `Close ${name}` };
}
