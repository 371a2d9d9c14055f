import { isPerson } from '#shared/characters/character.ts';
import { indexById } from '#shared/collections.ts';
import { cartLacks } from '#shared/expedition/haulage.ts';
import { describeHealth, isHelpless } from '#shared/health/penalties.ts';
import { Refusal } from '#shared/refusal.ts';
import { againstBearing } from '#shared/road/permits.ts';
import { listed } from '#shared/words.ts';
import { type Member, readTravellers } from '../../store/expeditions.ts';
import { markFallenOrDead, recordDeaths, setDownBodies } from '../expeditions/death.ts';
import { idOf, nameOf, type Road } from './road.ts';

export interface Fall {
  characterId: number;
  dead: boolean;
  bearerIds: number[];
  gear: 'share' | 'stay' | 'lost';
}

/** So that a cart does not stop for want of its driver while another could lead it. */
function passTheReins(road: Road, { character, cartId, group }: Member): void {
  if (cartId === null || !isPerson(character)) return;
  const next = road
    .party(group)
    .find(
      (one) => isPerson(one.character) && one.state === 'well' && one.mountId === null && one.cartId === null,
    );
  if (!next) return;
  road.update([idOf(next)], { cartId });
  road.record('road', `${nameOf(next)} takes the reins`, [], idOf(next));
}

/** Beasts left in the harness of a cart that has lost one of its team are of more use under a load. */
export function unharness(road: Road, { character, cartId, group }: Member): void {
  const party = road.party(group);
  const cart = party.find((one) => idOf(one) === cartId);
  const team = party.filter((one) => one.cartId === cartId && !isPerson(one.character));
  if (!cart || isPerson(character) || team.length === 0 || cartLacks(cart, party) === null) return;
  road.update(team.map(idOf), { cartId: null });
  road.record('road', `${listed(team.map(nameOf))} came out of harness`);
}

/** Returns what to call it. */
export function fall(road: Road, { characterId, dead, bearerIds }: Fall): string {
  const { db, expedition } = road;
  const fallen = road.member(characterId);
  const name = nameOf(fallen);
  const bearers = road.members([...new Set(bearerIds)]);
  const party = road.party();
  for (const bearer of bearers) {
    const against = againstBearing(bearer, fallen, party);
    if (against) throw new Refusal(`${nameOf(bearer)} cannot carry ${name}. ${against}`);
  }
  if (!dead && fallen.character.vehicle)
    throw new Refusal(`${name} is a cart, which may be lost but does not fall.`);
  if (dead) recordDeaths(db, road.when, [characterId]);
  else if (fallen.state !== 'dead') markFallenOrDead(db, expedition.id, [characterId], 'fallen');
  road.update([characterId], { bearerIds: bearers.map(idOf) });

  if (bearers.length > 0)
    road.record('road', `${name} is carried by ${listed(bearers.map(nameOf))}`, [], characterId);
  else if (!dead) road.record('road', `${name} falls`, [], characterId);
  passTheReins(road, fallen);
  setDownBodies(db, expedition.id);
  return `${name} ${dead ? 'is lost' : 'falls'}`;
}

export function rise(road: Road, characterId: number): string {
  const member = road.member(characterId);
  if (member.state !== 'fallen') throw new Refusal(`${nameOf(member)} has not fallen.`);
  if (isHelpless(member.character))
    throw new Refusal(
      `${nameOf(member)} cannot get up (${describeHealth(member.character)}). Change that first.`,
    );
  road.update([characterId], { state: 'well', bearerIds: [] });
  const label = `${nameOf(member)} is up again`;
  road.record('road', label, [], characterId);
  return label;
}

/**
 * Runs after wounds or fatigue change, with the members as they were. The helpless fall, unless a vehicle bears them.
 * Whoever comes round gets up, unless they were carried off or stripped, when there is gear to be handed back.
 */
export function followHealth(road: Road, before: readonly Member[]): void {
  const now = indexById(readTravellers(road.db, road.expedition.id).map(({ character }) => character));
  const isDown = (member: Member): boolean => isHelpless(now.get(idOf(member)) ?? member.character);
  const falling = before.filter((one) => one.state === 'well' && !one.aboard && isDown(one));
  markFallenOrDead(road.db, road.expedition.id, falling.map(idOf), 'fallen');
  for (const member of falling) passTheReins(road, member);
  if (falling.length > 0) setDownBodies(road.db, road.expedition.id);
  const rising = before.filter(
    (one) =>
      one.state === 'fallen' &&
      isHelpless(one.character) &&
      !isDown(one) &&
      one.bearerIds.length === 0 &&
      one.gear.some(({ place }) => place !== 'pouch'),
  );
  if (rising.length > 0) road.update(rising.map(idOf), { state: 'well' });
}
