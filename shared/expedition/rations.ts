import { countedLoad } from '../load/weight.ts';
import { loadFiguresOf, loadsOf, totalLoad } from './loading.ts';
import { foodOf } from './manifest.ts';
import { countAmong, eats, eatsFodder, type Gear, isFood, type Traveller } from './party.ts';

export type Rations = 'full' | 'half' | 'none';

export interface Meals<G extends Gear> {
  /** What was eaten or drunk out of the party's gear. */
  used: G[];
  /** Foraged food that nobody needed. */
  spare: number;
  /** By the character's id. */
  fed: Map<number, { hungryDays: number; halfFed: boolean }>;
}

/** Whole days that the water or the fodder will last; null where nobody needs any. */
export function daysOfSupply(party: readonly Traveller[], key: 'water' | 'fodder'): number | null {
  const mouths = party.filter(key === 'water' ? eats : eatsFodder).length;
  return mouths === 0 ? null : Math.floor(countAmong(party, key) / mouths);
}

/** The rations that a party needs for the rest of its trip, and for a day at least, beyond what it has. */
export function foodLacking(
  party: readonly Traveller[],
  { days, daysPassed }: { days: number; daysPassed: number },
): number {
  const { eaters, rations } = foodOf(party);
  return Math.max(0, Math.ceil(eaters * Math.max(1, days - daysPassed) - rations));
}

/** Takes one of something from the share of whoever is worst laden, so that eating eases the march where it is hardest. */
function larder<G extends Gear>(
  party: readonly Traveller<G>[],
  weighPacks: boolean,
): { take(key: string, ownerId?: number): boolean; used: Map<G, number> } {
  const loads = loadsOf(party, weighPacks);
  const backs = party.map((traveller) => ({
    traveller,
    load: totalLoad(loads.get(traveller.character.id) ?? []),
    encumbrance: 0,
  }));
  const reckon = (back: (typeof backs)[number]): void => {
    back.encumbrance = loadFiguresOf(back.traveller, [
      { place: 'share', name: '', load: Math.max(0, back.load) },
    ]).marching.encumbrance;
  };
  backs.forEach(reckon);
  const stacks = Map.groupBy(
    backs.flatMap((back) => back.traveller.gear.map((gear) => ({ back, gear }))),
    ({ gear }) => gear.item.key,
  );
  const used = new Map<G, number>();
  function take(key: string, eaterId?: number): boolean {
    // Ruling: shared food is eaten first, then one's own, and only then a comrade's.
    const rank = ({ back, gear }: { back: (typeof backs)[number]; gear: G }): number =>
      gear.place === 'share' ? 0 : back.traveller.character.id === eaterId ? 1 : 2;
    const left = (stacks.get(key) ?? []).filter(({ gear }) => (used.get(gear) ?? 0) < gear.quantity);
    if (left.length === 0) return false;
    const { back, gear } = left.reduce((a, b) =>
      (rank(a) - rank(b) || b.back.encumbrance - a.back.encumbrance || b.back.load - a.back.load) <= 0
        ? a
        : b,
    );
    used.set(gear, (used.get(gear) ?? 0) + 1);
    if (gear.place !== 'pack' || weighPacks) back.load -= countedLoad(gear.item);
    reckon(back);
    return true;
  }
  return { take, used };
}

/** Days pass for those who march together. On half rations a day's food lasts two; what is foraged is eaten first. */
export function mealsOf<G extends Gear>(
  party: readonly Traveller<G>[],
  { days, rations, foraged }: { days: number; rations: Rations; foraged: number },
  weighPacks: boolean,
): Meals<G> {
  const { take, used } = larder(party, weighPacks);
  const fed: Meals<G>['fed'] = new Map(
    party.filter(eats).map(({ character: { id, hungryDays }, halfFed }) => [id, { hungryDays, halfFed }]),
  );
  const beasts = party.filter(eatsFodder);
  // The hungriest eat first, and then those with no pack, so that the shared food goes to who has no other.
  const hasOwn = new Set(
    party
      .filter(({ gear }) => gear.some((one) => isFood(one) && one.place !== 'share'))
      .map(({ character }) => character.id),
  );
  // Back on full rations, the halves left over are put together and eaten first.
  const halves = rations === 'full' ? [...fed.values()].filter(({ halfFed }) => halfFed) : [];
  for (const eater of halves.slice(halves.length % 2)) eater.halfFed = false;
  let spare = foraged + Math.floor(halves.length / 2);
  for (let day = 0; day < days; day++) {
    for (const [id, eater] of [...fed].sort(
      ([a, first], [b, second]) =>
        second.hungryDays - first.hungryDays || Number(hasOwn.has(a)) - Number(hasOwn.has(b)),
    )) {
      take('water');
      const fromYesterday = rations === 'half' && eater.halfFed;
      const fromForage = rations !== 'none' && !fromYesterday && spare > 0;
      if (fromForage) spare -= 1;
      const ate = fromYesterday || fromForage || (rations !== 'none' && take('food', id));
      if (rations === 'half') eater.halfFed = ate && !fromYesterday;
      eater.hungryDays = ate ? 0 : eater.hungryDays + 1;
    }
    for (const _beast of beasts) take('fodder');
  }
  return {
    spare: Math.min(spare, foraged),
    fed,
    used: [...used].map(([gear, quantity]) => ({ ...gear, quantity })),
  };
}

/** What the days that were not played out would use, by the catalogue's key. */
export function provisionsStillToUse(
  party: readonly Traveller[],
  { days, daysPassed, water, fodder }: { days: number; daysPassed: number; water: boolean; fodder: boolean },
): Record<string, number> {
  const left = Math.max(0, days - daysPassed);
  const [people, beasts] = [party.filter(eats).length, party.filter(eatsFodder).length];
  return { food: left * people, water: water ? left * people : 0, fodder: fodder ? left * beasts : 0 };
}
