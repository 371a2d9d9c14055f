import { isPerson } from '../characters/character.ts';
import { isBoat } from '../characters/vehicles.ts';
import { sum } from '../collections.ts';
import { limitsFor } from '../expedition/haulage.ts';
import { loadsOf, totalLoad } from '../expedition/loading.ts';
import { paceOfParty } from '../expedition/pace.ts';
import type { Traveller } from '../expedition/party.ts';
import { fitnessToTravel } from '../health/penalties.ts';
import { bodyLoad } from '../load/bodies.ts';
import { describePace, formatMiles } from '../tasks/travel.ts';
import { someOf } from '../words.ts';
import { againstRiding } from './permits.ts';

export interface Seat {
  characterId: number;
  mountId: number;
}

/** The people whose wounds or fatigue hold the party back. */
export const stragglersOf = (party: readonly Traveller[]): Traveller[] =>
  party.filter(
    ({ character, state, aboard, cartId }) =>
      state === 'well' &&
      !aboard &&
      cartId === null &&
      isPerson(character) &&
      fitnessToTravel(character) !== 'fit',
  );

/** "15 miles a day, from 7½"; null where the change makes the party no quicker. */
export function describeGain(party: readonly Traveller[], changed: readonly Traveller[]): string | null {
  const [was, is] = [paceOfParty(party).value ?? 0, paceOfParty(changed).value ?? 0];
  return is > was ? `${describePace(is)}, from ${formatMiles(was)}` : null;
}

export const seated = (party: readonly Traveller[], seats: readonly Seat[]): Traveller[] => {
  const mountOf = new Map(seats.map(({ characterId, mountId }) => [characterId, mountId]));
  const vehicleIds = new Set(party.flatMap(({ character }) => (character.vehicle ? character.id : [])));
  return party.map((one) => {
    const mountId = mountOf.get(one.character.id);
    return mountId ? { ...one, mountId, aboard: vehicleIds.has(mountId) } : one;
  });
};

/** A place for each straggler in a cart, or else in a saddle for one who can sit in it. Shares can make way. */
export function seatsFor(
  party: readonly Traveller[],
  weighPacks: boolean,
): { seats: Seat[]; action: string } {
  const loads = loadsOf(party, weighPacks);
  const fixedLoad = ({ character }: Traveller): number =>
    totalLoad((loads.get(character.id) ?? []).filter(({ place }) => place !== 'share'));
  const borne = ({ character }: Traveller): number =>
    sum(loads.get(character.id) ?? [], ({ place }) => Number(place === 'body'));
  const mounts = party
    .filter(
      ({ character }) => !isPerson(character) && !isBoat(character) && fitnessToTravel(character) === 'fit',
    )
    .filter((one) => one.character.vehicle || (one.cartId === null && borne(one) === 0))
    .map((mount) => ({ mount, room: limitsFor(mount).carry - fixedLoad(mount), riders: [] as Traveller[] }))
    .sort((a, b) => b.room - a.room);
  for (const rider of stragglersOf(party)) {
    const load = bodyLoad(rider.character.size) + fixedLoad(rider);
    const sits = rider.mountId === null && fitnessToTravel(rider.character) === 'halved';
    const place = mounts.find(
      ({ mount, room, riders }) =>
        room >= load &&
        (mount.character.vehicle || (sits && riders.length === 0)) &&
        againstRiding(mount, rider, party) === null,
    );
    if (!place) continue;
    place.room -= load;
    place.riders.push(rider);
  }
  const taken = mounts.filter(({ riders }) => riders.length > 0);
  const where = ({ character: { name, vehicle } }: Traveller): string =>
    vehicle ? `in ${name.toLowerCase() === vehicle ? `the ${vehicle}` : name}` : `on ${name}`;
  return {
    seats: taken.flatMap(({ mount, riders }) =>
      riders.map(({ character }) => ({ characterId: character.id, mountId: mount.character.id })),
    ),
    action: `Put ${someOf(taken.map(({ mount, riders }) => `${someOf(riders.map(({ character }) => character.name))} ${where(mount)}`))}`,
  };
}
