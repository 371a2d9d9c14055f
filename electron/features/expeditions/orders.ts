import { isPerson } from '#shared/characters/character.ts';
import { isBoat } from '#shared/characters/vehicles.ts';
import type { Orders } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { againstRiding } from '#shared/road/permits.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { dateOnRoad, readExpedition, readParty, requireStatus } from '../../store/expeditions.ts';
import { requireSoundParty, updateMembers } from '../../store/members.ts';
import { recordEvent } from '../../store/moves.ts';
import { setDownBodies } from './death.ts';
import { dropLapsedOrders } from './lapsed-orders.ts';

/** Only people ride beasts, and no vehicle boards a boat, so nobody can come to carry themselves. */
function requireFitOrders(db: Db, expeditionId: number, characterId: number, orders: Partial<Orders>): void {
  const party = readParty(db, expeditionId);
  const find = (id: number): (typeof party)[number] => {
    const member = party.find(({ character }) => character.id === id);
    if (member?.state !== 'well')
      throw new Refusal(`${readCharacter(db, id).name} is not on the march with this party.`);
    return member;
  };
  const { character, group } = find(characterId);
  if (
    !isPerson(character) &&
    (orders.carriesPack || (orders.mountId && !isBoat(find(orders.mountId).character)))
  ) {
    throw new Refusal(
      `${character.name} is a ${character.role}, and can neither ride nor carry a grog's pack.`,
    );
  }
  if (!isPerson(character) && orders.leavesArms)
    throw new Refusal(`${character.name} is a ${character.role}, and cannot go as a pack-grog.`);
  if (character.vehicle && (orders.loadFirst || typeof orders.ceiling === 'number'))
    throw new Refusal(`${character.name} is a vehicle, and has no Encumbrance to give orders about.`);
  const against = orders.mountId && againstRiding(find(orders.mountId), find(characterId), party);
  if (against) throw new Refusal(against);
  if (orders.cartId) {
    const cart = find(orders.cartId);
    if (!cart.character.vehicle || isBoat(cart.character) || character.vehicle)
      throw new Refusal('Only people and beasts can work a cart.');
    if (party.some(({ mountId }) => mountId === characterId))
      throw new Refusal(`${character.name} has a rider.`);
    if (cart.group !== group) throw new Refusal(`${cart.character.name} is with another group.`);
  }
}

export function giveOrders(
  db: Db,
  { id, characterId, orders }: { id: number; characterId: number; orders: Partial<Orders> },
): Done {
  const expedition = readExpedition(db, id);
  const { status, daysPassed } = expedition;
  // What was packed or left at home is settled at departure.
  if (status !== 'away' || 'carriesPack' in orders || 'leavesArms' in orders) requireStatus(db, id, 'draft');
  requireFitOrders(db, id, characterId, orders);
  const instead = {
    ...(orders.mountId && { cartId: null, packsDown: false }),
    ...(orders.cartId && { mountId: null }),
  };
  updateMembers(db, id, [characterId], { state: 'well', ...orders, ...instead });
  if (status === 'away') setDownBodies(db, id);
  const { name } = readCharacter(db, characterId);
  if (status === 'draft') {
    requireSoundParty(db, id);
    dropLapsedOrders(db, id);
  } else
    recordEvent(db, {
      kind: 'road',
      summary: `${name} was given new orders`,
      expeditionId: id,
      day: daysPassed + 1,
      date: dateOnRoad(db, expedition),
      characterId,
    });
  return { label: `Change the orders for ${name}` };
}
