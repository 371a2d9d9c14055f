import { isPerson } from '../characters/character.ts';
import { isBoat } from '../characters/vehicles.ts';
import type { Carrier } from '../expedition/carrier.ts';
import { cartLacks, type Marcher } from '../expedition/haulage.ts';

// Each rule gives the reason against, or null. Menus offer those with none, and commands refuse with the reason.

export const marcherOf = (carrier: Carrier): Marcher => ({ ...carrier, character: carrier });

/** Those of a manifest's carriers against whom a rule has nothing. */
export function permitted(
  carriers: readonly Carrier[],
  subject: Carrier,
  rule: (other: Marcher, subject: Marcher, party: readonly Marcher[]) => string | null,
): Carrier[] {
  const party = carriers.map(marcherOf);
  return carriers.filter((other) => rule(marcherOf(other), marcherOf(subject), party) === null);
}

const firstOf = (...reasons: (string | false | null)[]): string | null =>
  reasons.find((reason) => typeof reason === 'string') ?? null;

function againstLoading(one: Marcher, group: number, party: readonly Marcher[]): string | null {
  const { name } = one.character;
  const lacks = cartLacks(one, party);
  return firstOf(
    one.state === 'dead' && `${name} is dead.`,
    one.state === 'fallen' && `${name} has fallen.`,
    one.group !== group && `${name} is with another group.`,
    lacks !== null && `${name} needs ${lacks}.`,
  );
}

export const againstHanding = (taker: Marcher, giver: Marcher, party: readonly Marcher[]): string | null =>
  againstLoading(taker, giver.group, party);

export const againstWearing = ({ character }: Marcher): string | null =>
  isPerson(character) ? null : `${character.name} is a ${character.role}, and wears nothing.`;

export const mayWear = (carrier: Carrier): boolean => againstWearing(marcherOf(carrier)) === null;

/** Only the well can bear, so nobody comes to carry themselves, even through another. */
export const againstBearing = (bearer: Marcher, body: Marcher, party: readonly Marcher[]): string | null =>
  firstOf(
    bearer.character.id === body.character.id && 'Nobody carries themselves.',
    body.character.vehicle !== null && 'A cart is not carried.',
    againstLoading(bearer, body.group, party),
    bearer.mountId !== null && `${bearer.character.name} is riding.`,
  );

function handsFull({ character: { id, name } }: Marcher, party: readonly Marcher[]): string | null {
  const body = party.find(({ bearerIds }) => bearerIds.includes(id));
  return firstOf(
    body !== undefined && `${name} is carrying ${body.character.name}, and cannot ride until another does.`,
    party.some(({ haul }) => haul?.hands.some((hand) => hand.id === id)) &&
      `${name} is helping to haul, and cannot ride until the load is put down.`,
  );
}

/** A boat is boarded before it has its crew. */
const againstBoarding = (boat: Marcher, one: Marcher, party: readonly Marcher[]): string | null =>
  firstOf(
    one.character.vehicle !== null && `${one.character.name} cannot be taken aboard.`,
    boat.state !== 'well' && `${boat.character.name} is wrecked.`,
    boat.group !== one.group && `${boat.character.name} is with another group.`,
    party.some(({ mountId }) => mountId === one.character.id) && `${one.character.name} has a rider.`,
  );

const againstMounting = (mount: Marcher, rider: Marcher, party: readonly Marcher[]): string | null =>
  firstOf(
    !isPerson(rider.character) && `${rider.character.name} is a ${rider.character.role}, and cannot ride.`,
    mount.character.role !== 'beast' && `${mount.character.name} is no beast, and cannot be ridden.`,
    againstLoading(mount, rider.group, party),
    mount.cartId !== null && `${mount.character.name} is in harness. Unhitch it first.`,
    mount.mountId !== null && `${mount.character.name} is aboard a boat.`,
  );

const againstSeating = (cart: Marcher, rider: Marcher, party: readonly Marcher[]): string | null =>
  firstOf(
    !isPerson(rider.character) && `${rider.character.name} is a ${rider.character.role}, and cannot ride.`,
    rider.cartId === cart.character.id && `${rider.character.name} drives ${cart.character.name}.`,
    againstLoading(cart, rider.group, party),
  );

/** Only people ride beasts and carts; people and beasts go aboard boats. */
export function againstRiding(mount: Marcher, rider: Marcher, party: readonly Marcher[]): string | null {
  const onLand = mount.character.vehicle ? againstSeating : againstMounting;
  return (isBoat(mount.character) ? againstBoarding : onLand)(mount, rider, party) ?? handsFull(rider, party);
}

export const againstDroppingPack = ({ character, state, mountId }: Marcher): string | null =>
  isPerson(character) && state === 'well' && mountId === null
    ? null
    : `${character.name} has no pack on their own back.`;

/** Those with hands free for a heavy thing: on foot, and with no body, rider, harness or other haul. */
export function mayHaul<T extends Marcher>(party: readonly T[]): T[] {
  const busy = new Set(
    party.flatMap(({ bearerIds, mountId, haul }) => [
      ...bearerIds,
      mountId,
      ...(haul?.hands ?? []).map(({ id }) => id),
    ]),
  );
  return party.filter(
    ({ character, state, mountId, cartId }) =>
      state === 'well' &&
      mountId === null &&
      !character.vehicle &&
      (cartId === null || isPerson(character)) &&
      !busy.has(character.id),
  );
}
