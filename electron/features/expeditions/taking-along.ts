import { and, eq, inArray, isNotNull, or } from 'drizzle-orm';
import { remembering, sum } from '#shared/collections.ts';
import { type Item, kindOf } from '#shared/items/item.ts';
import { ONE_LOAD, trueWeight } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName, formatNumber } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { balances, items, pins } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { readMemberIds, requireStatus } from '../../store/expeditions.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readItem, readItems } from '../../store/items.ts';
import type { Stack } from '../../store/moves.ts';
import { readAskedFor } from '../../store/party-stock.ts';
import { readThingOrders } from '../../store/read-draft.ts';
import { describeLots, readStacks } from '../../store/stock.ts';
import { writeThingOrders } from '../../store/thing-orders.ts';

export interface Takeable extends Stack {
  id: number;
  name: string;
  isVis: boolean;
  holder: string;
  owner: string | null;
  keptTo: Item['keptTo'];
}

/** The vis and devices in the stores, the reserve and anyone's quarters, less what this draft has asked for already. */
export function readTakeable(db: Db, { id }: { id: number }): Takeable[] {
  const magical = or(inArray(items.category, ['vis', 'enchanted']), isNotNull(items.effects));
  const stacks = readStacks(
    db,
    and(
      inArray(balances.itemId, db.select({ id: items.id }).from(items).where(magical)),
      eq(balances.condition, 'sound'),
    ),
  ).filter(({ kind }) => kind === 'store' || kind === 'quarters');
  const known = readItems(
    db,
    stacks.map(({ itemId }) => itemId),
  );
  const asked = readAskedFor(db, id);
  const holderName = remembering((holderId: number) => describeHolder(readHolder(db, holderId)));
  const ownerName = remembering((ownerId: number) => readCharacter(db, ownerId).name);
  return stacks
    .map(({ holderId, itemId, ownerId, condition, quantity }, place) => {
      const item = known.get(itemId) ?? readItem(db, itemId);
      const wishes = asked
        .get(itemId)
        ?.filter((wish) => wish.holderId === holderId && wish.ownerId === ownerId);
      return {
        id: place,
        holderId,
        itemId,
        ownerId,
        condition,
        quantity: quantity - sum(wishes ?? [], (wish) => wish.quantity),
        name: item.name,
        isVis: kindOf(item) === 'vis',
        holder: holderName(holderId),
        owner: ownerId === null ? null : ownerName(ownerId),
        keptTo: item.keptTo,
      };
    })
    .filter(({ quantity }) => quantity > 0)
    .sort(byName);
}

/** Its owner if they are going, else the one who is named, unless it is kept to others. */
function carrierFor({ name, ownerId, keptTo }: Takeable, memberIds: number[], namedId: number): number {
  const carrierId = [ownerId, namedId, ...memberIds].find(
    (id) => id !== null && memberIds.includes(id) && (keptTo?.includes(id) ?? true),
  );
  if (!carrierId) throw new Refusal(`${name} is kept to carriers who are not in the party.`);
  return carrierId;
}

/** Adds them to the cargo, pinned. Nothing moves until the party leaves, and homecoming puts back what is left. */
export function takeAlong(
  db: Db,
  { id, stacks, carrierId: namedId }: { id: number; stacks: Stack[]; carrierId: number },
): Done {
  requireStatus(db, id, 'draft');
  const memberIds = readMemberIds(db, id);
  if (!memberIds.includes(namedId))
    throw new Refusal(`${readCharacter(db, namedId).name} is not in the party.`);
  const takeable = Map.groupBy(readTakeable(db, { id }), ({ itemId }) => itemId);
  for (const { holderId, itemId, ownerId, quantity } of stacks) {
    const item = readItem(db, itemId);
    const there = takeable.get(itemId)?.find((one) => one.holderId === holderId && one.ownerId === ownerId);
    if (!there || there.quantity < quantity)
      throw new Refusal(
        `${describeHolder(readHolder(db, holderId))} has ${there ? `only ${formatNumber(there.quantity)}` : 'no'} ${item.name} to take, not ${formatNumber(quantity)}.`,
      );
    there.quantity -= quantity;
    const characterId = carrierFor(there, memberIds, namedId);
    const orders = readThingOrders(db, id).find((one) => one.item.id === itemId);
    writeThingOrders(db, id, itemId, {
      cargo: (orders?.cargo ?? 0) + quantity,
      askedFor: [
        ...(readAskedFor(db, id).get(itemId) ?? []),
        { holderId, ownerId, quantity, carrierId: characterId },
      ],
    });
    const pinned = quantity + (orders?.pins.find((pin) => pin.characterId === characterId)?.quantity ?? 0);
    // Light enough to stay on its carrier when the packs go down.
    const pin = { quantity: pinned, worn: trueWeight(item) * (there.isVis ? pinned : 1) < ONE_LOAD };
    db.insert(pins)
      .values({ expeditionId: id, itemId, characterId, ...pin })
      .onConflictDoUpdate({ target: [pins.expeditionId, pins.itemId, pins.characterId], set: pin })
      .run();
  }
  return { label: `Take ${describeLots(db, stacks)} along` };
}
