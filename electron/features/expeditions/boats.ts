import { isBoat } from '#shared/characters/vehicles.ts';
import { berthsFor, cartLacks } from '#shared/expedition/haulage.ts';
import type { Traveller } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { againstRiding } from '#shared/road/permits.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { dateOnRoad, readExpedition, readTravellers, requireStatus } from '../../store/expeditions.ts';
import { updateMembers } from '../../store/members.ts';
import { recordEvent } from '../../store/moves.ts';
import { setDownBodies } from './death.ts';
import { dropLapsedOrders } from './lapsed-orders.ts';

/** A party that takes a boat goes aboard, and so does whoever joins a party that is afloat. */
export function boardNewcomers(db: Db, id: number, joined: readonly number[], group = 0): void {
  const party = readTravellers(db, id).filter((one) => one.group === group && one.state !== 'dead');
  const newcomers = party.filter(({ character }) => joined.includes(character.id));
  // On the road, a boat that comes to meet the party waits to be boarded.
  const newBoat =
    newcomers.some(({ character }) => isBoat(character)) && readExpedition(db, id).status === 'draft';
  if (!newBoat && !party.some(({ aboard }) => aboard)) return;
  for (const [characterId, mountId] of berthsFor(newBoat ? party : newcomers, party))
    updateMembers(db, id, [characterId], { mountId });
}

/** A party does not set out in a boat that cannot move. */
export function requireCrews(party: readonly Traveller[]): void {
  for (const boat of party.filter(({ character }) => isBoat(character))) {
    const lacks = cartLacks(boat, party);
    if (lacks && party.some(({ mountId }) => mountId === boat.character.id))
      throw new Refusal(
        `${boat.character.name} needs ${lacks}. Take more people, put all ashore, or edit its crew on the roster.`,
      );
  }
}

/** Puts all of a boat's group aboard who are in no other, or all of its company ashore. */
export function embark(
  db: Db,
  { id, boatId, aboard }: { id: number; boatId: number; aboard: boolean },
): Done {
  const expedition = readExpedition(db, id);
  if (expedition.status !== 'away') requireStatus(db, id, 'draft');
  const party = readTravellers(db, id);
  const boat = party.find(({ character, state }) => character.id === boatId && state === 'well');
  if (!boat || !isBoat(boat.character))
    throw new Refusal(`${readCharacter(db, boatId).name} is not a boat of this party.`);
  const inHarness = ({ cartId }: { cartId: number | null }): boolean => cartId !== null;
  const afoot = party.map((one) => (one.aboard ? one : { ...one, mountId: null }));
  const moving = aboard
    ? afoot.filter(
        (one) =>
          one.state === 'well' && !one.aboard && !inHarness(one) && againstRiding(boat, one, afoot) === null,
      )
    : party.filter(({ mountId }) => mountId === boatId);
  const { name } = boat.character;
  if (moving.length === 0) throw new Refusal(`Nobody ${aboard ? 'is left to board' : 'is aboard'} ${name}.`);
  updateMembers(
    db,
    id,
    moving.map(({ character }) => character.id),
    aboard ? { mountId: boatId, packsDown: false } : { mountId: null },
  );
  const label = aboard ? `All go aboard ${name}` : `All go ashore from ${name}`;
  if (expedition.status === 'draft') dropLapsedOrders(db, id);
  else {
    setDownBodies(db, id);
    const when = { day: expedition.daysPassed + 1, date: dateOnRoad(db, expedition) };
    recordEvent(db, { kind: 'road', summary: label, expeditionId: id, ...when });
  }
  return { label };
}
