import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { heldOf, type Share, shift } from './stowage.ts';
import { capOn, type Kind } from './task.ts';

/** The things of one kind that may go on either of two backs. */
export interface Lot {
  kind: Kind;
  /** How many the first back must take, because the second may not. */
  forced: number;
  /** How many more it may take. */
  free: number;
  /** The Load of the free things in all later lots. */
  after: Weight;
  /** How many of the free ones it takes in the split being tried, and in the best so far. */
  tried: number;
  taken: number;
}

/** Two backs with their things pooled, to be split again. One is reused, since this is the hottest code. */
export class Pair {
  /** Heaviest first; only the first `size` are in use. */
  readonly lots: Lot[];
  size = 0;
  /** The Load that the first back has whatever the split. */
  fixed: Weight = 0;
  private readonly kinds: readonly Kind[];
  private readonly effort: Effort;
  private best: Weight = 0;
  private enough: Weight = 0;
  private room: Weight = 0;
  private triesLeft = 0;

  constructor(kinds: readonly Kind[], effort: Effort) {
    this.kinds = kinds;
    this.effort = effort;
    this.lots = kinds.map((kind) => ({ kind, forced: 0, free: 0, after: 0, tried: 0, taken: 0 }));
  }

  /** Kinds that are not named stay where they are. */
  pool(first: Share, second: Share, kinds = this.kinds): void {
    this.size = 0;
    this.fixed = first.borne;
    let after = 0;
    for (const kind of kinds) {
      const both = heldOf(first, kind) + heldOf(second, kind);
      if (both === 0) continue;
      const forced = Math.max(0, both - capOn(kind, second.back));
      const free = Math.min(both, capOn(kind, first.back)) - forced;
      const lot = this.lots[this.size];
      if (free === 0 || !lot) continue;
      lot.kind = kind;
      lot.forced = forced;
      lot.free = free;
      this.fixed -= (heldOf(first, kind) - forced) * kind.load;
      after += free * kind.load;
      this.size++;
    }
    for (let index = 0; index < this.size; index++) {
      const lot = this.lots[index];
      if (!lot) break;
      after -= lot.free * lot.kind.load;
      lot.after = after;
    }
    this.effort.ticks += 30 + kinds.length + 4 * this.size;
  }

  /**
   * Looks at random for the split that best fills the first back's room, with at least `least`,
   * and stops at `enough`. Says whether it found one.
   */
  fill(least: Weight, enough: Weight, room: Weight, tries: number): boolean {
    if (this.fixed > room) return false;
    this.best = least - 1;
    this.enough = Math.max(least, Math.min(enough, room));
    this.room = room;
    this.triesLeft = tries + this.size;
    this.fillFrom(0, this.fixed);
    this.effort.ticks += 6 * (tries + this.size - this.triesLeft);
    return this.best >= least;
  }

  /** Makes the split being tried the best so far. */
  keep(): void {
    for (let index = 0; index < this.size; index++) {
      const lot = this.lots[index];
      if (lot) lot.taken = lot.tried;
    }
  }

  /** Carries out the best split. */
  split(first: Share, second: Share): void {
    for (let index = 0; index < this.size; index++) {
      const lot = this.lots[index];
      if (!lot) break;
      shift(second, first, lot.kind, lot.forced + lot.taken - heldOf(first, lot.kind));
    }
  }

  private fillFrom(index: number, borne: Weight): void {
    const lot = index < this.size ? this.lots[index] : undefined;
    if (!lot) {
      if (borne <= this.best) return;
      this.best = borne;
      this.keep();
      return;
    }
    const { load } = lot.kind;
    const most = Math.min(lot.free, Math.floor((this.room - borne) / load));
    const wanting = this.best + 1 - borne - lot.after;
    const fewest = wanting > 0 ? Math.ceil(wanting / load) : 0;
    if (fewest > most) return;
    let count = fewest === most || lot.after === 0 ? most : fewest + this.effort.below(most - fewest + 1);
    for (let turn = fewest; turn <= most && this.triesLeft > 0 && this.best < this.enough; turn++) {
      if (borne + count * load + lot.after > this.best) {
        this.triesLeft--;
        lot.tried = count;
        this.fillFrom(index + 1, borne + count * load);
      } else {
        // Fewer still would do no better, so skip to the top of the range.
        turn += count - fewest;
        count = fewest;
      }
      count = count === fewest ? most : count - 1;
    }
  }
}
