import { Bound } from './bound.ts';
import { Branching, type SearchResult } from './branch.ts';
import type { Effort } from './effort.ts';
import { mend } from './mend.ts';
import { type Profile, TOP_STEP } from './profile.ts';
import { chooseSteps, raised } from './stepping.ts';
import { type Stowage, spareOf, stowageAt, stowRest } from './stowage.ts';
import { roomAt, type Task } from './task.ts';

/** Answers one question again and again: can everything be stowed within this profile? */
export class Packer {
  readonly bound: Bound;
  readonly effort: Effort;

  constructor(task: Task, effort: Effort) {
    this.bound = new Bound(task, effort);
    this.effort = effort;
  }

  /** Takes the roomiest steps, stows and mends. */
  tryQuickly(task: Task, profile: Profile, ticks: number): Stowage | undefined {
    const choice = this.bound.stepsFor(task, profile);
    const stowage = choice && stowageAt(task, choice.steps);
    return stowage && this.finish(task, stowage, ticks) ? stowage : undefined;
  }

  /** Chooses steps with care, stows and mends; failing that, branches; failing that, tries other steps. */
  tryHard(task: Task, profile: Profile, ticks: number): SearchResult {
    const { bound, effort } = this;
    const steps = chooseSteps(task, profile, bound, effort, 2 * ticks);
    if (!steps) return 'impossible';
    const until = effort.ticks + ticks;
    // Mending takes about as long as there are pairs of backs. Much longer, and the steps are likely at fault.
    const pairs = steps.length ** 2;
    const run = Math.min(ticks, Math.max(100 * pairs, Math.min(ticks / 4, 1000 * pairs)));
    let stowage = stowageAt(task, steps);
    if (this.finish(task, stowage, run)) return stowage;

    const branched = new Branching(task, steps, effort).run(ticks / 10);
    if (branched !== 'unknown') return branched;

    while (effort.ticks < until) {
      const otherSteps = chooseSteps(this.nudged(task, stowage), profile, bound, effort, run / 2);
      if (!otherSteps) continue;
      stowage = stowageAt(task, otherSteps, effort.oneIn(2) ? stowage : undefined);
      if (this.finish(task, stowage, run)) return stowage;
    }
    return 'unknown';
  }

  /** The task with one back made to step up: as often as not, one that mending left overfull. */
  private nudged(task: Task, failed: Stowage): Task {
    const { effort } = this;
    effort.ticks += 200;
    const able = failed.filter(({ back, step }) => roomAt(back, step) < roomAt(back, TOP_STEP));
    const share = effort.pick(effort.oneIn(2) ? able.filter((one) => spareOf(one) < 0) : able);
    return share ? raised(task, share.back, roomAt(share.back, share.step)) : task;
  }

  private finish(task: Task, stowage: Stowage, ticks: number): boolean {
    stowRest(task, stowage, this.effort);
    return mend(task.kinds, stowage, this.effort, ticks);
  }
}
