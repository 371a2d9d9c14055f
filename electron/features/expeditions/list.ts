import { count, desc, eq, getTableColumns, ne } from 'drizzle-orm';
import { describeParty } from '#shared/expedition/manifest.ts';
import type { Db } from '../../document/connection.ts';
import { characters, expeditions, members } from '../../document/schema.ts';
import { type Expedition, upToDate } from '../../store/expeditions.ts';

export interface ExpeditionSummary
  extends Pick<Expedition, 'id' | 'name' | 'destination' | 'date' | 'days' | 'daysPassed' | 'status'> {
  party: string;
}

/** Newest first. */
export function listExpeditions(db: Db): ExpeditionSummary[] {
  const { id, name, destination, date, days, daysPassed, status, journey, ahead } =
    getTableColumns(expeditions);
  const roles = db
    .select({ id: members.expeditionId, role: characters.role, vehicle: characters.vehicle, count: count() })
    .from(members)
    .innerJoin(characters, eq(characters.id, members.characterId))
    .groupBy(members.expeditionId, characters.role, characters.vehicle)
    .all();
  const parties = Map.groupBy(roles, (row) => row.id);
  return db
    .select({ id, name, destination, date, days, daysPassed, status, journey, ahead })
    .from(expeditions)
    .orderBy(desc(id))
    .all()
    .map((row) => ({ ...upToDate(db, row), party: describeParty(parties.get(row.id) ?? []) }));
}

/** Null once it has been discarded, or its planning undone. */
export function readTerms(db: Db, { id }: { id: number }): Omit<Expedition, 'previous'> | null {
  const { previous: _previous, ...terms } = getTableColumns(expeditions);
  const row = db.select(terms).from(expeditions).where(eq(expeditions.id, id)).get();
  return row ? upToDate(db, row) : null;
}

export const listNames = (db: Db): Pick<Expedition, 'id' | 'name'>[] =>
  db
    .select({ id: expeditions.id, name: expeditions.name })
    .from(expeditions)
    .where(ne(expeditions.status, 'draft'))
    .orderBy(desc(expeditions.id))
    .all();
