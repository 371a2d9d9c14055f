import { and, count, desc, eq, gte, inArray, lt, lte, or, type SQL } from 'drizzle-orm';
import type { GameDate } from '#shared/covenant/calendar.ts';
import type { Db } from '../../document/connection.ts';
import { among, requireRow } from '../../document/rows.ts';
import { type EventKind, events, expeditions, holders, moves } from '../../document/schema.ts';
import type { Move } from '../../store/moves.ts';
import { describeMove, foldPacks, type PackLine } from './lines.ts';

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
  reversed: boolean;
  packs: PackLine | null;
  /** The first few other moves that fit the filter, in words, and how many fit in all. */
  lines: string[];
  lineCount: number;
}

const PAGE = 25;
const LINES_SHOWN = 4;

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

/** These are about the things in a pack, however many, and never about the pack. */
const THING_BY_THING: readonly EventKind[] = ['used', 'damaged', 'repaired'];

function linesOf(
  db: Db,
  { id, kind, expeditionId }: typeof events.$inferSelect,
  filter: LedgerFilter,
  most?: number,
): Pick<LedgerEntry, 'packs' | 'lines' | 'lineCount'> {
  const fitting = and(eq(moves.eventId, id), fittingMoves(db, filter));
  const read = (limit = -1): Move[] =>
    db.select().from(moves).where(fitting).orderBy(moves.id).limit(limit).all();
  const describe = (those: Move[]): string[] => those.slice(0, most).map((move) => describeMove(db, move));
  if (expeditionId !== null && !THING_BY_THING.includes(kind)) {
    const { packs, loose } = foldPacks(db, read());
    return { packs, lines: describe(loose), lineCount: loose.length };
  }
  const lineCount = db.select({ all: count() }).from(moves).where(fitting).get()?.all ?? 0;
  return { packs: null, lines: describe(read(most)), lineCount };
}

export const readLines = (db: Db, { eventId, ...filter }: LedgerFilter & { eventId: number }): string[] =>
  linesOf(db, requireRow(db.select().from(events).where(eq(events.id, eventId)).get(), 'entry'), filter)
    .lines;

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
  const ids = page.map(({ event }) => event.id);
  const reversals = db.select().from(events).where(among(events.reversesId, ids)).all();
  const entries = page.map(({ event, expedition }) => ({
    ...event,
    ...linesOf(db, event, filter, LINES_SHOWN),
    expedition,
    reversed: reversals.some(({ reversesId }) => reversesId === event.id),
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
