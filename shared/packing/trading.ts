import { POUND } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { heapOfTier, type WorthChoice, worthLeft } from './heaps.ts';
import { Knapsack } from './knapsack.ts';
import { Pair } from './pair.ts';
import { carriersIn, copyOf, heldOf, roomOf, type Share, type Stowage, shift, spareOf } from './stowage.ts';
import type { Kind } from './task.ts';

const TRIES = 50;

/** Before a split, things that bring less than one of these parts of the price of room are set aside. */
const CUTS = [0.5, 0.7, 0.8, 0.9, 0.95, 0.99];

/** A trade may lose the price of this much room divided by 1 to 32, to get out of a dead end. */
const RISKED = 8 * POUND;

interface Cut {
  pooled: Kind[];
  setAside: Kind[];
}

/**
 * A walk among plans that fit. Each trade fills one back to the brim from what two have, which gathers their
 * spare room on the other, and then lets that one choose afresh from its things and the heap.
 */
export class Trading {
  /** The plan that has left least worth so far, and that worth. */
  best: Stowage;
  leastLeft: number;
  private left: number;
  private readonly stowage: Stowage;
  private readonly carriers: Share[];
  private readonly heap: Share;
  private readonly choice: WorthChoice;
  private readonly effort: Effort;
  private readonly pair: Pair;
  private readonly knapsack: Knapsack;
  private readonly cuts: Cut[];
  /** The kinds that bring less than the price of their room. */
  private readonly cheap: Kind[];
  /** By back: how much more its room would bring at the price. */
  private readonly waste: number[];
  /** By kind: what the filled back had before the trade. */
  private readonly before: number[];

  /** It works on `stowage` itself. */
  constructor(stowage: Stowage, choice: WorthChoice, effort: Effort) {
    const { kinds, moving, price, tier } = choice;
    const isUnder = (kind: Kind, cut: number): boolean =>
      kind.tier === tier && kind.worth < cut * price * kind.load;
    this.stowage = stowage;
    this.carriers = carriersIn(stowage).filter((share) => roomOf(share) > 0);
    this.heap = heapOfTier(stowage, tier);
    this.choice = choice;
    this.effort = effort;
    this.pair = new Pair(moving, effort);
    this.knapsack = new Knapsack(kinds, (price * POUND) / 4, TRIES, effort);
    this.cuts = CUTS.map((cut) => ({
      pooled: moving.filter((kind) => !isUnder(kind, cut)),
      setAside: moving.filter((kind) => isUnder(kind, cut)),
    }));
    this.cheap = kinds.filter((kind) => isUnder(kind, 1));
    for (const share of this.carriers) this.knapsack.refill(share, this.heap, 0);
    this.waste = stowage.map((share) => this.wasteOf(share));
    this.before = [...this.heap.held];
    this.left = worthLeft(stowage, choice);
    this.leastLeft = this.left;
    this.best = copyOf(stowage);
  }

  run(ticks: number): void {
    const { effort, carriers, waste } = this;
    const wasteful = ({ back }: Share): number => waste[back.index] ?? 0;
    for (const until = effort.ticks + ticks; effort.ticks < until; ) {
      effort.ticks += 20;
      const filled = effort.pickHighest(carriers, 2, wasteful);
      const chooser = effort.pickHighest(carriers, 2, roomOf);
      if (!filled || !chooser || filled === chooser) continue;
      this.trade(filled, chooser);
      if (this.left >= this.leastLeft) continue;
      this.leastLeft = this.left;
      this.best = copyOf(this.stowage);
    }
  }

  private trade(filled: Share, chooser: Share): void {
    const { effort, before } = this;
    const { moving, price } = this.choice;
    effort.ticks += 30 + 2 * moving.length;
    for (const kind of moving) before[kind.index] = heldOf(filled, kind);
    this.fillToBrim(filled, chooser);
    // Room left on the filled back is not lost for good, so half its price is allowed for.
    const risked = price * (RISKED / (1 + effort.below(32)) + spareOf(filled) / 2);
    const gained = this.knapsack.refill(chooser, this.heap, -risked);
    if (gained === null) {
      for (const kind of moving)
        shift(chooser, filled, kind, (before[kind.index] ?? 0) - heldOf(filled, kind));
      return;
    }
    this.left -= gained;
    this.waste[filled.back.index] = this.wasteOf(filled);
    this.waste[chooser.back.index] = this.wasteOf(chooser);
  }

  /** What is set aside ends on the chooser, whether or not it may carry it. All else fits. */
  private fillToBrim(filled: Share, chooser: Share): void {
    const { pair } = this;
    const cut = this.effort.pick(this.cuts);
    if (!cut) return;
    let setAside = 0;
    for (const kind of cut.setAside) {
      shift(filled, chooser, kind, heldOf(filled, kind));
      setAside += heldOf(chooser, kind) * kind.load;
    }
    const least = Math.max(0, filled.borne - spareOf(chooser) - setAside);
    pair.pool(filled, chooser, cut.pooled);
    if (pair.fill(least, roomOf(filled), roomOf(filled), TRIES)) pair.split(filled, chooser);
  }

  private wasteOf(share: Share): number {
    const { price } = this.choice;
    let waste = spareOf(share) * price;
    for (const kind of this.cheap) waste += heldOf(share, kind) * (price * kind.load - kind.worth);
    return waste;
  }
}
