import { isPerson } from '#shared/characters/character.ts';
import { cartLacks } from '#shared/expedition/haulage.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/words.ts';
import type { Member } from '../../store/expeditions.ts';
import { stackOf } from '../../store/gear.ts';
import { updateMembers } from '../../store/members.ts';
import { moving } from '../../store/moves.ts';
import { markFallenOrDead, recordDeath, setDownBodies } from '../expeditions/death.ts';
import { idOf, nameOf, type Road } from './road.ts';

export interface Fall {
  characterId: number;
  dead: boolean;
  bearerIds: number[];
  gear: 'share' | 'stay' | 'lost';
}

/** So that a cart does not stop for want of its driver while another could lead it. */
function passTheReins(road: Road, { character, cartId, group }: Member): void {
  const next = road
    .party(group)
    .find(
      (one) => isPerson(one.character) && one.state === 'well' && one.mountId === null && one.cartId === null,
    );
  if (cartId === null || !isPerson(character) || !next) return;
  updateMembers(road.db, road.expedition.id, [idOf(next)], { cartId });
  road.record('road', `${nameOf(next)} takes the reins`, [], idOf(next));
}

/** Beasts left in the harness of a cart that has lost one of its team are of more use under a load. */
export function unharness(road: Road, { character, cartId, group }: Member): void {
  const party = road.party(group);
  const cart = party.find((one) => idOf(one) === cartId);
  const team = party.filter((one) => one.cartId === cartId && !isPerson(one.character));
  if (!cart || isPerson(character) || team.length === 0 || cartLacks(cart, party) === null) return;
  updateMembers(road.db, road.expedition.id, team.map(idOf), { cartId: null });
  road.record('road', `${listed(team.map(nameOf))} came out of harness`);
}

/** Returns what to call it. */
export function fall(road: Road, { characterId, dead, bearerIds, gear }: Fall): string {
  const { db, expedition } = road;
  const fallen = road.member(characterId);
  const name = nameOf(fallen);
  const bearers = road.members([...new Set(bearerIds)]);
  // Only the well can bear, so nobody comes to carry themselves, even through another.
  const unfit = bearers.find(
    (bearer) =>
      idOf(bearer) === characterId ||
      bearer.state !== 'well' ||
      bearer.group !== fallen.group ||
      bearer.mountId !== null,
  );
  if (unfit)
    throw new Refusal(
      `${nameOf(unfit)} cannot carry ${name}: a bearer must be with them, and on their own feet.`,
    );
  if (dead) recordDeath(db, road.when, characterId);
  else if (fallen.state !== 'dead') markFallenOrDead(db, expedition.id, characterId, 'fallen');
  updateMembers(db, expedition.id, [characterId], { bearerIds: bearers.map(idOf) });

  if (bearers.length > 0)
    road.record('road', `${name} is carried by ${listed(bearers.map(nameOf))}`, [], characterId);
  else if (!dead) road.record('road', `${name} falls`, [], characterId);
  if (gear === 'lost' && fallen.gear.length > 0)
    road.record(
      'lost',
      `${name}'s gear was lost`,
      fallen.gear.map((thing) => moving(stackOf(thing), null)),
    );
  passTheReins(road, fallen);
  setDownBodies(db, expedition.id);
  return `${name} ${dead ? 'is lost' : 'falls'}`;
}

export function rise(road: Road, characterId: number): string {
  const member = road.member(characterId);
  if (member.state !== 'fallen') throw new Refusal(`${nameOf(member)} has not fallen.`);
  updateMembers(road.db, road.expedition.id, [characterId], { state: 'well', bearerIds: [] });
  const label = `${nameOf(member)} is up again`;
  road.record('road', label, [], characterId);
  return label;
}
