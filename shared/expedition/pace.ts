import { isBoat } from '../characters/vehicles.ts';
import { describeHealth, fitnessToTravel, isHelpless } from '../health/penalties.ts';
import { describePace, paceOf, partyPace, slowedBy, slowest } from '../tasks/travel.ts';
import type { Total } from '../total.ts';
import { cartLacks } from './haulage.ts';
import { bearersOf } from './loading.ts';
import type { Traveller } from './party.ts';

/** Source: Core. What wounds and fatigue leave of someone's own pace; nothing where they hold nobody back. */
function hurtPace(traveller: Traveller, ridden: ReadonlySet<number | null>): Total[] {
  const { character, state, mountId, bearerIds, keepsUp } = traveller;
  const fitness = fitnessToTravel(character);
  if (fitness === 'fit' || bearerIds.length > 0) return [];
  if (keepsUp && state === 'well' && !isHelpless(character)) return [];
  const who = `${character.name} (${describeHealth(character)})`;
  if (fitness === 'unfit') return [{ value: 0, working: `${who} cannot travel unless carried` }];
  const full = paceOf({ character, mounted: mountId !== null || ridden.has(character.id) }).value;
  return [{ value: full / 2, working: `${who} goes at half of ${full}: ${describePace(full / 2)}` }];
}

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
  const ridden = new Set(living.map(({ mountId }) => mountId));
  for (const vehicle of going.filter(({ character }) => isBoat(character) || ridden.has(character.id))) {
    const lacks = cartLacks(vehicle, party);
    if (lacks) return { value: 0, working: `${vehicle.character.name} needs ${lacks}` };
  }
  const inHarness = living.filter(({ character, cartId }) => character.role === 'beast' && cartId !== null);
  return slowest([
    slowedBy(
      party.flatMap(({ haul }) => haul ?? []),
      partyPace(going.map(({ character, mountId }) => ({ character, mounted: mountId !== null }))),
    ),
    ...[...going, ...inHarness].flatMap((one) => hurtPace(one, ridden)),
  ]);
}
