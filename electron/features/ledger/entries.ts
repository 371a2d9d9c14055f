import { and, count, desc, eq, gte, inArray, lt, lte, or, type SQL } from 'drizzle-orm';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { type EventKind, events, expeditions, holders, moves } from '../../document/schema.ts';
import { readCharacter } from '../../store/characters.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import type { Move } from '../../store/moves.ts';

export interface LedgerFilter {
  itemId?: number;
  characterId?: number;
  expeditionId?: number;
  from?: GameDate;
  to?: GameDate;
}

export interface LedgerEntry {
  id: number;
  kind: EventKind;
  summary: string;
  note: string;
  date: GameDate;
  day: number | null;
  expeditionId: number | null;
  expedition: string | null;
  /** The first few moves that fit the filter, in words, and how many fit in all. */
  lines: string[];
  lineCount: number;
}

const PAGE = 25;
const LINES_SHOWN = 4;

function describeMove(db: Db, { itemId, quantity, condition, ownerId, fromId, toId }: Move): string {
  const marks = [
    condition === 'damaged' && 'damaged',
    ownerId && `${readCharacter(db, ownerId).name}'s own`,
  ].filter(Boolean);
  const thing =
    nameThing({ ...readItem(db, itemId), quantity }) + (marks.length > 0 ? ` (${marks.join(', ')})` : '');
  const [from, to] = [fromId, toId].map((id) => (id === null ? null : describeHolder(readHolder(db, id))));
  return [thing, from && `from ${from}`, to && `to ${to}`].filter(Boolean).join(' ');
}

function fittingMoves(db: Db, { itemId, characterId }: LedgerFilter): SQL | undefined {
  const ofItem = itemId ? eq(moves.itemId, itemId) : undefined;
  if (!characterId) return ofItem;
  const places = db
    .select({ id: holders.id })
    .from(holders)
    .where(eq(holders.characterId, characterId))
    .all()
    .map(({ id }) => id);
  return and(
    ofItem,
    or(inArray(moves.fromId, places), inArray(moves.toId, places), eq(moves.ownerId, characterId)),
  );
}

export const readLines = (
  db: Db,
  { eventId, ...filter }: LedgerFilter & { eventId: number },
  most = -1,
): string[] =>
  db
    .select()
    .from(moves)
    .where(and(eq(moves.eventId, eventId), fittingMoves(db, filter)))
    .orderBy(moves.id)
    .limit(most)
    .all()
    .map((move) => describeMove(db, move));

/** A page of the ledger, newest first. The cursor is where the next page starts. */
export function readLedger(
  db: Db,
  { cursor, ...filter }: LedgerFilter & { cursor?: number | null },
): { entries: LedgerEntry[]; cursor: number | null } {
  const { itemId, characterId, expeditionId, from, to } = filter;
  const fitting = fittingMoves(db, filter);
  const touched = fitting && inArray(events.id, db.select({ id: moves.eventId }).from(moves).where(fitting));
  const rows = db
    .select({ event: events, expedition: expeditions.name })
    .from(events)
    .leftJoin(expeditions, eq(expeditions.id, events.expeditionId))
    .where(
      and(
        cursor ? lt(events.id, cursor) : undefined,
        expeditionId ? eq(events.expeditionId, expeditionId) : undefined,
        from === undefined ? undefined : gte(events.date, from),
        to === undefined ? undefined : lte(events.date, to),
        characterId && !itemId ? or(touched, eq(events.characterId, characterId)) : touched,
      ),
    )
    .orderBy(desc(events.id))
    .limit(PAGE + 1)
    .all();
  const page = rows.slice(0, PAGE);
  const counts = db
    .select({ id: moves.eventId, lines: count() })
    .from(moves)
    .where(
      and(
        among(
          moves.eventId,
          page.map(({ event }) => event.id),
        ),
        fitting,
      ),
    )
    .groupBy(moves.eventId)
    .all();
  const entries = page.map(({ event, expedition }) => ({
    ...event,
    expedition,
    lines: readLines(db, { ...filter, eventId: event.id }, LINES_SHOWN),
    lineCount: counts.find(({ id }) => id === event.id)?.lines ?? 0,
  }));
  return { entries, cursor: rows.length > PAGE ? (entries.at(-1)?.id ?? null) : null };
}

/** The seasons in which anything happened. */
export const readDates = (db: Db): GameDate[] =>
  db
    .selectDistinct({ date: events.date })
    .from(events)
    .orderBy(events.date)
    .all()
    .map(({ date }) => date);
