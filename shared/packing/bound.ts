import type { Weight } from '../load/weight.ts';
import { bottleneck } from './bottleneck.ts';
import type { Effort } from './effort.ts';
import { type Profile, TOP_STEP } from './profile.ts';
import { BARRED, type Gains, gainsOf, Seating } from './seating.ts';
import { roomAt, type Task } from './task.ts';
import { byBottleneck, byLoad, finerYardsticks, type Yardstick } from './yardsticks.ts';

const BLENDS = 2;

export interface ChosenSteps {
  /** By back. */
  steps: number[];
  /** Where the yardsticks could not agree, other steps that pass the one that these fail. */
  rival?: number[];
}

interface Failure {
  yardstick: Yardstick;
  short: Weight;
}

/** The loosest profile that begins with these counts. */
export function loosest(task: Task, counts: readonly number[]): Profile {
  const profile = [...counts];
  while (profile.length < TOP_STEP) profile.push(task.backs.length);
  return profile;
}

/** Rules out profiles by measuring alone, and says who should step up in those it cannot rule out. */
export class Bound {
  private readonly effort: Effort;
  private readonly seating: Seating;
  private readonly plain: Yardstick;
  private finer: Yardstick[] = [];
  /** Those that have failed some steps before, and so are tried first. */
  private readonly telling: Yardstick[];
  private measured?: { task: Task; gains: Gains };

  constructor(task: Task, effort: Effort) {
    this.effort = effort;
    this.seating = new Seating(
      task.backs.map(() => 0),
      effort,
    );
    this.plain = byLoad(task.kinds);
    this.telling = [this.plain];
  }

  /** Most problems yield to total Load alone, so the other yardsticks are made only on demand. */
  sharpen(task: Task): void {
    this.finer = finerYardsticks(task);
    this.effort.ticks += (this.finer.length * task.kinds.length * task.backs.length) / 8;
  }

  /** A step for each back within the profile, chosen to leave room enough; null if no choice can. */
  stepsFor(task: Task, profile: Profile): ChosenSteps | null {
    const { seating } = this;
    let gains = this.plainGains(task);
    let { needed } = this.plain;
    seating.fit(profile);
    for (let blend = 0; ; blend++) {
      const spare = seating.improve(gains) - needed;
      if (spare < 0) return null;
      const steps = [...seating.steps];
      const failed = this.failedYardstick(task);
      if (!failed) return { steps };
      const own = gainsOf(task.backs, failed.yardstick.holds);
      this.effort.ticks += 4 * own.length;
      if (seating.improve(own, failed.yardstick.needed) < failed.yardstick.needed) return null;
      if (blend === BLENDS) return { steps, rival: [...seating.steps] };
      // Any blend of yardsticks is a yardstick. Mix in enough of the failed one to rule these steps out.
      const part = (4 * spare + failed.short) / (4 * spare + 3 * failed.short);
      gains = gains.map((gain, at) =>
        gain === BARRED ? gain : Math.ceil(gain + part * ((own[at] ?? 0) - gain)),
      );
      needed = Math.floor(needed + part * (failed.yardstick.needed - needed)) - 1;
    }
  }

  /** Looks for a new yardstick that these steps fail, and says whether it found one. */
  learn(task: Task, steps: readonly number[]): boolean {
    const commonest = task.kinds.reduce((most, kind) => (kind.count > most.count ? kind : most), {
      count: 0,
      load: 1,
    });
    return [commonest.load, 1].some((unit) => {
      const crowded = bottleneck(task, steps, unit, this.effort);
      if (crowded.length > 0) this.telling.push(byBottleneck(crowded, unit));
      return crowded.length > 0;
    });
  }

  /** The least count that may follow these in a profile, known to be at most `most`. */
  leastNext(task: Task, counts: readonly number[], most: number): number {
    let low = counts.at(-1) ?? 0;
    let high = most;
    // The least is often the answer: nobody need be at the top step.
    for (let tried = low; low < high; tried = (low + high) >> 1) {
      if (this.admits(task, loosest(task, [...counts, tried]))) high = tried;
      else low = tried + 1;
    }
    return low;
  }

  /** No plan has a lower profile. */
  lowestProfile(task: Task): Profile {
    const profile: Profile = [];
    while (profile.length < TOP_STEP) profile.push(this.leastNext(task, profile, task.backs.length));
    return profile;
  }

  private admits(task: Task, profile: Profile): boolean {
    if (this.finer.length > 0) return this.stepsFor(task, profile) !== null;
    const { needed } = this.plain;
    this.seating.fit(profile);
    return this.seating.improve(this.plainGains(task), needed) >= needed;
  }

  private plainGains(task: Task): Gains {
    if (this.measured?.task !== task) {
      this.measured = { task, gains: gainsOf(task.backs, this.plain.holds) };
      this.effort.ticks += 4 * this.measured.gains.length;
    }
    return this.measured.gains;
  }

  private failedYardstick(task: Task): Failure | undefined {
    const known = this.mostFailed(task, this.telling);
    if (known) return known;
    const fresh = this.mostFailed(task, this.finer);
    if (fresh) this.telling.push(fresh.yardstick);
    return fresh;
  }

  private mostFailed({ backs }: Task, yardsticks: readonly Yardstick[]): Failure | undefined {
    let worst: Failure | undefined;
    for (const yardstick of yardsticks) {
      let short = yardstick.needed;
      for (const back of backs) {
        if (short <= 0) break;
        short -= yardstick.holds(back, Math.max(0, roomAt(back, this.seating.steps[back.index] ?? 0)));
        this.effort.ticks += 4;
      }
      if (short > (worst?.short ?? 0)) worst = { yardstick, short };
    }
    return worst;
  }
}
