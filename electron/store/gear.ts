import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import type { ArrivingGear, Outfit } from '#shared/catalogue/arrival.ts';
import { type Character, isPerson, ownsOwnGear, type StandingPlace } from '#shared/characters/character.ts';
import { sum } from '#shared/collections.ts';
import { ratingFor } from '#shared/combat/bows.ts';
import { isWornDevice } from '#shared/devices/effects.ts';
import type { Gear, Place } from '#shared/expedition/party.ts';
import { type Item, isArms, kindOf } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { numberedName, signed } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { requireRow } from '../document/rows.ts';
import { items } from '../document/schema.ts';
import { placeOf } from './holders.ts';
import { addItem, catalogueItem, findItem, readItem, readItems } from './items.ts';
import { arriving, becoming, type Move, moving, newLot, type Stack } from './moves.ts';
import { availableStacks, drawFrom, stacksHeldBy } from './stock.ts';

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
  const known = readItems(
    db,
    stacks.map((stack) => stack.itemId),
  );
  const gear = new Map<number | null, HeldGear[]>();
  for (const [characterId, held] of Map.groupBy(stacks, (stack) => stack.characterId)) {
    gear.set(
      characterId,
      held.map(({ holderId, itemId, kind, quantity, condition, ownerId }) => ({
        holderId,
        item: requireRow(known.get(itemId), 'item'),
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

export const ratingSuffix = (rating: number): string => ` (Str ${signed(rating)})`;

/** House rule: a bow made for a character is rated to that character, which makes it an item of its own. */
export function madeFor(db: Db, item: Item, character: Character): Item {
  const rating = item.rating === null ? ratingFor(item, character) : null;
  if (rating === null || rating === item.weapon?.minStrength) return item;
  const made = db
    .select()
    .from(items)
    .where(and(eq(items.rating, rating), eq(items.quality, item.quality), sql`${items.key} IS ${item.key}`))
    .all()
    .find(({ weapon }) => item.key !== null || isDeepStrictEqual(weapon, item.weapon));
  if (made) return readItem(db, made.id);
  const name = numberedName(item.name + ratingSuffix(rating), (taken) => findItem(db, taken));
  return addItem(db, { ...item, name, rating, target: 0, alwaysInStock: false });
}

export const resolveItem = (db: Db, item: ArrivingGear['item']): Item =>
  'name' in item ? (findItem(db, item.name) ?? addItem(db, item)) : catalogueItem(db, item.key);

/** A character's standing places, and the quarters, where things stay at home. */
export type GearPlace = StandingPlace | 'quarters';

/** Arms are worn, so that they stay to hand when packs go down. */
export const usualPlace = (item: Item): 'worn' | 'tools' =>
  isArms(item) || isWornDevice(item) ? 'worn' : 'tools';

/** Ruling: what is in a grog's pouch is a personal acquisition, and so the grog's own. A beast owns nothing. */
export const ownerOfNew = (character: Pick<Character, 'id' | 'role'>, place: GearPlace): number | null =>
  ownsOwnGear(character.role) || (place === 'pouch' && isPerson(character)) ? character.id : null;

function placeFor(db: Db, character: Character, place: GearPlace): number {
  if (place === 'quarters' && !isPerson(character))
    throw new Refusal(`${character.name} is a ${character.role}, and has no quarters.`);
  return placeOf(db, character.id, place);
}

/** Puts a stack in one of a character's places. The covenant's gear becomes theirs if it is a personal acquisition. */
export function issuing(db: Db, stack: Stack, character: Character, place: GearPlace): Move[] {
  const toId = placeFor(db, character, place);
  const personal = place === 'pouch' && isPerson(character) && kindOf(readItem(db, stack.itemId)) === 'gear';
  return personal && stack.ownerId === null
    ? becoming(stack, { ownerId: character.id }, toId)
    : [moving(stack, toId)];
}

type Placed = Omit<Outfit, 'place'> & { place: GearPlace };

export function acquireFor(
  db: Db,
  character: Character,
  { item, quantity, place }: Placed,
  madeToMeasure = true,
): Move {
  const ownerId = ownerOfNew(character, place);
  return arriving(
    newLot((madeToMeasure ? madeFor(db, item, character) : item).id, quantity, ownerId),
    placeFor(db, character, place),
  );
}

/** Takes what the stores have, and acquires the rest: nobody has to enter stock first. */
export function outfitMoves(db: Db, character: Character, outfits: readonly Placed[]): Move[] {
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
      ...drawn.flatMap((stack) => issuing(db, stack, character, outfit.place)),
      ...(quantity > 0 ? [acquireFor(db, character, { ...outfit, quantity })] : []),
    ];
  });
}
