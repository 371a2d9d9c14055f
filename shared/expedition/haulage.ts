import { type Character, isPerson } from '../characters/character.ts';
import { isBoat, vehicleFiguresOf } from '../characters/vehicles.ts';
import type { Sufferer } from '../health/health.ts';
import { fitnessToTravel } from '../health/penalties.ts';
import { bodyLoad } from '../load/bodies.ts';
import { type Effort, limitsOf } from '../load/limits.ts';
import type { Weight } from '../load/weight.ts';
import { counted, listed } from '../words.ts';
import type { Traveller } from './party.ts';

/** As much of a traveller as says who may carry what. A manifest's carrier has it too. */
export interface Marcher
  extends Pick<Traveller, 'state' | 'group' | 'mountId' | 'cartId' | 'bearerIds' | 'haul'> {
  character: Pick<Character, 'id' | 'name' | 'role' | 'vehicle' | 'vehicleFigures'>;
}

/** What a vehicle still lacks before it can go, in words; null when it is ready or is none. Ruling: anyone aboard is crew. */
export function cartLacks({ character }: Marcher, party: readonly Marcher[]): string | null {
  if (!character.vehicle) return null;
  const needed = vehicleFiguresOf(character).crew;
  if (isBoat(character)) {
    const hands = party.filter((one) => one.mountId === character.id && isPerson(one.character)).length;
    return hands < needed ? `${counted(needed - hands, 'more hand')} aboard` : null;
  }
  const crew = party.filter(({ cartId, state }) => cartId === character.id && state === 'well');
  const drivers = crew.filter((traveller) => isPerson(traveller.character)).length;
  const beasts = needed - (crew.length - drivers);
  const lacks = [
    ...(beasts > 0 ? [`${counted(beasts, 'more beast')} in harness`] : []),
    ...(drivers === 0 ? ['a driver'] : []),
  ];
  return lacks.length > 0 ? listed(lacks) : null;
}

/** Ruling: whoever is too hurt or tired for the full pace takes no share unless ordered. */
export const isSpared = ({ character, sharesHurt }: { character: Sufferer; sharesHurt: boolean }): boolean =>
  !sharesHurt && fitnessToTravel(character) !== 'fit';

/** Rulings: a rider's share goes on the mount, and a beast in harness has work enough. */
export const takesShareNow = (traveller: Traveller, party: readonly Traveller[]): boolean =>
  traveller.takesShare &&
  !isSpared(traveller) &&
  traveller.state === 'well' &&
  traveller.mountId === null &&
  (traveller.cartId === null || isPerson(traveller.character)) &&
  cartLacks(traveller, party) === null;

export function limitsFor({ character }: Pick<Traveller, 'character'>): Record<Effort, Weight> {
  return character.vehicle
    ? { carry: vehicleFiguresOf(character).capacity, lift: 0, drag: 0 }
    : limitsOf(character);
}

/** Gives each cart the strongest beasts still free and a driver, if the party has enough for it. */
function withCartsCrewed(party: readonly Traveller[]): Traveller[] {
  const beasts = party
    .filter(({ character }) => character.role === 'beast')
    .sort((a, b) => b.character.strength - a.character.strength);
  const drivers = party.filter(({ character }) => isPerson(character));
  const cartOf = new Map<Traveller, number>();
  for (const { character } of party) {
    if (!character.vehicle || isBoat(character)) continue;
    const team = vehicleFiguresOf(character).crew;
    if (beasts.length < team || drivers.length === 0) continue;
    for (const hand of [...beasts.splice(0, team), ...drivers.splice(0, 1)]) cartOf.set(hand, character.id);
  }
  return party.map((traveller) => ({ ...traveller, cartId: cartOf.get(traveller) ?? null }));
}

/** A boat for each of these who is on foot and free, by their ids: crews first, and then wherever there is most room. */
export function berthsFor(those: readonly Traveller[], party: readonly Traveller[]): Map<number, number> {
  const boats = party
    .filter(({ character }) => isBoat(character))
    .map(({ character }) => {
      const { crew, capacity } = vehicleFiguresOf(character);
      return { id: character.id, short: crew, room: capacity };
    });
  const berths = new Map<number, number>();
  const take = (boat: (typeof boats)[number], { character }: Traveller): void => {
    boat.short -= Number(isPerson(character));
    boat.room -= bodyLoad(character.size);
  };
  for (const boat of boats) for (const one of party) if (one.mountId === boat.id) take(boat, one);
  const ridden = new Set(party.map(({ mountId }) => mountId));
  for (const one of those) {
    const { character, mountId, cartId } = one;
    if (character.vehicle || mountId !== null || cartId !== null || ridden.has(character.id)) continue;
    const boat =
      boats.find(({ short }) => short > 0 && isPerson(character)) ??
      boats.toSorted((a, b) => b.room - a.room)[0];
    if (!boat) break;
    take(boat, one);
    berths.set(character.id, boat.id);
  }
  return berths;
}

/** With everyone aboard where the party has boats, and otherwise with its carts crewed. */
export function withVehiclesCrewed(party: readonly Traveller[]): Traveller[] {
  const berths = berthsFor(party, party);
  if (berths.size === 0) return withCartsCrewed(party);
  return party.map((one) => {
    const mountId = berths.get(one.character.id) ?? null;
    return { ...one, mountId, aboard: mountId !== null };
  });
}
