import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import {
  defaultOrders,
  type Orders,
  requireCarriers,
  SETTING_OUT,
  type TravelState,
} from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { among, inserter } from '../document/rows.ts';
import { expeditions, members, pins } from '../document/schema.ts';
import { readCharacter, requireInService } from './characters.ts';
import { readMembers } from './expeditions.ts';

const insertMember = inserter(members);

export function enlist(
  db: Db,
  expeditionId: number,
  characterId: number,
  orders: Partial<Orders & TravelState> = {},
): void {
  const { role } = requireInService(db, characterId);
  insertMember(db, {
    ...defaultOrders(role),
    ...SETTING_OUT,
    ...orders,
    id: undefined,
    expeditionId,
    characterId,
  });
}

export function updateMembers(
  db: Db,
  expeditionId: number,
  ids: readonly number[],
  changes: Partial<Orders & TravelState>,
): void {
  db.update(members)
    .set(changes)
    .where(and(eq(members.expeditionId, expeditionId), among(members.characterId, ids)))
    .run();
}

const inDrafts = (db: Db): SQL =>
  inArray(
    members.expeditionId,
    db.select({ id: expeditions.id }).from(expeditions).where(eq(expeditions.status, 'draft')),
  );

/** Riders dismount and teams are unhitched when what they were tied to is gone. */
export function untieFrom(db: Db, where: SQL, ids: readonly number[]): void {
  db.update(members)
    .set({ mountId: null })
    .where(and(where, among(members.mountId, ids)))
    .run();
  db.update(members)
    .set({ cartId: null })
    .where(and(where, among(members.cartId, ids)))
    .run();
}

export function withdraw(db: Db, expeditionId: number, ids: readonly number[]): void {
  const here = eq(members.expeditionId, expeditionId);
  untieFrom(db, here, ids);
  db.delete(members)
    .where(and(here, among(members.characterId, ids)))
    .run();
  db.delete(pins)
    .where(and(eq(pins.expeditionId, expeditionId), among(pins.characterId, ids)))
    .run();
  db.update(expeditions)
    .set({ leaderId: null })
    .where(and(eq(expeditions.id, expeditionId), among(expeditions.leaderId, ids)))
    .run();
}

export function withdrawFromDrafts(db: Db, ids: readonly number[]): void {
  const rows = db
    .selectDistinct({ expeditionId: members.expeditionId })
    .from(members)
    .where(and(among(members.characterId, ids), inDrafts(db)))
    .all();
  for (const { expeditionId } of rows) withdraw(db, expeditionId, ids);
}

/** A change of role outdates whatever was ordered for the old one. */
export function resetDraftOrders(db: Db, characterId: number, orders: Orders): void {
  untieFrom(db, inDrafts(db), [characterId]);
  db.update(members)
    .set(orders)
    .where(and(eq(members.characterId, characterId), inDrafts(db)))
    .run();
}

export function requireSoundParty(db: Db, expeditionId: number): void {
  const rows = readMembers(db, expeditionId);
  if (rows.length > BOUNDS.party)
    throw new Refusal(`A party may number ${formatNumber(BOUNDS.party)} at most.`);
  requireCarriers(
    rows.map(({ characterId, takesShare }) => ({ character: readCharacter(db, characterId), takesShare })),
  );
}
