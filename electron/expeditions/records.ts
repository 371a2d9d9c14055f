import { count, eq } from 'drizzle-orm';
import { type Character, isStanding, type Role } from '#shared/character.ts';
import { indexById } from '#shared/collections.ts';
import type { Heading } from '#shared/expedition/manifest.ts';
import type { Gear, Traveller } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName } from '#shared/words.ts';
import { readSettings } from '../covenant/settings.ts';
import type { Db } from '../document/connection.ts';
import { among, present } from '../document/rows.ts';
import { characters, events, expeditions, members } from '../document/schema.ts';
import { readCharacter, readCharacters } from '../roster/characters.ts';
import { type HeldGear, readGear } from '../roster/gear.ts';

export type Expedition = typeof expeditions.$inferSelect;

export const readExpedition = (db: Db, id: number): Expedition =>
  present(db.select().from(expeditions).where(eq(expeditions.id, id)).get(), 'expedition');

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

const MARCHING_ORDER: Role[] = ['grog', 'companion', 'beast', 'cart', 'magus'];
export const inMarchingOrder = (a: { character: Character }, b: { character: Character }): number =>
  MARCHING_ORDER.indexOf(a.character.role) - MARCHING_ORDER.indexOf(b.character.role) ||
  byName(a.character, b.character);

export const readMembers = (db: Db, expeditionId: number): (typeof members.$inferSelect)[] =>
  db.select().from(members).where(eq(members.expeditionId, expeditionId)).all();

export const readMemberIds = (db: Db, expeditionId: number): number[] =>
  readMembers(db, expeditionId).map((member) => member.characterId);

export interface Member extends Traveller {
  gear: HeldGear[];
}

/** The party with all that the ledger says they hold. */
export function readParty(db: Db, expeditionId: number): Member[] {
  const rows = readMembers(db, expeditionId);
  const ids = rows.map((row) => row.characterId);
  const roster = indexById(readCharacters(db, among(characters.id, ids)));
  const gear = readGear(db, ids);
  return rows
    .map(({ id: _id, expeditionId: _expeditionId, characterId, ...orders }) => ({
      ...orders,
      character: present(roster.get(characterId), 'character'),
      gear: gear.get(characterId) ?? [],
    }))
    .sort(inMarchingOrder);
}

/** Leaves out what someone now away holds for that other expedition. */
export const standingGear = <T extends Gear>(gear: readonly T[] = []): T[] =>
  gear.filter(({ place }) => isStanding(place));

export type Trip = Pick<
  Expedition,
  'name' | 'destination' | 'leaderId' | 'date' | 'days' | 'daysPassed' | 'status' | 'wine'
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
