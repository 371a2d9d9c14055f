import { eq } from 'drizzle-orm';
import { type Character, STANDING_PLACES } from '#shared/characters/character.ts';
import type { Db } from '../../../document/connection.ts';
import { balances } from '../../../document/schema.ts';
import { describeHolder, findStore, placeOf } from '../../../store/holders.ts';
import { moving, recordEvent } from '../../../store/moves.ts';
import { readStacks } from '../../../store/stock.ts';
import { closeStore } from '../../armory/stores.ts';
import { moveClaims } from './claims.ts';

/**
 * Stock imported ahead of its roster waits in stores named like "Piers (worn)". This hands it to the newcomer,
 * and says whether there was any, so that the same gear is not acquired a second time.
 */
export function claimWaitingGear(db: Db, { id, name }: Character): boolean {
  const waiting = STANDING_PLACES.flatMap((place) => {
    const store = findStore(db, describeHolder({ name, kind: place }));
    return store ? [{ place, store }] : [];
  });
  for (const { place, store } of waiting) {
    const holderId = placeOf(db, id, place);
    const moves = readStacks(db, eq(balances.holderId, store.id)).map((stack) => moving(stack, holderId));
    moveClaims(db, store.id, holderId);
    recordEvent(db, { kind: 'issued', summary: `${name} took up the gear that was waiting` }, moves);
    closeStore(db, store);
  }
  return waiting.length > 0;
}
