import { and, between, eq, notInArray, sql } from 'drizzle-orm';
import type { GameDate } from '#shared/covenant/calendar.ts';
import type { Item } from '#shared/items/item.ts';
import type { Db } from '../../document/connection.ts';
import { among, requireRow } from '../../document/rows.ts';
import { type EventKind, events, items, moves } from '../../document/schema.ts';
import { isGear } from '../../store/held-items.ts';
import { readItems } from '../../store/items.ts';

/** Housekeeping, which is in the ledger and no part of the story. Any other kind is told. */
const CHORES: EventKind[] = [
  'moved',
  'issued',
  'taken-back',
  'damaged',
  'repaired',
  'laid-up',
  'cached',
  'fetched',
  'road',
  'health',
  'counted',
  'restocked',
  'season-closed',
  'reversed',
  'imported',
  'used',
];
/** These are told only of vis, books, devices and silver. */
const FOR_TREASURES: EventKind[] = ['acquired', 'given', 'lost'];

export type ToldEvent = typeof events.$inferSelect & {
  /** What it moved, where that is part of the story or may be secret. */
  things: { item: Item; quantity: number }[];
};

/** Oldest first. What was reversed did not happen. */
export function readToldEvents(db: Db, from: GameDate, to: GameDate): ToldEvent[] {
  const told = db
    .select()
    .from(events)
    .where(
      and(
        between(events.date, from, to),
        notInArray(events.kind, CHORES),
        sql`NOT EXISTS (SELECT 1 FROM events later WHERE later.reverses_id = ${events}.id)`,
      ),
    )
    .orderBy(events.date, events.id)
    .all();
  const idsOf = (fits: (kind: EventKind) => boolean): number[] =>
    told.filter(({ kind }) => fits(kind)).map(({ id }) => id);
  const moved = db
    .select({ eventId: moves.eventId, itemId: moves.itemId, quantity: sql<number>`sum(${moves.quantity})` })
    .from(moves)
    .innerJoin(items, eq(items.id, moves.itemId))
    .where(
      and(
        // A party's whole baggage is never named.
        among(
          moves.eventId,
          idsOf((kind) => !['departed', 'came-home', 'joined'].includes(kind)),
        ),
        sql`(NOT ${isGear} OR ${items.secret} OR ${items.unidentifiedAs} NOTNULL OR ${items.effects} NOTNULL
          OR ${among(
            moves.eventId,
            idsOf((kind) => kind === 'found'),
          )})`,
      ),
    )
    .groupBy(moves.eventId, moves.itemId)
    .all();
  const [byEvent, known] = [
    Map.groupBy(moved, ({ eventId }) => eventId),
    readItems(
      db,
      moved.map(({ itemId }) => itemId),
    ),
  ];
  return told
    .map((event) => ({
      ...event,
      things: (byEvent.get(event.id) ?? []).map(({ itemId, quantity }) => ({
        item: requireRow(known.get(itemId), 'item'),
        quantity,
      })),
    }))
    .filter(({ kind, things }) => things.length > 0 || !FOR_TREASURES.includes(kind));
}
