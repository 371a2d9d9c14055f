import { type Character, isPerson } from '../characters/character.ts';
import { sum } from '../collections.ts';
import { fitnessToTravel, isHelpless } from '../health/penalties.ts';
import { isArms } from '../items/item.ts';
import { bodyLoad } from '../load/bodies.ts';
import { encumbranceOf, mostLoadAt } from '../load/encumbrance.ts';
import type { Figures } from '../load/figures.ts';
import type { Effort } from '../load/limits.ts';
import { formatPounds, isUnweighed, type Weight } from '../load/weight.ts';
import { isTrifle } from '../loot/trifles.ts';
import { byName, listed } from '../words.ts';
import { cartLacks, limitsFor, takesShareNow } from './haulage.ts';
import { loadFiguresOf, loadOf, type PlacedLoad } from './loading.ts';
import { dropsWithPack, type Orders, type Traveller, type TravelState } from './party.ts';
import { type CarriedThing, carriedThingOf } from './thing.ts';

/** The three stretches of the load bar. */
export type Segment = 'worn' | 'pack' | 'share';

const SEGMENT_OF: Record<PlacedLoad['place'], Segment> = {
  worn: 'worn',
  pouch: 'worn',
  tools: 'pack',
  pack: 'pack',
  extra: 'pack',
  share: 'share',
  body: 'share',
};

/** One traveller's entry in a manifest. It holds none of the storyguide's notes, since players see it. */
export interface Carrier extends Omit<Character, 'notes' | 'sheet'>, Orders, TravelState {
  marching: Figures;
  /** The figures with packs down. */
  unladen: Figures;
  segments: Record<Segment, Weight>;
  /** Where the next penalty begins, or the carry limit if that comes first. */
  next: { load: Weight; isLimit: boolean };
  /** How far off that is; negative past the limit. */
  room: Weight;
  limits: Record<Effort, Weight>;
  /** Whether the packing may give them anything, as things stand. */
  shares: boolean;
  things: CarriedThing[];
  warnings: string[];
}

/** Source: Grogs, that most of what a grog hauls should drop at once. */
function hardToDrop({ gear }: Traveller, parts: readonly PlacedLoad[]): boolean {
  const stays = loadOf(
    gear.filter(({ place, item }) => place === 'pouch' || (place === 'worn' && !isArms(item))),
  );
  const drops = sum(parts, ({ place, load }) => (place === 'body' || dropsWithPack(place) ? load : 0));
  return gear.some(({ place }) => place === 'pack') && stays > drops;
}

function warningsFor(
  traveller: Traveller,
  party: readonly Traveller[],
  parts: PlacedLoad[],
  over: Weight,
): string[] {
  const { name } = traveller.character;
  if (traveller.state !== 'well')
    return traveller.state === 'fallen' && traveller.bearerIds.length === 0
      ? [`${name} has fallen, and nobody is carrying them.`]
      : [];
  const lacks = cartLacks(traveller, party);
  const unweighed = traveller.gear
    .filter(({ item }) => isUnweighed(item) && !isTrifle(item))
    .map(({ item }) => item.name);
  return [
    fitnessToTravel(traveller.character) === 'unfit' &&
      !traveller.aboard &&
      (!traveller.keepsUp || isHelpless(traveller.character)) &&
      `${name} cannot travel, and must be carried or ride in a cart or boat.`,
    over > 0 && `${name} is ${formatPounds(over)} past the carry limit.`,
    lacks && `${name} needs ${lacks}, and takes nothing until then.`,
    lacks && traveller.gear.length > 0 && `What is in ${name} goes nowhere until it is shared out again.`,
    traveller.mountId === null &&
      hardToDrop(traveller, parts) &&
      `${name} wears and pockets more than can be dropped with the pack.`,
    unweighed.length > 0 && `${name} has things with no weight entered: ${listed(unweighed)}.`,
  ].filter((warning) => typeof warning === 'string');
}

function roomOf(
  bearer: Omit<Character, 'notes' | 'sheet'>,
  { load, encumbrance }: Figures,
  limit: Weight,
): Pick<Carrier, 'next' | 'room'> {
  const nextStep = bearer.vehicle ? Infinity : mostLoadAt(bearer, encumbrance) + 1;
  const next = { load: Math.min(limit, nextStep), isLimit: limit < nextStep };
  return { next, room: next.load - load };
}

/** A carrier whose pack is down, with the figures, bar and room of that moment in place of the marching ones. */
export function asItStands(carrier: Carrier): Carrier {
  const { packsDown, unladen, limits } = carrier;
  if (!packsDown) return carrier;
  return {
    ...carrier,
    ...roomOf(carrier, unladen, limits.carry),
    marching: unladen,
    segments: { worn: unladen.load, pack: 0, share: 0 },
  };
}

export function carrierOf(traveller: Traveller, party: readonly Traveller[], parts: PlacedLoad[]): Carrier {
  const {
    character: { notes: _notes, sheet: _sheet, ...character },
    gear,
    ...orders
  } = traveller;
  const { marching, unladen } = loadFiguresOf(traveller, parts);
  const limits = limitsFor(traveller);
  const limit = limits.carry;
  const segments = { worn: 0, pack: 0, share: 0 };
  for (const { place, load } of parts) segments[SEGMENT_OF[place]] += load;
  return {
    ...character,
    ...orders,
    marching,
    unladen,
    segments,
    ...roomOf(character, marching, limit),
    limits,
    shares: takesShareNow(traveller, party),
    things: gear.map(carriedThingOf).sort(byName),
    warnings: warningsFor(traveller, party, parts, marching.load - limit),
  };
}

/** What a carrier's Encumbrance would be with this much more Load, or less. */
export function withMore(carrier: Carrier, load: Weight): { encumbrance: number; overLimit: boolean } {
  const total = carrier.marching.load + load;
  return {
    encumbrance: carrier.vehicle ? 0 : encumbranceOf(carrier, total),
    overLimit: total > carrier.limits.carry,
  };
}

/** How many things of this Load the sharers could take as they stand, with nobody's Encumbrance rising. */
export const fitsFreely = (party: readonly Carrier[], load: Weight): number =>
  load === 0
    ? Infinity
    : sum(party, ({ shares, room, next }) =>
        shares ? Math.max(0, Math.floor((next.isLimit ? room : room - 1) / load)) : 0,
      );

/** A beast or a cart if one can take the body, and else the two with most to spare; shares can be moved, so they are not counted. */
export function likeliestBearers(able: readonly Carrier[], fallen: Pick<Carrier, 'size'>): number[] {
  const spare = ({ limits, marching, things }: Carrier): Weight =>
    limits.carry - marching.load + shareLoad(things);
  const ranked = able.filter(({ shares }) => shares).toSorted((a, b) => spare(b) - spare(a));
  const beast = ranked.find((one) => !isPerson(one) && spare(one) >= bodyLoad(fallen.size));
  return (beast ? [beast] : ranked.slice(0, 2)).map(({ id }) => id);
}

export const shareLoad = (things: readonly CarriedThing[]): Weight =>
  sum(things, ({ shared, load, quantity }) => (shared ? load * quantity : 0));
