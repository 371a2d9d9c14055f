import { sum } from '../collections.ts';
import type { Effort } from './effort.ts';
import { leaveRest, leaving, leftBy, topUp } from './heaps.ts';
import { mend } from './mend.ts';
import { compareFromLeft, TOP_STEP } from './profile.ts';
import { Restorer } from './restore.ts';
import { gainsOf, Seating } from './seating.ts';
import {
  carriersIn,
  copyOf,
  heldOf,
  profileOfStowage,
  type Share,
  type Stowage,
  shift,
  spareOf,
  standingOf,
  stepsOf,
  stowageAt,
  stowRest,
} from './stowage.ts';
import type { Kind, Task } from './task.ts';

/** How strongly the steps are drawn to suit what each back already holds, rather than to give the most room. */
const LOYALTIES = [100, 1, 0];

/** Ticks. Advice re-plans dozens of times for one change, so a party gets well under a frame. */
const budgetFor = ({ backs }: Task): number => Math.min(15e6, 1200 * backs.length ** 2);

/**
 * A plan as good as `best` that moves as few things as it can find.
 * `before` is the previous plan as it was, and `kept` the same without its surplus.
 */
export function replan(whole: Task, best: Stowage, before: Stowage, kept: Stowage, effort: Effort): Stowage {
  const isAsGood = (stowage: Stowage): boolean =>
    compareFromLeft(standingOf(whole, stowage), standingOf(whole, best)) <= 0;
  const unchanged = stowageAt(
    whole,
    whole.backs.map(() => TOP_STEP),
    kept,
  );
  leaveRest(whole, unchanged);
  const withinLimits = carriersIn(unchanged).every((share) => spareOf(share) >= 0);
  if (withinLimits && isAsGood(unchanged)) return unchanged;
  // Where things must stay, the old choice with a little more may be as good as a quite different one.
  if (withinLimits && leftBy(best).some(Boolean)) {
    topUp(whole, unchanged);
    if (isAsGood(unchanged)) return unchanged;
  }

  const task = leaving(whole, best);
  const budget = budgetFor(task);
  const until = effort.ticks + budget;
  const restorer = new Restorer(task.kinds, before, effort);
  const mostStaying = staying(kept, before);
  let nearest = stowageAt(task, stepsOf(best), best);
  let stayed = -1;

  const consider = (stowage: Stowage, ticks: number): void => {
    effort.ticks += 4 * stowage.length * task.kinds.length;
    if (!mend(task.kinds, stowage, effort, ticks, (first, second) => restorer.restore(first, second))) return;
    const restoreUntil = effort.ticks + budget / 4;
    for (let gained = true; gained; ) {
      gained = false;
      for (const { from, to } of strays(task, stowage, before)) {
        if (effort.ticks < restoreUntil && restorer.restore(from, to)) gained = true;
      }
      effort.ticks += stowage.length * task.kinds.length;
    }
    if (staying(stowage, before) < stayed) return;
    nearest = stowage;
    stayed = staying(stowage, before);
  };
  const afresh = (loyalty: number): void => {
    const stowage = stowageAt(task, loyalSteps(task, best, kept, loyalty, effort), kept);
    stowRest(task, stowage, effort);
    if (sum(stowage, spareOf) >= 0) consider(stowage, budget / 6);
  };

  for (const loyalty of LOYALTIES) if (stayed < mostStaying) afresh(loyalty);
  if (stayed < 0) consider(nearest, 0);
  // Put one stray back by force and mend round it, for as long as there is time.
  while (stayed < mostStaying && effort.ticks < until) {
    if (effort.oneIn(8)) afresh(effort.pick(LOYALTIES) ?? 0);
    const stowage = copyOf(nearest);
    const stray = effort.pick(strays(task, stowage, before));
    if (!stray) break;
    shift(stray.from, stray.to, stray.kind, 1);
    consider(stowage, budget / 30);
  }
  return nearest;
}

/** How many things are where they were. */
const staying = (stowage: Stowage, before: Stowage): number =>
  sum(stowage, ({ back, held }) => {
    const had = before[back.index]?.held ?? [];
    return held.reduce((total, count, kind) => total + Math.min(count, had[kind] ?? 0), 0);
  });

interface Stray {
  kind: Kind;
  from: Share;
  to: Share;
}

/** Each way to send something from a back that has gained it to one that has lost it. */
function strays({ kinds }: Task, stowage: Stowage, before: Stowage): Stray[] {
  const found: Stray[] = [];
  for (const kind of kinds) {
    const gain = (share: Share): number =>
      heldOf(share, kind) - (before[share.back.index]?.held[kind.index] ?? 0);
    for (const to of stowage) {
      if (gain(to) >= 0) continue;
      for (const from of stowage) if (gain(from) > 0) found.push({ kind, from, to });
    }
  }
  return found;
}

/** Steps with the profile of `best`. */
function loyalSteps(task: Task, best: Stowage, kept: Stowage, loyalty: number, effort: Effort): number[] {
  const seating = new Seating(stepsOf(kept), effort);
  seating.fit(profileOfStowage(best));
  seating.improve(
    gainsOf(task.backs, (back, room) => room + loyalty * Math.min(room, kept[back.index]?.borne ?? 0)),
  );
  return seating.steps;
}
