import { isBoat } from '../characters/vehicles.ts';
import { partyPace, slowedBy } from '../tasks/travel.ts';
import type { Total } from '../total.ts';
import { cartLacks } from './haulage.ts';
import { bearersOf } from './loading.ts';
import type { Traveller } from './party.ts';

/** Miles a day, for a party or one group of it. Whoever is in a vehicle goes at its pace, and an empty boat is moored. */
export function paceOfParty(party: readonly Traveller[]): Total {
  const living = party.filter(({ state }) => state !== 'dead');
  const vehicleIds = new Set(living.flatMap(({ character }) => (character.vehicle ? character.id : [])));
  const inUse = new Set(living.flatMap(bearersOf));
  const going = living.filter((one) =>
    isBoat(one.character)
      ? inUse.has(one.character.id)
      : ![...bearersOf(one), one.cartId].some((id) => id !== null && vehicleIds.has(id)),
  );
  for (const boat of going.filter(({ character }) => isBoat(character))) {
    const lacks = cartLacks(boat, party);
    if (lacks) return { value: 0, working: `${boat.character.name} needs ${lacks}` };
  }
  return slowedBy(
    party.flatMap(({ haul }) => haul ?? []),
    partyPace(going.map(({ character, mountId }) => ({ character, mounted: mountId !== null }))),
  );
}
