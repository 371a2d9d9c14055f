import type { KitLine } from '../catalogue/kits.ts';
import { sum } from '../collections.ts';
import { type Amount, type Item, isArms } from '../items/item.ts';
import { type Draft, daysOfFood, type ItemCounts } from './draft.ts';
import { eats, freshGear, type Gear, isFromStores, type Traveller } from './party.ts';

/** Something to be shared out, and why it goes. */
export interface Need extends Amount {
  reason: string;
  cargo?: boolean;
  /** When not everything can go, rank 0 is kept first. Without one: food is 0, required gear 1 and cargo 2. */
  rank?: number;
  /** Of one. Within a rank the least worth stays, and where worth does not decide, the least weight. */
  worth?: number;
  spread?: boolean;
  /** Needs of one bundle are best kept on one back. */
  bundle?: string;
}

export interface Requirements {
  /** With packs and wine added, and a pack-grog's arms taken off. */
  party: Traveller[];
  needs: Need[];
}

/** Hands out kit lines against the stock: an either-or line takes what is there, and else its first choice. */
export function kitTaker(stock: ItemCounts): (line: KitLine<Item>) => Amount[] {
  const left = { ...stock };
  const take = (item: Item | null, wanted: number): number => {
    if (!item) return 0;
    if (item.alwaysInStock) return wanted;
    const taken = Math.min(wanted, left[item.id] ?? 0);
    left[item.id] = (left[item.id] ?? 0) - taken;
    return taken;
  };
  return ({ item, or, count }) => {
    const instead = take(or, count - take(item, count));
    return [{ item, quantity: count - instead }, ...(or ? [{ item: or, quantity: instead }] : [])].filter(
      ({ quantity }) => quantity > 0,
    );
  };
}

/** Ruling: a pack holds a few days' food, and the rest is shared. Someone with no pack draws on that every day. */
const foodInPack = (draft: Draft, traveller: Traveller): number =>
  traveller.carriesPack && eats(traveller)
    ? Math.min(daysOfFood(draft), draft.settings.packFoodDays ?? Infinity)
    : 0;

export const leftAtHome = (traveller: Traveller, gear: Gear): boolean =>
  traveller.leavesArms && isArms(gear.item);

export const packedGear = (party: readonly Traveller[]): Gear[] =>
  party.flatMap(({ gear }) => gear.filter(isFromStores));

function provisions(draft: Draft): Need[] {
  const people = draft.party.filter(eats);
  const beasts = draft.party.filter(({ character }) => character.role === 'beast');
  const { food, water, fodder } = draft.staples;
  const sharedFood = sum(people, (person) => daysOfFood(draft) - foodInPack(draft, person));
  return [
    { item: food, quantity: sharedFood, reason: 'Food beyond what is in the packs' },
    { item: water, quantity: draft.water ? people.length * draft.days : 0, reason: 'Water for each day' },
    { item: fodder, quantity: draft.fodder ? beasts.length * draft.days : 0, reason: 'Fodder for each day' },
  ];
}

/** What this party needs for these days. Source: Grogs, the liber gregis. */
export function requirementsOf(draft: Draft): Requirements {
  const take = kitTaker(draft.stock);

  const packOf = (traveller: Traveller): Gear[] => [
    ...draft.kits.pack.flatMap(take).map(({ item, quantity }) => freshGear(item, quantity, 'pack')),
    freshGear(draft.staples.food, foodInPack(draft, traveller), 'pack'),
    freshGear(draft.staples.wine, draft.wine ? 1 : 0, 'extra'),
  ];
  const party = draft.party.map((traveller) => ({
    ...traveller,
    gear: [
      ...traveller.gear.filter((gear) => !leftAtHome(traveller, gear)),
      ...(traveller.carriesPack ? packOf(traveller).filter(({ quantity }) => quantity > 0) : []),
    ],
  }));

  const kitNeeds = (lines: KitLine<Item>[], why: Pick<Need, 'reason' | 'bundle'>): Need[] =>
    lines.flatMap((line) => take(line).map((taken) => ({ ...taken, ...why, spread: line.spread })));
  const forEachMagus = draft.kits.shared.filter((line) => line.perMagus);
  const forAll = draft.kits.shared.filter((line) => !line.perMagus);
  // A magus who shoulders a pack has a blanket and utensils in it already.
  const beyondPack = forEachMagus.filter(
    (line) => !draft.kits.pack.some(({ item }) => item.id === line.item.id),
  );

  const asked: Need[] = [
    ...party
      .filter(({ character }) => character.role === 'magus')
      .flatMap(({ character, carriesPack }) =>
        kitNeeds(carriesPack ? beyondPack : forEachMagus, {
          reason: `For ${character.name}`,
          bundle: String(character.id),
        }),
      ),
    ...kitNeeds(forAll, { reason: 'The liber gregis asks for it' }),
    ...provisions(draft),
  ];
  const staying = new Set(draft.things.filter(({ staysHome }) => staysHome).map(({ item }) => item.id));
  const needs: Need[] = [
    ...asked.filter(({ item }) => !staying.has(item.id)),
    ...draft.things.map(({ item, cargo }) => ({ item, quantity: cargo, reason: 'Cargo', cargo: true })),
  ];
  return { party, needs: needs.filter(({ quantity }) => quantity > 0) };
}
