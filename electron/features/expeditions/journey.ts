import { Refusal } from '#shared/refusal.ts';
import type { Way } from '#shared/tasks/journey.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import type { Done } from '../../session/session.ts';
import {
  dateOnRoad,
  type Expedition,
  readTravellers,
  requireStatus,
  updateExpedition,
  wayAhead,
} from '../../store/expeditions.ts';
import { recordEvent } from '../../store/moves.ts';

const groupsOf = (db: Db, id: number) => Map.groupBy(readTravellers(db, id), ({ group }) => group);

export function setWayAhead(db: Db, expedition: Expedition, group: number, way: Way | null): void {
  if (way) updateExpedition(db, expedition.id, { ahead: { ...expedition.ahead, [group]: way } });
}

/** For a detour, a day lost, a longer stay or turning back. */
export function changeWay(
  db: Db,
  { id, group, changes }: { id: number; group: number; changes: Partial<Way> },
): Done {
  const expedition = requireStatus(db, id, 'away');
  requireRow(groupsOf(db, id).get(group), 'group');
  const way = wayAhead(expedition, group);
  if (!way) throw new Refusal(`${expedition.name} is counted in days, not in miles.`);
  setWayAhead(db, expedition, group, { ...way, ...changes });
  const when = { day: expedition.daysPassed + 1, date: dateOnRoad(db, expedition) };
  recordEvent(db, { kind: 'road', summary: 'The way ahead was changed', expeditionId: id, ...when });
  return { label: 'Change the way ahead' };
}
