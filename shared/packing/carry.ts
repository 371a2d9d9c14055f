import { POUND, type Weight } from '../load/weight.ts';
import { loosest } from './bound.ts';
import { leaveRest, leaving, leftBy, topUp } from './heaps.ts';
import type { Packer } from './packer.ts';
import { TOP_STEP } from './profile.ts';
import { type Stowage, stowageAt } from './stowage.ts';
import type { Task } from './task.ts';
import { carryMostWorth } from './worth.ts';

export interface FoundPlan {
  stowage: Stowage;
  proven: boolean;
}

const ROUNDS = 5;

/** Leaves as little as it can, tier by tier. Proven when no plan leaves less worth, or over a pound less, of any. */
export function carryMost(task: Task, packer: Packer, budget: number): FoundPlan {
  const anyProfile = loosest(task, []);
  const topSteps = task.backs.map(() => TOP_STEP);
  let best = stowageAt(task, topSteps);
  leaveRest(task, best);
  const whole = leftBy(best);
  topUp(task, best);
  let proven = true;
  const adopt = (stowage: Stowage): void => {
    best = stowageAt(task, topSteps, stowage);
    topUp(task, best);
  };

  for (const tier of whole.keys()) {
    // Once one tier has had a hard search, those after it have only cracks to fill.
    const ticks = proven ? budget : budget / 8;
    const allowing = (load: Weight): Task =>
      leaving(task, best, [...leftBy(best).slice(0, tier), load, ...whole.slice(tier + 1)], tier);
    const left = (): Weight => leftBy(best)[tier] ?? 0;
    if (left() > 0 && task.kinds.some((kind) => kind.tier === tier && kind.worth > 0)) {
      const outcome = packer.tryHard(allowing(0), anyProfile, ticks / 3);
      if (typeof outcome !== 'string') adopt(outcome);
      else adopt(carryMostWorth(task, best, tier, packer.effort));
      proven &&= left() === 0;
      continue;
    }
    let least = leastPassing(left(), (load) => packer.bound.stepsFor(allowing(load), anyProfile) !== null);
    // Leaving nothing is worth any trouble; otherwise the last pound is not.
    const settled = (): boolean => left() <= (least === 0 ? 0 : least + POUND);
    const until = packer.effort.ticks + ticks;
    for (let round = ROUNDS; round >= 0 && !settled(); round--) {
      let low = least;
      let tried = least === 0 ? 0 : least + POUND;
      while (tried < left() && !settled() && packer.effort.ticks < until) {
        const outcome = packer.tryHard(allowing(tried), anyProfile, ticks / 3 / 2 ** round);
        if (typeof outcome === 'string') low = tried + 1;
        else adopt(outcome);
        if (outcome === 'impossible') least = low;
        const gap = left() - low;
        if (gap < POUND / 2) break;
        tried = low + Math.floor(gap / 2);
      }
    }
    proven &&= settled();
  }
  return { stowage: best, proven };
}

/** A load such that all lighter ones fail a test that `most` passes, within a sixteenth of a pound of the highest. */
function leastPassing(most: Weight, passes: (load: Weight) => boolean): Weight {
  if (most === 0 || passes(0)) return 0;
  let low = 1;
  let high = most;
  while (high - low > POUND / 16) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
