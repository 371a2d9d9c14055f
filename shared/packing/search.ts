import { sum } from '../collections.ts';
import { POUND } from '../load/weight.ts';
import { loosest } from './bound.ts';
import { carryMost, type FoundPlan } from './carry.ts';
import type { Effort } from './effort.ts';
import { leaving } from './heaps.ts';
import { Packer } from './packer.ts';
import { compareFromLeft, TOP_STEP } from './profile.ts';
import { carriersIn, profileOfStowage, type Stowage, spareOf } from './stowage.ts';
import type { Task } from './task.ts';

/** The ticks that a search may take: under a frame for a party, and about half a second for a host. */
const budgetFor = ({ backs }: Task): number => Math.min(55e6, Math.max(2.1e6, 380 * backs.length ** 3));

/** The plan that leaves least and then has the lowest profile, as far as the budget reaches. */
export function search(task: Task, effort: Effort): FoundPlan {
  const budget = budgetFor(task);
  const packer = new Packer(task, effort);
  // A first try that will work soon shows it, and one that will not should make way for sharper bounds.
  const glance = Math.min(budget / 40, 50 * task.backs.length ** 2);
  const quick = packer.tryQuickly(task, packer.bound.lowestProfile(task), glance);
  if (quick) return { stowage: quick, proven: true };

  packer.bound.sharpen(task);
  const carried = carryMost(task, packer, budget * 0.8);
  // Backs that are full to the brim leave little to gain, and make every try a hard one.
  const carriers = carriersIn(carried.stowage);
  const brimming = !carried.proven && sum(carriers, spareOf) < 2 * POUND * carriers.length;
  const rest = brimming
    ? Math.min(budget / 32, 1e4 * carriers.length)
    : Math.max(budget - effort.ticks, budget / 4);
  const lowered = new ProfileSearch(leaving(task, carried.stowage), carried.stowage, packer, rest).run();
  return { stowage: lowered.stowage, proven: carried.proven && lowered.proven };
}

/** Settles the counts of the profile from the worst step down, in rounds that try twice as hard each time. */
class ProfileSearch {
  private readonly task: Task;
  private readonly packer: Packer;
  private readonly budget: number;
  private readonly until: number;
  /** The least count that may follow some counts, as far as is proven. */
  private readonly leastAfter = new Map<string, number>();
  private best: Stowage;

  constructor(task: Task, start: Stowage, packer: Packer, budget: number) {
    this.task = task;
    this.best = start;
    this.packer = packer;
    this.budget = budget;
    this.until = packer.effort.ticks + budget;
  }

  run(): FoundPlan {
    for (let ticks = this.budget / 32; ; ticks = Math.min(2 * ticks, this.budget / 4)) {
      let proven = true;
      for (let place = 0; place < TOP_STEP; place++) proven = this.settle(place, ticks) && proven;
      if (proven || this.packer.effort.ticks > this.until) return { stowage: this.best, proven };
    }
  }

  /** Lowers one count of the best profile, and says whether it is proven least after the counts before it. */
  private settle(place: number, ticks: number): boolean {
    const { task, packer } = this;
    const counts = profileOfStowage(this.best).slice(0, place);
    const count = (): number => profileOfStowage(this.best)[place] ?? 0;
    const known = this.leastAfter.get(counts.join());
    let least = known ?? packer.bound.leastNext(task, counts, count());
    // A count never yet looked at may be far too high, so it gets a light look even in overtime,
    // upward from the bound. One that has been is near its least, and is worked down.
    const isNew = known === undefined;
    const until = isNew ? this.until + this.budget / 2 : this.until;
    for (let low = least; low < count() && packer.effort.ticks < until; ) {
      const tried = isNew ? Math.min(2 * low - least, (low + count() - 1) >> 1) : count() - 1;
      const outcome = packer.tryHard(
        task,
        loosest(task, [...counts, tried]),
        isNew ? this.budget / 64 : ticks,
      );
      if (outcome === 'impossible') least = tried + 1;
      if (typeof outcome === 'string') low = tried + 1;
      else this.best = outcome;
      // A lucky try may have lowered an earlier count, which must then be looked at again.
      if (compareFromLeft(counts, profileOfStowage(this.best)) !== 0) return false;
    }
    this.leastAfter.set(counts.join(), least);
    return count() <= least;
  }
}
