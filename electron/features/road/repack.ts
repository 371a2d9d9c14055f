import { mergeQuantities, sum } from '#shared/collections.ts';
import { type Shares, STAPLES, type ThingOrders } from '#shared/expedition/draft.ts';
import { takesShareNow } from '#shared/expedition/haulage.ts';
import { isFood } from '#shared/expedition/party.ts';
import { foodLacking } from '#shared/expedition/rations.ts';
import type { Need } from '#shared/expedition/requirements.ts';
import { shareOut } from '#shared/expedition/sharing.ts';
import type { Member } from '../../store/expeditions.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import { placeOf } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import { itemIdsOf, readLiberGregis } from '../../store/kits.ts';
import type { Stack } from '../../store/moves.ts';
import { readThingOrders } from '../../store/read-draft.ts';
import { readSettings } from '../../store/settings.ts';
import { countByItem, drawFrom } from '../../store/stock.ts';
import { idOf, type Road } from './road.ts';

/** A stack that needs a back. Its holder is a traveller's place, or else it lies on the ground. */
export interface Loose extends Stack {
  from: Member | null;
}

export interface Repacking {
  handed: { stack: Loose; to: Member; toId: number }[];
  left: Loose[];
}

/** What the liber gregis asks for, and provisions, are kept before anything else. Food beyond the trip's needs is cargo. */
function needsOf(road: Road, stacks: Loose[], foodWanted: number): Need[] {
  const kits = readLiberGregis(road.db);
  const required = new Set(itemIdsOf([...kits.pack, ...kits.shared]));
  return mergeQuantities(stacks, ({ itemId }) => itemId).flatMap(({ itemId, quantity }) => {
    const item = readItem(road.db, itemId);
    const cargo = !required.has(itemId) && !STAPLES.some((key) => key === item.key);
    const spread = kits.shared.some((line) => line.spread && line.item.id === itemId);
    const surplus = isFood({ item }) ? Math.max(0, quantity - foodWanted) : 0;
    return [
      { item, quantity: quantity - surplus, reason: '', cargo, spread },
      { item, quantity: surplus, reason: '', cargo: true },
    ].filter((need) => need.quantity > 0);
  });
}

/** A pin holds for as long as the thing is still on that back. */
const ordersInForce = (road: Road, previous: Shares): ThingOrders[] =>
  readThingOrders(road.db, road.expedition.id).map((orders) => ({
    ...orders,
    pins: orders.pins.map((pin) => ({
      ...pin,
      quantity: Math.min(pin.quantity, previous[pin.characterId]?.[orders.item.id] ?? 0),
    })),
  }));

/** Plans one group's shares again from where they are, with what is on the ground and what is taken off those who are down. */
export function repack(road: Road, group: number, ground: Stack[], strippedIds: number[]): Repacking {
  const party = road.party(group);
  // Personal acquisitions stay in their owner's pouches, even a dead one's.
  const isLoose = (member: Member, { place }: HeldGear): boolean =>
    strippedIds.includes(idOf(member)) ? place !== 'pouch' : place === 'share' && member.state === 'well';
  const looseOf = (member: Member): Loose[] =>
    member.gear.filter((gear) => isLoose(member, gear)).map((gear) => ({ ...stackOf(gear), from: member }));
  const stacks = [...party.flatMap(looseOf), ...ground.map((stack) => ({ ...stack, from: null }))];
  const previous: Shares = Object.fromEntries(
    party
      .filter(({ state }) => state === 'well')
      .map((member) => [idOf(member), countByItem(looseOf(member))]),
  );
  // Magi who are left to themselves must carry for themselves.
  const unserved = !party.some((member) => takesShareNow(member, party));
  const unladen = party.map((member) => ({
    ...member,
    takesShare: member.takesShare || unserved,
    gear: member.gear.filter((gear) => !isLoose(member, gear)),
  }));
  const { shares } = shareOut({
    party: unladen,
    needs: needsOf(road, stacks, foodLacking(unladen, road.expedition)),
    things: ordersInForce(road, previous),
    weighPacks: readSettings(road.db).weighPacks,
    previous,
  });

  const draw = drawFrom(stacks);
  const wants = party.flatMap((member) =>
    Object.entries(shares[idOf(member)] ?? {}).map(([itemId, quantity]) => {
      const kept = draw(Number(itemId), quantity, ({ from }) => from === member);
      return { member, itemId: Number(itemId), quantity: quantity - sum(kept, (stack) => stack.quantity) };
    }),
  );
  const handed = wants.flatMap(({ member, itemId, quantity }) =>
    draw(itemId, quantity).map((stack) => ({
      stack,
      to: member,
      toId: placeOf(road.db, idOf(member), 'share'),
    })),
  );
  return {
    handed,
    left: [...new Set(stacks.map(({ itemId }) => itemId))].flatMap((itemId) => draw(itemId, Infinity)),
  };
}
