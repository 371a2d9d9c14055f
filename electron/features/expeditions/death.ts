import { eq } from 'drizzle-orm';
import { isBoat } from '#shared/characters/vehicles.ts';
import { cartLacks } from '#shared/expedition/haulage.ts';
import { Refusal } from '#shared/refusal.ts';
import { againstBearing } from '#shared/road/permits.ts';
import type { Db } from '../../document/connection.ts';
import { members } from '../../document/schema.ts';
import { readCharacter, updateCharacter } from '../../store/characters.ts';
import { readMembers, readTravellers } from '../../store/expeditions.ts';
import { untieFrom, updateMembers, withdrawFromDrafts } from '../../store/members.ts';
import { type LedgerEvent, recordEvent } from '../../store/moves.ts';

/** Someone who is down rides nothing, bears nobody and works no cart. */
export function markFallenOrDead(
  db: Db,
  expeditionId: number,
  ids: readonly number[],
  state: 'fallen' | 'dead',
): void {
  untieFrom(db, eq(members.expeditionId, expeditionId), ids);
  updateMembers(db, expeditionId, ids, { state, mountId: null, cartId: null, packsDown: false });
}

/** Whoever may no longer bear a body puts it down: someone who has fallen too, or a cart that has lost its team, whose riders get out. */
export function setDownBodies(db: Db, expeditionId: number): void {
  const party = readTravellers(db, expeditionId);
  const stalled = new Set<number | null>(
    party
      .filter((one) => !isBoat(one.character) && cartLacks(one, party))
      .map(({ character }) => character.id),
  );
  const stranded = party.filter(({ mountId }) => stalled.has(mountId)).map(({ character }) => character.id);
  if (stranded.length > 0) updateMembers(db, expeditionId, stranded, { mountId: null });
  for (const body of party.filter(({ bearerIds }) => bearerIds.length > 0)) {
    const bearerIds = body.bearerIds.filter((id) =>
      party.some((one) => one.character.id === id && againstBearing(one, body, party) === null),
    );
    if (bearerIds.length < body.bearerIds.length)
      updateMembers(db, expeditionId, [body.character.id], { bearerIds });
  }
}

type When = Pick<LedgerEvent, 'day' | 'date'> & { expeditionId: number };

/** The dead stay in the party, with their gear on them, and in the history. */
export function recordDeaths(db: Db, when: When, ids: readonly number[]): void {
  const states = new Map(
    readMembers(db, when.expeditionId).map(({ characterId, state }) => [characterId, state]),
  );
  const stranger = ids.find((id) => !states.has(id));
  if (stranger !== undefined) throw new Refusal(`${readCharacter(db, stranger).name} is not in this party.`);
  const dying = [...new Set(ids)].filter((id) => states.get(id) !== 'dead');
  if (dying.length === 0) return;
  markFallenOrDead(db, when.expeditionId, dying, 'dead');
  withdrawFromDrafts(db, dying);
  for (const characterId of dying) {
    const character = readCharacter(db, characterId);
    updateCharacter(db, { ...character, status: 'dead' });
    const summary = `${character.name} ${character.vehicle ? 'was wrecked' : 'died'}`;
    recordEvent(db, { ...when, kind: 'died', summary, characterId });
  }
}
