import { sum } from '../collections.ts';
import { POUND } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { exchange } from './exchange.ts';
import { dearestFirst, heapOfTier, type WorthChoice, worthLeft } from './heaps.ts';
import { Knapsack } from './knapsack.ts';
import { carriersIn, copyOf, heldOf, type Stowage, shift, spareOf } from './stowage.ts';
import type { Kind, Task } from './task.ts';
import { Trading } from './trading.ts';

/** Things that bring less than this part of the price of room only fill cracks, and wait until the last. */
const TRIFLING = 1 / 20;

/** The search stops once the worth left is this near to what would be left if things could be cut. */
const NEAR_ENOUGH = 1.004;

/** A gain of less than this part of the worth left is not sought by exchange, and earns no more time. */
const NOTABLE = 1 / 500;

/** At the last each unit of Load adds this to a thing's worth, so that of two worth the same the heavier goes. */
const TIE_WORTH = 2 ** -33;

/** The ticks that the search goes on for without a notable gain. */
const patienceFor = (carriers: number): number => Math.min(12e6, 25_000 + 4500 * carriers ** 2);

/**
 * Carries the most worth of one tier that it can find, with everyone at the top step. What `start` carries of
 * earlier tiers still goes, though perhaps on other backs. The later tiers are left on their heaps.
 */
export function carryMostWorth(task: Task, start: Stowage, tier: number, effort: Effort): Stowage {
  const kinds = dearestFirst(task.kinds.filter((kind) => kind.tier === tier && kind.count > 0));
  const choiceOf = (chosen: Kind[], price: number): WorthChoice => ({
    tier,
    kinds: chosen,
    moving: task.kinds.filter((kind) => kind.tier < tier || chosen.includes(kind)),
    price,
  });
  let stowage = copyOf(start);
  unload(
    stowage,
    task.kinds.filter((kind) => kind.tier > tier),
  );
  const { price, leastLeft } = boundByCutting(stowage, kinds, tier);
  const patience = patienceFor(carriersIn(stowage).length);

  const dear = kinds.filter(({ worth, load }) => worth >= TRIFLING * price * load);
  const trifles = kinds.slice(dear.length);
  unload(stowage, trifles);
  const enough = leastLeft * NEAR_ENOUGH - sum(trifles, ({ worth, count }) => worth * count);
  stowage = improve(stowage, choiceOf(dear, price), enough, patience, effort);
  const lowestPrice = kinds.reduce((least, { worth, load }) => Math.min(least, worth / load), price);
  stowage = improve(stowage, choiceOf(kinds, lowestPrice), leastLeft, patience / 32, effort);

  const carriers = carriersIn(stowage);
  const untied = kinds.map((kind) => ({ ...kind, worth: kind.worth + kind.load * TIE_WORTH }));
  const exact = new Knapsack(untied, TIE_WORTH * POUND, 50 + 20_000 / carriers.length ** 3, effort);
  for (const share of carriers) exact.refill(share, heapOfTier(stowage, tier), 0);
  return stowage;
}

function unload(stowage: Stowage, kinds: readonly Kind[]): void {
  for (const kind of kinds) {
    const heap = heapOfTier(stowage, kind.tier);
    for (const share of stowage) if (!share.back.isHeap) shift(share, heap, kind, heldOf(share, kind));
  }
}

/** If things could be cut, the dearest would go, and the last to go would set the price of room. */
function boundByCutting(
  stowage: Stowage,
  kinds: readonly Kind[],
  tier: number,
): { price: number; leastLeft: number } {
  const heap = heapOfTier(stowage, tier);
  let room = sum(carriersIn(stowage), spareOf) + sum(kinds, ({ count, load }) => count * load) - heap.borne;
  // Where it would all go if cut, it is what will not fit whole that is short of room.
  let price = worthLeft(stowage, { tier, kinds }) / heap.borne;
  let leastLeft = 0;
  for (const { load, count, worth } of kinds) {
    const taken = Math.min(room, count * load);
    if (taken === room && taken > 0) price = Math.max(price, worth / load);
    leastLeft += worth * (count - taken / load);
    room -= taken;
  }
  return { price, leastLeft };
}

/** Trades and exchanges by turns, until no more than `enough` is left or its patience runs out. */
function improve(
  start: Stowage,
  choice: WorthChoice,
  enough: number,
  patience: number,
  effort: Effort,
): Stowage {
  const burst = Math.min(3000 * carriersIn(start).length, patience / 2);
  const latest = effort.ticks + 2 * patience;
  let until = effort.ticks + patience;
  let trading = new Trading(start, choice, effort);
  let toBeat = Infinity;
  do {
    trading.run(burst);
    const exchanged = exchange(trading.best, choice, NOTABLE * trading.leastLeft, burst, effort);
    if (exchanged) trading = new Trading(exchanged, choice, effort);
    if (trading.leastLeft >= toBeat) continue;
    toBeat = trading.leastLeft * (1 - NOTABLE);
    until = Math.min(latest, effort.ticks + patience);
  } while (trading.leastLeft > enough && effort.ticks < until);
  return trading.best;
}
