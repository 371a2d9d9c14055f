import { and, eq } from 'drizzle-orm';
import { isBoat } from '#shared/characters/vehicles.ts';
import { cartLacks } from '#shared/expedition/haulage.ts';
import { Refusal } from '#shared/refusal.ts';
import { againstBearing } from '#shared/road/permits.ts';
import type { Db } from '../../document/connection.ts';
import { members } from '../../document/schema.ts';
import { readCharacter, updateCharacter } from '../../store/characters.ts';
import { readTravellers } from '../../store/expeditions.ts';
import { untieFrom, updateMembers, withdrawFromDrafts } from '../../store/members.ts';
import { type LedgerEvent, recordEvent } from '../../store/moves.ts';

/** Someone who is down rides nothing, bears nobody and works no cart. */
export function markFallenOrDead(
  db: Db,
  expeditionId: number,
  characterId: number,
  state: 'fallen' | 'dead',
): void {
  untieFrom(db, eq(members.expeditionId, expeditionId), [characterId]);
  updateMembers(db, expeditionId, [characterId], { state, mountId: null, cartId: null, packsDown: false });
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
export function recordDeath(db: Db, when: When, characterId: number): void {
  const character = readCharacter(db, characterId);
  const member = db
    .select({ state: members.state })
    .from(members)
    .where(and(eq(members.expeditionId, when.expeditionId), eq(members.characterId, characterId)))
    .get();
  if (!member) throw new Refusal(`${character.name} is not in this party.`);
  if (member.state === 'dead') return;
  markFallenOrDead(db, when.expeditionId, characterId, 'dead');
  withdrawFromDrafts(db, characterId);
  updateCharacter(db, { ...character, status: 'dead' });
  const summary = `${character.name} ${character.vehicle ? 'was wrecked' : 'died'}`;
  recordEvent(db, { ...when, kind: 'died', summary, characterId });
}
