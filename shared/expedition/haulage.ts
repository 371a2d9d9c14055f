import { type Character, isPerson } from '../characters/character.ts';
import { type Effort, limitsOf } from '../load/limits.ts';
import type { Weight } from '../load/weight.ts';
import { VEHICLES } from '../tasks/travel.ts';
import { counted, listed } from '../words.ts';
import type { Traveller } from './party.ts';

/** As much of a traveller as says who may carry what. A manifest's carrier has it too. */
export interface Marcher
  extends Pick<Traveller, 'state' | 'group' | 'mountId' | 'cartId' | 'bearerIds' | 'haul'> {
  character: Pick<Character, 'id' | 'name' | 'role' | 'vehicle'>;
}

/** What a cart still lacks before it can roll, in words; null when it is ready or is no cart. */
export function cartLacks({ character }: Marcher, party: readonly Marcher[]): string | null {
  if (!character.vehicle) return null;
  const crew = party.filter(({ cartId, state }) => cartId === character.id && state === 'well');
  const drivers = crew.filter((traveller) => isPerson(traveller.character)).length;
  const beasts = VEHICLES[character.vehicle].team - (crew.length - drivers);
  const lacks = [
    ...(beasts > 0 ? [`${counted(beasts, 'more beast')} in harness`] : []),
    ...(drivers === 0 ? ['a driver'] : []),
  ];
  return lacks.length > 0 ? listed(lacks) : null;
}

/** Rulings: a rider's share goes on the mount, and a beast in harness has work enough. */
export const takesShareNow = (traveller: Traveller, party: readonly Traveller[]): boolean =>
  traveller.takesShare &&
  traveller.state === 'well' &&
  traveller.mountId === null &&
  (traveller.cartId === null || isPerson(traveller.character)) &&
  cartLacks(traveller, party) === null;

export function limitsFor({ character }: Pick<Traveller, 'character'>): Record<Effort, Weight> {
  return character.vehicle
    ? { carry: VEHICLES[character.vehicle].capacity, lift: 0, drag: 0 }
    : limitsOf(character);
}

/** Gives each cart the strongest beasts still free and a driver, if the party has enough for it. */
export function withCartsCrewed(party: readonly Traveller[]): Traveller[] {
  const beasts = party
    .filter(({ character }) => character.role === 'beast')
    .sort((a, b) => b.character.strength - a.character.strength);
  const drivers = party.filter(({ character }) => isPerson(character));
  const cartOf = new Map<Traveller, number>();
  for (const { character } of party) {
    const team = character.vehicle && VEHICLES[character.vehicle].team;
    if (!team || beasts.length < team || drivers.length === 0) continue;
    for (const hand of [...beasts.splice(0, team), ...drivers.splice(0, 1)]) cartOf.set(hand, character.id);
  }
  return party.map((traveller) => ({ ...traveller, cartId: cartOf.get(traveller) ?? null }));
}
