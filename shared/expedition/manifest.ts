import { SORT_NAMES, SORTS, type Sorted, sortOf } from '../characters/character.ts';
import { indexById, mergeQuantities, sum } from '../collections.ts';
import type { GameDate } from '../covenant/calendar.ts';
import type { CovenantSettings } from '../covenant/settings.ts';
import type { Amount } from '../items/item.ts';
import type { Weight } from '../load/weight.ts';
import type { Journey } from '../tasks/journey.ts';
import { partyForcedMarch, slowedBy } from '../tasks/travel.ts';
import type { Total } from '../total.ts';
import { byName, counted } from '../words.ts';
import { type Carrier, carrierOf } from './carrier.ts';
import { type CombatProfile, combatProfileOf } from './combat-profile.ts';
import { loadsOf, weightOf } from './loading.ts';
import { paceOfParty } from './pace.ts';
import { countAmong, eats, type Traveller } from './party.ts';
import type { Shortage } from './plan.ts';
import { type Thing, thingOf } from './thing.ts';

export interface Heading {
  covenant: CovenantSettings;
  name: string;
  destination: string;
  leader: string | null;
  date: GameDate;
  days: number;
  daysPassed: number;
  status: 'draft' | 'away' | 'closed';
  /** 0 for a draft, 1 at departure, and one more for each thing that happens on the road. */
  revision: number;
  wine: boolean;
  /** Where the days follow from miles. */
  journey: Journey | null;
}

export interface SharedThing extends Thing {
  carriers: { id: number; name: string; quantity: number }[];
}

export interface Food {
  /** Days' food for one, in packs and shares together. */
  rations: number;
  eaters: number;
  /** Whole days it lasts them all. */
  days: number;
}

/** Something that would go, but for the storyguide's orders. */
export interface LeftAtHome {
  itemId: number;
  name: string;
  /** The pack-grog whose arms it is; null for the party's gear. */
  holder: string | null;
}

/** The one model that the screen, the paper and the JSON all take their figures from. */
export interface Manifest extends Heading {
  /** Everyone who travels, magi too. */
  carriers: Carrier[];
  /** From A to Z, with who has each. */
  shared: SharedThing[];
  sharedWeight: Weight;
  /** What the packs hold: the most that any one has of each thing, and how many packs have it. */
  pack: (Thing & { packs: number })[];
  food: Food;
  /** Miles a day. */
  pace: Total;
  forcedMarch: Total;
  shortages: Shortage[];
  /** What nobody has room for. */
  leftBehind: Thing[];
  leftAtHome: LeftAtHome[];
  /** No plan leaves the party less encumbered. */
  proven: boolean;
}

export interface ManifestContent {
  party: readonly Traveller[];
  shortages?: Shortage[];
  leftBehind?: Amount[];
  leftAtHome?: LeftAtHome[];
  proven?: boolean;
}

export function foodOf(party: readonly Traveller[]): Food {
  const whole = countAmong(party, 'food');
  const rations = whole + party.filter((one) => eats(one) && one.halfFed).length / 2;
  const eaters = party.filter(eats).length;
  return { rations, eaters, days: eaters === 0 ? 0 : Math.floor(rations / eaters) };
}

function sharedThings(party: readonly Traveller[]): SharedThing[] {
  const held = party.flatMap(({ character: { id, name }, gear }) =>
    gear.filter(({ shared }) => shared).map(({ item, quantity }) => ({ item, quantity, id, name })),
  );
  const holdings = Map.groupBy(held, ({ item }) => item.id);
  return mergeQuantities(held, ({ item }) => item.id)
    .map((total) => ({
      ...thingOf(total),
      carriers: mergeQuantities(holdings.get(total.item.id) ?? [], ({ id }) => id).map(
        ({ id, name, quantity }) => ({ id, name, quantity }),
      ),
    }))
    .sort(byName);
}

function standardPack(party: readonly Traveller[]): Manifest['pack'] {
  const packed = party.flatMap(({ gear }) =>
    mergeQuantities(
      gear.filter(({ place }) => place === 'pack'),
      ({ item }) => item.id,
    ),
  );
  return [...Map.groupBy(packed, ({ item }) => item.id).values()]
    .map((stacks) => ({
      ...thingOf(stacks.reduce((most, one) => (one.quantity > most.quantity ? one : most))),
      packs: stacks.length,
    }))
    .sort(byName);
}

export function manifestOf(heading: Heading, content: ManifestContent): Manifest {
  const { party, shortages = [], leftBehind = [], leftAtHome = [], proven = false } = content;
  const loads = loadsOf(party, heading.covenant.weighPacks);
  const carriers = party.map((one) => carrierOf(one, party, loads.get(one.character.id) ?? []));
  const walkers = carriers.filter(({ state, mountId }) => state === 'well' && mountId === null);
  const hauls = party.flatMap(({ haul }) => haul ?? []);
  return {
    ...heading,
    carriers,
    forcedMarch: slowedBy(
      hauls,
      partyForcedMarch(
        walkers.map((character) => ({ character, encumbrance: character.marching.encumbrance })),
      ),
    ),
    shared: sharedThings(party),
    sharedWeight: sum(party, ({ gear }) => weightOf(gear.filter(({ shared }) => shared))),
    pack: standardPack(party),
    food: foodOf(party),
    pace: paceOfParty(party),
    shortages: shortages.toSorted(byName),
    leftBehind: leftBehind.map(thingOf).sort(byName),
    leftAtHome,
    proven,
  };
}

/** "6 grogs, 2 magi, 1 beast". Each entry is one traveller unless it has a count. */
export const describeParty = (party: readonly (Sorted & { count?: number })[]): string =>
  SORTS.map((sort) => ({
    ...SORT_NAMES[sort],
    total: sum(party, (one) => (sortOf(one) === sort ? (one.count ?? 1) : 0)),
  }))
    .filter(({ total }) => total > 0)
    .map(({ total, one, many }) => counted(total, one, many))
    .join(', ');

/** With what the grog cards show besides. The screens ask for that one carrier at a time, as it is bulky. */
export interface FullManifest extends Manifest {
  /** By the character's id. */
  combatProfiles: Record<number, CombatProfile | null>;
}

export function withCombatProfiles(manifest: Manifest, party: readonly Traveller[]): FullManifest {
  const carriers = indexById(manifest.carriers);
  const entries = party.flatMap((traveller) => {
    const carrier = carriers.get(traveller.character.id);
    return carrier
      ? [[carrier.id, combatProfileOf(traveller, carrier, manifest.covenant.houseRules)] as const]
      : [];
  });
  return { ...manifest, combatProfiles: Object.fromEntries(entries) };
}

/** The rations left at the end of each day still to come; negative once they have run out. */
export const foodByDay = ({ food, days, daysPassed }: Manifest): { day: number; left: number }[] =>
  Array.from({ length: Math.max(0, days - daysPassed) }, (_, index) => ({
    day: daysPassed + index + 1,
    left: food.rations - (index + 1) * food.eaters,
  }));
