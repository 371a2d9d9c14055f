import type { ArrivingGear } from '#shared/arrival.ts';
import { type Character, ownsOwnGear, type StandingPlace } from '#shared/character.ts';
import { sum } from '#shared/collections.ts';
import type { Gear, Place } from '#shared/expedition/party.ts';
import type { Item } from '#shared/item.ts';
import { ratingFor } from '#shared/rules/bows.ts';
import { signed } from '#shared/words.ts';
import { placeOf } from '../armory/holders.ts';
import { addItem, catalogueItem, findItem, readItems } from '../armory/items.ts';
import { arriving, type Move, moving, newLot, type Stack } from '../armory/moves.ts';
import { availableStacks, drawFrom, stacksHeldBy } from '../armory/stock.ts';
import type { Db } from '../document/connection.ts';
import { present } from '../document/rows.ts';

export interface HeldGear extends Gear {
  holderId: number;
}

export const stackOf = ({ holderId, item, condition, ownerId, quantity }: HeldGear): Stack => ({
  holderId,
  itemId: item.id,
  condition,
  ownerId,
  quantity,
});

/** All that these characters hold, by the character's id. */
export function readGear(db: Db, characterIds: readonly number[]): Map<number | null, HeldGear[]> {
  const stacks = stacksHeldBy(db, characterIds);
  const items = readItems(
    db,
    stacks.map((stack) => stack.itemId),
  );
  const gear = new Map<number | null, HeldGear[]>();
  for (const [characterId, held] of Map.groupBy(stacks, (stack) => stack.characterId)) {
    gear.set(
      characterId,
      held.map(({ holderId, itemId, kind, quantity, condition, ownerId }) => ({
        holderId,
        item: present(items.get(itemId), 'item'),
        place: kind as Place,
        shared: kind === 'share',
        quantity,
        condition,
        ownerId,
      })),
    );
  }
  return gear;
}

/** House rule: a bow made for a character is rated to that character, which makes it an item of its own. */
export function madeFor(db: Db, item: Item, character: Character): Item {
  const rating = item.rating === null ? ratingFor(item, character) : null;
  if (rating === null || rating === item.weapon?.minStrength) return item;
  const name = `${item.name} (Str ${signed(rating)})`;
  return findItem(db, name) ?? addItem(db, { ...item, name, rating, target: 0, alwaysInStock: false });
}

export const resolveItem = (db: Db, item: ArrivingGear['item']): Item =>
  'name' in item ? (findItem(db, item.name) ?? addItem(db, item)) : catalogueItem(db, item.key);

export interface Outfit {
  item: Item;
  quantity: number;
  place: StandingPlace;
}

/** Ruling: what is in a grog's pouch is a personal acquisition, and so the grog's own. */
const ownerOfNew = ({ id, role }: Pick<Character, 'id' | 'role'>, place: StandingPlace): number | null =>
  ownsOwnGear(role) || place === 'pouch' ? id : null;

export function acquireFor(
  db: Db,
  character: Character,
  { item, quantity, place }: Outfit,
  madeToMeasure = true,
): Move {
  const ownerId = ownerOfNew(character, place);
  return arriving(
    newLot((madeToMeasure ? madeFor(db, item, character) : item).id, quantity, ownerId),
    placeOf(db, character.id, place),
  );
}

/** Takes what the stores have, and acquires the rest: nobody has to enter stock first. */
export function outfitMoves(db: Db, character: Character, outfits: readonly Outfit[]): Move[] {
  const draw = drawFrom(
    availableStacks(
      db,
      outfits.map(({ item }) => item.id),
      [character.id],
    ),
  );
  return outfits.flatMap((outfit) => {
    const drawn = draw(outfit.item.id, outfit.quantity);
    const quantity = outfit.quantity - sum(drawn, (stack) => stack.quantity);
    return [
      ...drawn.map((stack) => moving(stack, placeOf(db, character.id, outfit.place))),
      ...(quantity > 0 ? [acquireFor(db, character, { ...outfit, quantity })] : []),
    ];
  });
}
