import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { heapOfTier, type WorthChoice } from './heaps.ts';
import { mend } from './mend.ts';
import { carriersIn, copyOf, heldOf, type Share, type Stowage, shift, spareOf } from './stowage.ts';
import { capOn, type Kind } from './task.ts';

const DRAWS = 50;
const MOST_DROPS = 8;

/** Things to take from the heap, and things to drop for them. */
interface Exchange {
  taken: Kind[];
  dropped: { kind: Kind; count: number }[];
}

/**
 * Finds an exchange with the heap that gains over `least` and fits the party's spare room taken together,
 * makes it by force, and mends. This reaches plans in which every crack is filled, as trades seldom do.
 */
export function exchange(
  start: Stowage,
  choice: WorthChoice,
  least: number,
  ticks: number,
  effort: Effort,
): Stowage | undefined {
  const found = lightestExchange(
    heapOfTier(start, choice.tier),
    sum(carriersIn(start), spareOf),
    choice,
    least,
    effort,
  );
  if (!found) return undefined;
  const stowage = copyOf(start);
  const carriers = carriersIn(stowage);
  const heap = heapOfTier(stowage, choice.tier);
  for (const { kind, count } of found.dropped) {
    const wanted = heldOf(heap, kind) + count;
    for (const share of carriers)
      shift(share, heap, kind, Math.min(heldOf(share, kind), wanted - heldOf(heap, kind)));
  }
  for (const kind of found.taken) {
    const able = carriers.filter((share) => heldOf(share, kind) < capOn(kind, share.back));
    if (able.length === 0) return undefined;
    shift(
      heap,
      able.reduce((most, share) => (spareOf(share) > spareOf(most) ? share : most)),
      kind,
      1,
    );
  }
  return mend(choice.moving, carriers, effort, ticks) ? stowage : undefined;
}

/** Of some drawn at random, the one that adds least Load, and no more than `spare`. */
function lightestExchange(
  heap: Share,
  spare: Weight,
  { kinds, price }: WorthChoice,
  least: number,
  effort: Effort,
): Exchange | undefined {
  // The likely things to change are those near the price of room, but with few to choose from it may be any.
  const leeway = effort.oneIn(4) ? Infinity : price / 2;
  const wanted = kinds.filter((kind) => heldOf(heap, kind) > 0 && kind.worth > (price - leeway) * kind.load);
  const spared = kinds.filter(
    (kind) => heldOf(heap, kind) < kind.count && kind.worth < (price + leeway) * kind.load,
  );
  let lightest: Exchange | undefined;
  let mostAdded = spare;
  for (let draw = 0; draw < DRAWS; draw++) {
    const first = effort.pick(wanted);
    const second = effort.oneIn(2) ? effort.pick(wanted) : undefined;
    if (!first) break;
    const taken = second && (second !== first || heldOf(heap, first) > 1) ? [first, second] : [first];
    const dropped: Exchange['dropped'] = [];
    let added = sum(taken, ({ load }) => load);
    let gained = sum(taken, ({ worth }) => worth);
    for (let drop = 0; drop < MOST_DROPS && added > mostAdded; drop++) {
      effort.ticks += 8;
      const kind = effort.pick(spared);
      if (!kind || taken.includes(kind) || dropped.some((other) => other.kind === kind)) continue;
      const needed = Math.min(kind.count - heldOf(heap, kind), Math.ceil((added - mostAdded) / kind.load));
      const count = effort.oneIn(2) ? needed : 1;
      if (gained - count * kind.worth <= least) continue;
      dropped.push({ kind, count });
      added -= count * kind.load;
      gained -= count * kind.worth;
    }
    if (gained <= least || added > mostAdded) continue;
    lightest = { taken, dropped };
    mostAdded = added;
  }
  return lightest;
}
