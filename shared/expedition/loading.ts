import { isPerson } from '../characters/character.ts';
import { isBoat } from '../characters/vehicles.ts';
import { sum } from '../collections.ts';
import type { Amount } from '../items/item.ts';
import { bodyLoad } from '../load/bodies.ts';
import { type Figures, figuresOf, type LoadPart } from '../load/figures.ts';
import { countedLoad, formatLoad, ONE_LOAD, POUND, trueWeight, type Weight } from '../load/weight.ts';
import { listed } from '../words.ts';
import { dropsWithPack, type Gear, PLACE_NAMES, PLACES, type Place, type Traveller } from './party.ts';

/** Source: Grogs. A pack made up by the liber gregis is Load 4. */
export const PACK_LOAD: Weight = 4 * ONE_LOAD;

export const loadOf = (gear: readonly Amount[]): Weight =>
  sum(gear, ({ item, quantity }) => countedLoad(item) * quantity);
export const weightOf = (gear: readonly Amount[]): Weight =>
  sum(gear, ({ item, quantity }) => trueWeight(item) * quantity);

export interface PlacedLoad extends LoadPart {
  /** A body is a rider, or someone fallen, with all their gear. */
  place: Place | 'body';
}

function placedLoads(gear: readonly Gear[], weighPacks: boolean, leftOutOfPack = 0): PlacedLoad[] {
  return PLACES.map((place) => {
    const here = gear.filter((thing) => thing.place === place);
    const flat = place === 'pack' && !weighPacks && here.length > 0;
    return {
      place,
      name: PLACE_NAMES[place],
      load: flat ? Math.max(0, PACK_LOAD - leftOutOfPack) : loadOf(here),
    };
  });
}

/** Parts gear into so many of each item out of the share, and the rest. */
export function partShare<G extends Gear>(
  gear: G[],
  counts: Record<number, number> | null | undefined,
): [counted: G[], rest: G[]] {
  if (!counts) return [[], gear];
  const wanted = { ...counts };
  const [counted, rest]: [G[], G[]] = [[], []];
  for (const one of gear) {
    const quantity = one.place === 'share' ? Math.min(one.quantity, wanted[one.item.id] ?? 0) : 0;
    wanted[one.item.id] = (wanted[one.item.id] ?? 0) - quantity;
    if (quantity > 0) counted.push({ ...one, quantity });
    if (quantity < one.quantity) rest.push({ ...one, quantity: one.quantity - quantity });
  }
  return [counted, rest];
}

/** What this traveller has that several carry or drag. */
export const hauledBy = <G extends Gear>({ gear, haul }: Traveller<G>): G[] =>
  partShare(gear, haul?.things)[0];

/** Ruling: what is carried between several counts its true weight, and what is dragged is on no back. */
function haulLoads(holder: Traveller): [handId: number, load: PlacedLoad][] {
  if (holder.haul?.effort !== 'carry') return [];
  const things = hauledBy(holder);
  const name = `part of ${listed(things.map(({ item }) => item.name))}`;
  let [weight, parts] = [weightOf(things), sum(holder.haul.hands, ({ part }) => part)];
  return holder.haul.hands.map(({ id, part }) => {
    // In whole pounds, where that leaves neither this hand nor the rest with more than they had to spare.
    const fair = Math.round((weight / POUND) * (part / parts)) * POUND;
    const load = Math.max(weight - (parts - part), Math.min(fair, part, weight));
    weight -= load;
    parts -= part;
    return [id, { place: 'share', name, load }];
  });
}

/** Who has this traveller on their back. */
export function bearersOf({ state, bearerIds, mountId }: Traveller): number[] {
  if (state !== 'well') return bearerIds;
  return mountId === null ? [] : [mountId];
}

/**
 * What each traveller bears on the march, by the character's id. Source: Grogs.
 * Rulings: a rider's own figures count worn gear only; two bearers take half a body each.
 */
export function loadsOf(party: readonly Traveller[], weighPacks: boolean): Map<number, PlacedLoad[]> {
  const own = party.map((traveller) => ({
    traveller,
    parts: placedLoads(
      partShare(traveller.gear, traveller.haul?.things)[1],
      weighPacks,
      traveller.leftOutOfPack,
    ),
  }));
  const loads = new Map(
    own.map(({ traveller, parts }) => [
      traveller.character.id,
      parts.filter(({ place }) => place === 'worn' || bearersOf(traveller).length === 0),
    ]),
  );
  for (const { traveller, parts } of own) {
    const { name, size } = traveller.character;
    for (const [handId, load] of haulLoads(traveller)) loads.get(handId)?.push(load);
    const bearers = bearersOf(traveller);
    for (const bearerId of bearers) {
      loads.get(bearerId)?.push({
        place: 'body',
        name: `${bearers.length > 1 ? 'half of ' : ''}${name} with gear`,
        load: Math.ceil((bodyLoad(size) + totalLoad(parts)) / bearers.length),
      });
    }
  }
  return loads;
}

export const totalLoad = (parts: readonly LoadPart[]): Weight => sum(parts, (part) => part.load);

/** Ruling: packs down, a person keeps worn gear and the pouch. Beasts stay laden. */
export function loadFiguresOf(
  { character }: Pick<Traveller, 'character'>,
  parts: readonly PlacedLoad[],
): { marching: Figures; unladen: Figures } {
  if (character.vehicle) {
    const load = totalLoad(parts);
    const rolling = {
      load,
      burden: 0,
      encumbrance: 0,
      working: [`Load ${formatLoad(load)}, ${isBoat(character) ? 'afloat' : 'on wheels'}`],
    };
    return { marching: rolling, unladen: rolling };
  }
  const kept = parts.filter(
    ({ place }) => !isPerson(character) || (place !== 'body' && !dropsWithPack(place)),
  );
  return { marching: figuresOf(character, parts), unladen: figuresOf(character, kept) };
}

/** A character at home: all standing gear, and no pack. */
export const standingLoads = (gear: readonly Gear[]): PlacedLoad[] => placedLoads(gear, true);
