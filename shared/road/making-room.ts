import { sum } from '../collections.ts';
import { isSpared, takesShareNow } from '../expedition/haulage.ts';
import { loadOf } from '../expedition/loading.ts';
import { type Gear, isFood, type Traveller } from '../expedition/party.ts';
import { allowedCarriers } from '../expedition/sharing.ts';
import { type Item, isArms, kindOf } from '../items/item.ts';
import { countedLoad, type Weight } from '../load/weight.ts';
import { type Back, backsOf, countOf, type Handing, Heap, putDown } from './handing.ts';
import { bestFirst, RANKS, type RankedAmount, ranked, worthOnTheRoad } from './keeping.ts';
import { type Repacking, type RepackingTask, rankedBeside } from './repacking.ts';

/** What a sergeant would ask before leaving anything: to load a magus, or to leave camp gear out of the packs. */
export const MEASURES = ['magi', 'packs'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Room<G extends Gear> {
  /** What now finds a back. */
  taken: Handing<G>[];
  /** What comes out of the packs for it. */
  givenUp: Handing<G>[];
  /** What stays all the same. */
  left: Handing<G>[];
}

const isCampGear = (item: Item): boolean => item.key !== null && !isArms(item) && kindOf(item) === 'gear';

/** What could come out of a pack, one piece to an entry. */
const piecesOf = <G extends Gear>({ gear }: Traveller<G>): G[] =>
  gear
    .filter((one) => one.place === 'pack' && !isFood(one) && countedLoad(one.item) > 0)
    .filter((one) => ranked(one, {}, 0).every(({ rank }) => rank === RANKS.rest))
    .flatMap((one) => Array.from({ length: one.quantity }, () => ({ ...one, quantity: 1 })));

/** The cheapest pieces that free this much; null if all of them would not. */
function cheapestFreeing<G extends Gear>(pieces: readonly G[], wanted: Weight): G[] | null {
  if (wanted <= 0) return [];
  const worth = ({ item }: G): number => worthOnTheRoad(item);
  const [enough] = pieces
    .filter(({ item }) => countedLoad(item) >= wanted)
    .sort((a, b) => worth(a) - worth(b));
  if (enough) return [enough];
  const [poorest, ...others] = pieces.toSorted(
    (a, b) => worth(a) / countedLoad(a.item) - worth(b) / countedLoad(b.item),
  );
  const more = poorest && cheapestFreeing(others, wanted - countedLoad(poorest.item));
  return poorest && more ? [poorest, ...more] : null;
}

/** The best of what would stay goes first, and never at the price of something worth more. */
export function makeRoom<G extends Gear>(
  measure: Measure,
  { party, left }: Repacking<G>,
  task: RepackingTask<G>,
): Room<G> {
  const heap = new Heap(left);
  const [taken, givenUp]: [Handing<G>[], Handing<G>[]] = [[], []];
  const wanted = rankedBeside(party, left, task.needed)
    .filter(({ item, rank }) => measure === 'magi' || rank < RANKS.rest || !isCampGear(item))
    .sort(bestFirst);
  const backs = backsOf(party, task.weighPacks)
    .filter(({ traveller }) =>
      measure === 'packs'
        ? takesShareNow(traveller, party)
        : traveller.character.role === 'magus' &&
          !traveller.takesShare &&
          traveller.mountId === null &&
          !isSpared(traveller),
    )
    .map((back) => ({ ...back, pieces: measure === 'packs' ? piecesOf(back.traveller) : [] }))
    .sort((a, b) => b.room - a.room);

  function fill(back: Back<G> & { pieces: G[] }, want: RankedAmount): void {
    const [toId, load] = [back.traveller.character.id, countedLoad(want.item)];
    while (want.quantity > 0) {
      const out = cheapestFreeing(back.pieces, load - back.room);
      if (!out) return;
      const quantity = Math.min(
        want.quantity,
        load > 0 ? Math.floor((back.room + loadOf(out)) / load) : Infinity,
      );
      const price = sum(out, ({ item }) => worthOnTheRoad(item));
      if (want.rank === RANKS.rest && out.length > 0 && quantity * want.worth <= price) return;
      const more = heap.take(want.item.id, quantity, { toId });
      taken.push(...more);
      givenUp.push(...out.map((gear) => putDown(gear, toId)));
      back.pieces = back.pieces.filter((piece) => !out.includes(piece));
      back.room += loadOf(out) - countOf(more) * load;
      want.quantity -= quantity;
    }
  }
  for (const want of wanted) {
    const allowed = allowedCarriers(
      want,
      task.things.find(({ item }) => item.id === want.item.id),
    );
    for (const back of backs) if (allowed?.includes(back.traveller.character.id) ?? true) fill(back, want);
  }
  return { taken, givenUp, left: heap.rest };
}
