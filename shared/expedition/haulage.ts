import { isPerson } from '../character.ts';
import { type Effort, limitsOf } from '../rules/limits.ts';
import { VEHICLES } from '../rules/travel.ts';
import type { Weight } from '../rules/weight.ts';
import { counted, listed } from '../words.ts';
import type { Traveller } from './party.ts';

/** What a cart still lacks before it can roll, in words; null when it is ready or is no cart. */
export function cartLacks({ character }: Traveller, party: readonly Traveller[]): string | null {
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
