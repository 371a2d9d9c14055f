import { sum } from '../collections.ts';
import { limitsFor } from '../expedition/haulage.ts';
import { loadsOf, totalLoad } from '../expedition/loading.ts';
import type { Gear, Place, Traveller } from '../expedition/party.ts';
import { mostLoadAt } from '../load/encumbrance.ts';
import type { Weight } from '../load/weight.ts';

/** Gear on its way from one traveller to another, each known by the character's id. Null is the ground. */
export interface Handing<G extends Gear = Gear> {
  gear: G;
  fromId: number | null;
  toId: number | null;
  /** Which of the taker's places it goes to. */
  place: Place;
}

/** Gear that has no taker yet. */
export const putDown = <G extends Gear>(gear: G, fromId: number | null = null): Handing<G> => ({
  gear,
  fromId,
  toId: null,
  place: 'share',
});

/** Things on the ground, to be dealt out. */
export class Heap<G extends Gear> {
  readonly #byItem: Map<number, Handing<G>[]>;

  constructor(things: readonly Handing<G>[]) {
    const copies = things.map((one) => ({ ...one, gear: { ...one.gear } }));
    this.#byItem = Map.groupBy(copies, ({ gear }) => gear.item.id);
  }

  /** Gives fewer than asked when they run out. */
  take(
    itemId: number,
    wanted: number,
    to: Partial<Pick<Handing, 'toId' | 'place'>>,
    fits: (handing: Handing<G>) => boolean = () => true,
  ): Handing<G>[] {
    let needed = wanted;
    return (this.#byItem.get(itemId) ?? []).filter(fits).flatMap((one) => {
      const quantity = Math.min(needed, one.gear.quantity);
      if (quantity <= 0) return [];
      needed -= quantity;
      one.gear.quantity -= quantity;
      return [{ ...one, ...to, gear: { ...one.gear, quantity } }];
    });
  }

  get rest(): Handing<G>[] {
    return [...this.#byItem.values()].flat().filter(({ gear }) => gear.quantity > 0);
  }
}

export const countOf = (handings: readonly Handing[]): number => sum(handings, ({ gear }) => gear.quantity);

/** The party with what each is given. It is for the caller to have taken that off the givers. */
export function receiving<G extends Gear>(
  party: readonly Traveller<G>[],
  handings: readonly Handing<G>[],
): Traveller<G>[] {
  const given = Map.groupBy(handings, ({ toId }) => toId);
  return party.map((one) => ({
    ...one,
    gear: [
      ...one.gear,
      ...(given.get(one.character.id) ?? []).map(({ gear, place }) => ({ ...gear, place })),
    ],
  }));
}

export interface Back<G extends Gear = Gear> {
  traveller: Traveller<G>;
  load: Weight;
  /** Up to the carry limit, or a ceiling if that comes first; negative past it. */
  room: Weight;
}

/** Those who are on their feet, with what each bears. */
export function backsOf<G extends Gear>(party: readonly Traveller<G>[], weighPacks: boolean): Back<G>[] {
  const loads = loadsOf(party, weighPacks);
  return party
    .filter(({ state }) => state === 'well')
    .map((traveller) => {
      const { character, ceiling } = traveller;
      const load = totalLoad(loads.get(character.id) ?? []);
      const most = Math.min(
        limitsFor(traveller).carry,
        ceiling === null ? Infinity : mostLoadAt(character, ceiling),
      );
      return { traveller, load, room: most - load };
    });
}
