import { and, count, desc, eq, inArray, sql } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { type Character, isStanding, type Role } from '#shared/characters/character.ts';
import { indexById } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import type { Heading } from '#shared/expedition/manifest.ts';
import { paceOfParty } from '#shared/expedition/pace.ts';
import type { Gear, Traveller } from '#shared/expedition/party.ts';
import { settingOut } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { daysFor, type Way, wayOf } from '#shared/tasks/journey.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { among, requireRow } from '../document/rows.ts';
import {
  characters,
  type EventKind,
  events,
  expeditions,
  manifests,
  members,
  moves,
} from '../document/schema.ts';
import { readCharacter, readCharacters } from './characters.ts';
import { type HeldGear, readGear } from './gear.ts';
import type { Move } from './moves.ts';
import { readSettings } from './settings.ts';

export type Expedition = typeof expeditions.$inferSelect;

type Progress = Pick<Expedition, 'id' | 'status' | 'date' | 'days' | 'daysPassed' | 'journey' | 'ahead'>;

/** Null for a trip that is counted in days. */
export const wayAhead = ({ journey, ahead }: Progress, group: number): Way | null =>
  journey && (ahead?.[group] ?? wayOf(journey));

/** Until the last group is home. Worked out on reading, since a wound, a mount or an edit may change the pace. */
export function daysOfJourney(db: Db, trip: Progress): number {
  const left = [...Map.groupBy(readTravellers(db, trip.id), ({ group }) => group)].flatMap(
    ([group, party]) => {
      const [way, pace] = [wayAhead(trip, group), paceOfParty(party).value];
      return way && pace ? daysFor(way, pace).value : [];
    },
  );
  return Math.max(1, left.length > 0 ? trip.daysPassed + Math.max(...left) : trip.days);
}

/** A draft that has waited past its date is for the present season, and a journey's days follow its pace. */
export const upToDate = <T extends Progress>(db: Db, row: T): T => ({
  ...row,
  ...(row.status === 'draft' && { date: Math.max(row.date, readSettings(db).date) }),
  ...(row.status !== 'closed' && row.journey && { days: Math.min(BOUNDS.days, daysOfJourney(db, row)) }),
});

export const readExpedition = (db: Db, id: number): Expedition =>
  upToDate(db, requireRow(db.select().from(expeditions).where(eq(expeditions.id, id)).get(), 'expedition'));

/** The date of the last thing that happened to a party. */
export const latestDateOf = (db: Db, { id, date }: Pick<Expedition, 'id' | 'date'>): GameDate =>
  db
    .select({ date: events.date })
    .from(events)
    .where(eq(events.expeditionId, id))
    .orderBy(desc(events.id))
    .limit(1)
    .get()?.date ?? date;

/** A party's dates follow the covenant's season, and never run back. */
export const dateOnRoad = (db: Db, expedition: Pick<Expedition, 'id' | 'date'>): GameDate =>
  Math.max(latestDateOf(db, expedition), readSettings(db).date);

const STATUS_IN_WORDS = { draft: 'has not left yet', away: 'has already left', closed: 'has come home' };

export function requireStatus(db: Db, id: number, status: Expedition['status']): Expedition {
  const expedition = readExpedition(db, id);
  if (expedition.status !== status)
    throw new Refusal(`${expedition.name} ${STATUS_IN_WORDS[expedition.status]}.`);
  return expedition;
}

export function updateExpedition(db: Db, id: number, changes: Partial<Expedition>): void {
  if (Object.keys(changes).length === 0) return;
  db.update(expeditions).set(changes).where(eq(expeditions.id, id)).run();
}

/** The manifest as it was at departure, and the account once the party is home. */
export const readFrozen = (db: Db, id: number): typeof manifests.$inferSelect =>
  requireRow(db.select().from(manifests).where(eq(manifests.id, id)).get(), 'manifest');

const MARCHING_ORDER: Role[] = ['grog', 'companion', 'beast', 'cart', 'magus'];
export const inMarchingOrder = (a: { character: Character }, b: { character: Character }): number =>
  MARCHING_ORDER.indexOf(a.character.role) - MARCHING_ORDER.indexOf(b.character.role) ||
  byName(a.character, b.character);

export const readMembers = (db: Db, expeditionId: number): (typeof members.$inferSelect)[] =>
  db.select().from(members).where(eq(members.expeditionId, expeditionId)).all();

export const readMemberIds = (db: Db, expeditionId: number): number[] =>
  readMembers(db, expeditionId).map((member) => member.characterId);

/** A traveller as the ledger has them. */
export type Member = Traveller<HeldGear>;

/** The party without its gear, which is quicker to read. */
export function readTravellers(db: Db, expeditionId: number): Member[] {
  const rows = readMembers(db, expeditionId);
  const ids = rows.map((row) => row.characterId);
  const roster = indexById(readCharacters(db, among(characters.id, ids)));
  return rows
    .map(({ id: _id, expeditionId: _expeditionId, characterId, ...orders }) => ({
      ...orders,
      ...(orders.mountId !== null && roster.get(orders.mountId)?.vehicle && { aboard: true }),
      character: requireRow(roster.get(characterId), 'character'),
      gear: [],
    }))
    .sort(inMarchingOrder);
}

/** The party with all that the ledger says they hold. */
export function readParty(db: Db, expeditionId: number): Member[] {
  const party = readTravellers(db, expeditionId);
  const gear = readGear(
    db,
    party.map(({ character }) => character.id),
  );
  return party.map((member) => ({ ...member, gear: gear.get(member.character.id) ?? [] }));
}

/** Leaves out what someone now away holds for that other expedition. */
export const standingGear = <T extends Gear>(gear: readonly T[] = []): T[] =>
  gear.filter(({ place }) => isStanding(place));

export type Trip = Pick<
  Expedition,
  'name' | 'destination' | 'leaderId' | 'date' | 'days' | 'daysPassed' | 'status' | 'wine' | 'journey'
>;

export const headingOf = (db: Db, trip: Trip, revision: number): Heading => ({
  covenant: readSettings(db),
  name: trip.name,
  destination: trip.destination,
  leader: trip.leaderId === null ? null : readCharacter(db, trip.leaderId).name,
  date: trip.date,
  days: trip.days,
  daysPassed: trip.daysPassed,
  status: trip.status,
  wine: trip.wine,
  journey: trip.journey,
  revision,
});

/** Departure is the first; whatever happens on the road has a day, and makes another. */
export const revisionOf = (db: Db, expeditionId: number): number =>
  1 +
  (db
    .select({ onRoad: count(events.day) })
    .from(events)
    .where(eq(events.expeditionId, expeditionId))
    .get()?.onRoad ?? 0);

/** These characters as they would join a party. */
export function travellersOf(db: Db, roster: readonly Character[]): Traveller[] {
  const gear = readGear(
    db,
    roster.map(({ id }) => id),
  );
  return roster
    .map((character) => settingOut(character, standingGear(gear.get(character.id))))
    .sort(inMarchingOrder);
}

/** Using a charge of one of several devices makes it an item of its own. Nothing is gained or lost by that. */
const SETS_APART = sql`(events.kind = 'used'
  AND EXISTS (SELECT 1 FROM moves made WHERE made.event_id = events.id AND made.from_id ISNULL))`;

/** Counts a device that was set apart on the way as the item that it was. */
export function asFirstCarried(db: Db, expeditionId: number): <T extends { itemId: number }>(lot: T) => T {
  const origins = new Map(
    db.values<[number, number]>(sql`
      SELECT made.item_id, gone.item_id FROM events
      JOIN moves made ON made.event_id = events.id AND made.from_id ISNULL
      JOIN moves gone ON gone.event_id = events.id AND gone.to_id ISNULL
      WHERE events.expedition_id = ${expeditionId} AND events.kind = 'used'`),
  );
  const originOf = (id: number): number => {
    const origin = origins.get(id);
    return origin === undefined ? id : originOf(origin);
  };
  return (lot) => ({ ...lot, itemId: originOf(lot.itemId) });
}

export const movesOfKind = (
  db: Db,
  expeditionId: number,
  kinds: EventKind[],
): (Move & { kind: EventKind })[] =>
  db
    .select({ kind: events.kind, move: moves })
    .from(events)
    .innerJoin(moves, eq(moves.eventId, events.id))
    .where(and(eq(events.expeditionId, expeditionId), inArray(events.kind, kinds), sql`NOT ${SETS_APART}`))
    .all()
    .map(({ kind, move }) => ({ ...move, kind }));
