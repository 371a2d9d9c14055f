import { and, sql } from 'drizzle-orm';
import { someOf } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { balances, items } from '../document/schema.ts';
import { atHome } from './at-home.ts';
import { readCharacter } from './characters.ts';
import { mainStore } from './holders.ts';
import { becoming, type Entry, recordEvent } from './moves.ts';
import { COIN_IDS } from './silver.ts';
import { ownedByCovenant, readStacks } from './stock.ts';
import { isVis } from './vis.ts';

/** Other things keep the name of their dead owner. Vis and silver are counted by owner, so they must change hands. */
export function inheritFromTheDead(db: Db, entry: Entry = {}): void {
  const counted = sql`(${balances.itemId} IN ${COIN_IDS} OR ${balances.itemId} IN (SELECT id FROM ${items} WHERE ${isVis}))`;
  const left = atHome(db, readStacks(db, and(sql`${balances.ownerId} NOTNULL`, ownedByCovenant, counted)));
  if (left.length === 0) return;
  const names = [...new Set(left.flatMap(({ ownerId }) => ownerId ?? []))].map(
    (id) => readCharacter(db, id).name,
  );
  recordEvent(
    db,
    { ...entry, kind: 'given', summary: `What ${someOf(names)} left fell to the covenant` },
    left.flatMap((stack) =>
      becoming(stack, { ownerId: null }, stack.kind === 'store' ? stack.holderId : mainStore(db).id),
    ),
  );
}
