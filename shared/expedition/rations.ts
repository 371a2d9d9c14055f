import { encumbranceOf } from '../load/encumbrance.ts';
import { countedLoad, type Weight } from '../load/weight.ts';
import { loadsOf, totalLoad } from './loading.ts';
import {
  countAmong,
  eats,
  eatsFodder,
  type Gear,
  isAbandoned,
  isFood,
  type Rations,
  type Traveller,
} from './party.ts';

export interface Meals<G extends Gear> {
  /** What was eaten or drunk out of the party's gear. */
  used: G[];
  /** Foraged food that nobody needed. */
  spare: number;
  /** By the character's id. */
  fed: Map<number, Eater>;
}

export interface Eater {
  halfFed: boolean;
  /** Days in a row without each: before the first day, and then at the end of each day. */
  hunger: number[];
  thirst: number[];
}

const lately = (lack: readonly number[]): number => lack[lack.length - 1] ?? 0;

/** Whole days that the water or the fodder will last; null where nobody needs any. */
export function daysOfSupply(party: readonly Traveller[], key: 'water' | 'fodder'): number | null {
  const mouths = party.filter(key === 'water' ? eats : eatsFodder).length;
  return mouths === 0 ? null : Math.floor(countAmong(party, key) / mouths);
}

interface Back<G extends Gear> {
  traveller: Traveller<G>;
  load: Weight;
}

/** One helping, with how laden its carrier is for as long as it is uneaten. */
interface Helping<G extends Gear> {
  carrierId: number;
  gear: G;
  load: Weight;
  encumbrance: number;
}

/** Up to so many from each back, those of the worst laden first, so that eating eases the march where it is hardest. */
function helpingsOf<G extends Gear>(
  backs: Back<G>[],
  fits: (gear: G) => boolean,
  most: number,
): Helping<G>[] {
  const helpings: Helping<G>[] = [];
  for (const back of backs) {
    const { character } = back.traveller;
    let { load } = back;
    for (const gear of back.traveller.gear.filter(fits)) {
      for (let count = Math.min(most, gear.quantity); count > 0; count--) {
        const encumbrance = character.vehicle ? 0 : encumbranceOf(character, Math.max(0, load));
        helpings.push({ carrierId: character.id, gear, load, encumbrance });
        load -= countedLoad(gear.item);
      }
    }
  }
  return helpings.sort((a, b) => b.encumbrance - a.encumbrance || b.load - a.load);
}

/** Hands out one kind of provision. Ruling: what is shared goes first, then one's own, and only then a comrade's. */
function larder<G extends Gear>(
  backs: Back<G>[],
  key: string,
  most: number,
  used: Map<G, number>,
): (eaterId?: number) => boolean {
  // Each list is used from its end.
  const inTurn = (shared: boolean): Helping<G>[] =>
    helpingsOf(
      backs,
      ({ item, place }) => item.key === key && (place === 'share') === shared,
      most,
    ).reverse();
  const [shared, packed] = [inTurn(true), inTurn(false)];
  const own = Map.groupBy(packed, ({ carrierId }) => carrierId);
  const eaten = new Set<Helping<G>>();
  function nextOf(helpings: Helping<G>[] = []): Helping<G> | undefined {
    let helping = helpings.pop();
    while (helping && eaten.has(helping)) helping = helpings.pop();
    if (helping) eaten.add(helping);
    return helping;
  }
  return (eaterId = 0) => {
    const helping = shared.pop() ?? nextOf(own.get(eaterId)) ?? nextOf(packed);
    if (!helping) return false;
    used.set(helping.gear, (used.get(helping.gear) ?? 0) + 1);
    return true;
  };
}

/** Days pass for those who march together. On half rations a day's food lasts two; what is foraged is eaten first. In dry country there is only the water that is carried. */
export function mealsOf<G extends Gear>(
  party: readonly Traveller<G>[],
  { days, rations, foraged, dry }: { days: number; rations: Rations; foraged: number; dry: boolean },
  weighPacks: boolean,
): Meals<G> {
  const loads = loadsOf(party, weighPacks);
  const backs = party
    .filter((traveller) => !isAbandoned(traveller))
    .map((traveller) => ({ traveller, load: totalLoad(loads.get(traveller.character.id) ?? []) }));
  const used = new Map<G, number>();
  const most = days * party.length;
  const [drink, eat, feed] = [
    larder(backs, 'water', most, used),
    larder(backs, 'food', most, used),
    larder(backs, 'fodder', most, used),
  ];
  const fed: Meals<G>['fed'] = new Map(
    party
      .filter(eats)
      .map(({ character: { id, hungryDays }, halfFed, thirstyDays }) => [
        id,
        { halfFed, hunger: [hungryDays], thirst: [thirstyDays] },
      ]),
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
  const queue = [...fed].map(([id, eater], place) => ({
    id,
    eater,
    turn: place + (hasOwn.has(id) ? fed.size : 0),
  }));
  for (let day = 0; day < days; day++) {
    if (dry) queue.sort((a, b) => lately(b.eater.thirst) - lately(a.eater.thirst) || a.turn - b.turn);
    for (const { eater } of queue) eater.thirst.push(!dry || drink() ? 0 : lately(eater.thirst) + 1);
    queue.sort((a, b) => lately(b.eater.hunger) - lately(a.eater.hunger) || a.turn - b.turn);
    for (const { id, eater } of queue) {
      const fromYesterday = rations === 'half' && eater.halfFed;
      const fromForage = rations !== 'none' && !fromYesterday && spare > 0;
      if (fromForage) spare -= 1;
      const ate = fromYesterday || fromForage || (rations !== 'none' && eat(id));
      if (rations === 'half') eater.halfFed = ate && !fromYesterday;
      eater.hunger.push(ate ? 0 : lately(eater.hunger) + 1);
    }
    for (const _beast of beasts) feed();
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
