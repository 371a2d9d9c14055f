import { and, eq, sql } from 'drizzle-orm';
import { formatDate, type GameDate, seasonOf } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import { pawnsOf } from '#shared/vis/pawns.ts';
import { type VisSource, type VisSourceFacts, yieldIn } from '#shared/vis/sources.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { events, visHarvests } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { recordEvent } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import {
  addVisSource,
  readVisSource,
  readVisSources,
  removeVisSource,
  updateVisSource,
} from '../../store/vis-sources.ts';
import { gainingMoves } from './commands.ts';

export function saveSource(
  db: Db,
  { id, source }: { id?: number; source: VisSourceFacts },
): Done & { id: number } {
  if (!id) return { id: addVisSource(db, source).id, label: `Add ${source.name}` };
  updateVisSource(db, { ...readVisSource(db, id), ...source });
  return { id, label: `Edit ${source.name}` };
}

export function removeSource(db: Db, { id }: { id: number }): Done {
  const { name } = readVisSource(db, id);
  removeVisSource(db, id);
  return { label: `Remove ${name}` };
}

const stands = sql`NOT EXISTS (SELECT 1 FROM ${events} WHERE ${events.reversesId} = ${visHarvests.eventId})`;

export interface DueHarvest {
  source: VisSource;
  pawns: number;
}

/** What the sources should yield in that season, less those already confirmed. */
export function harvestsDue(db: Db, date: GameDate = readSettings(db).date): DueHarvest[] {
  const taken = new Set(
    db
      .select()
      .from(visHarvests)
      .where(and(eq(visHarvests.date, date), stands))
      .all()
      .map(({ sourceId }) => sourceId),
  );
  return readVisSources(db)
    .map((source) => ({ source, pawns: yieldIn(source, seasonOf(date)) }))
    .filter(({ source, pawns }) => pawns > 0 && !taken.has(source.id));
}

export interface SourceRow extends VisSource {
  /** This season, and not yet confirmed. */
  due: number;
  last: { date: GameDate; pawns: number } | null;
}

export function readSourceRows(db: Db): SourceRow[] {
  const due = new Map(harvestsDue(db).map(({ source, pawns }) => [source.id, pawns]));
  // SQLite takes the other columns from the row that has the greatest date.
  const latest = db
    .select({
      id: visHarvests.sourceId,
      date: sql<number>`max(${visHarvests.date})`,
      pawns: visHarvests.pawns,
    })
    .from(visHarvests)
    .where(stands)
    .groupBy(visHarvests.sourceId)
    .all();
  const last = new Map(latest.map(({ id, ...harvest }) => [id, harvest]));
  return readVisSources(db).map((source) => ({
    ...source,
    due: due.get(source.id) ?? 0,
    last: last.get(source.id) ?? null,
  }));
}

/** Confirms a harvest, in season or out. No pawns means that it failed. */
export function takeHarvest(
  db: Db,
  { sourceId, pawns, date = readSettings(db).date }: { sourceId: number; pawns: number; date?: GameDate },
): Done {
  const source = readVisSource(db, sourceId);
  const isThis = and(eq(visHarvests.sourceId, sourceId), eq(visHarvests.date, date), stands);
  if (db.select().from(visHarvests).where(isThis).get())
    throw new Refusal(`${source.name} was harvested in ${formatDate(date)} already. Add any more as a gain.`);
  const what = pawnsOf(pawns, source.art);
  // The ledger is told to the players, who must not learn of a secret source from it.
  const from = source.secret ? 'a hidden source' : source.name;
  recordEvent(
    db,
    {
      kind: 'harvested',
      date,
      summary: pawns > 0 ? `Harvested ${what} from ${from}` : `The harvest of ${from} failed`,
    },
    pawns > 0 ? gainingMoves(db, 'covenant', [{ ...source, pawns }]) : [],
  );
  db.insert(visHarvests)
    .values({ sourceId, date, pawns, eventId: sql`(SELECT max(id) FROM ${events})` })
    .run();
  return { label: pawns > 0 ? `Harvest ${what} from ${source.name}` : `Note that ${source.name} failed` };
}

export function takeHarvests(
  db: Db,
  { harvests }: { harvests: { sourceId: number; pawns: number }[] },
): Done {
  const [only, another] = harvests.map((harvest) => takeHarvest(db, harvest));
  if (!only) throw new Refusal('No harvest is due this season.');
  return another ? { label: `Harvest ${counted(harvests.length, 'source')}` } : only;
}
