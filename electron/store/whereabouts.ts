import type { Db } from '../document/connection.ts';
import { type Absence, whoIsAway } from './characters.ts';
import { dateOnRoad, readExpedition } from './expeditions.ts';
import type { LedgerEvent } from './moves.ts';
import type { HeldStack } from './stock.ts';

/** The expedition that a stack is on, if any. Quarters stay at home. */
export function tripFinder(db: Db): (stack: Pick<HeldStack, 'kind' | 'characterId'>) => Absence | null {
  const away = whoIsAway(db);
  return ({ kind, characterId }) => (kind === 'quarters' ? null : (away.get(characterId ?? 0) ?? null));
}

/** What an event needs to belong to today on that expedition. At home it needs nothing. */
export function todayOn(db: Db, trip: Absence | null): Pick<LedgerEvent, 'expeditionId' | 'day' | 'date'> {
  if (!trip) return {};
  const { id, daysPassed, date } = readExpedition(db, trip.id);
  return { expeditionId: id, day: daysPassed + 1, date: dateOnRoad(db, { id, date }) };
}
