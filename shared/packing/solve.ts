import { countOn, type Porter, porterOf } from './arrangement.ts';
import { deal } from './deal.ts';
import { Effort } from './effort.ts';
import { leftBy } from './heaps.ts';
import { type PreviousCounts, previousCountsOf, previousStowage, withoutSurplus } from './previous.ts';
import type { Counts, Loads, Packing, PackingProblem } from './problem.ts';
import { compareFromLeft } from './profile.ts';
import { replan } from './replan.ts';
import { search } from './search.ts';
import { profileOfStowage } from './stowage.ts';
import { type Line, linesOf, taskOf } from './task.ts';
import { tidy } from './tidy.ts';

/** The best way to share the things out. The method is in docs/packing.md. */
export function solve(problem: PackingProblem): Packing {
  const lines = linesOf(problem);
  const task = taskOf(problem.carriers, lines);
  // The search never sees the previous plan, so a plan that it could not beat once it cannot beat again.
  const found = search(task, new Effort());
  let { stowage } = found;
  const earlierCounts: PreviousCounts[] = [];
  if (problem.previous) {
    const had = previousCountsOf(problem, lines);
    const kept = withoutSurplus(problem, task, had);
    stowage = replan(task, stowage, previousStowage(task, had), previousStowage(task, kept), new Effort());
    earlierCounts.push(kept, had);
  }

  const porters = problem.carriers.map((carrier, index) => porterOf(carrier, index, lines));
  deal(task, stowage, porters, lines, earlierCounts);
  tidy(porters, lines);

  // A previous plan may carry a little more than the one found, at a cost that the proof does not cover.
  const covered =
    stowage === found.stowage ||
    (leftBy(stowage).every((left, tier) => left <= (leftBy(found.stowage)[tier] ?? 0)) &&
      compareFromLeft(profileOfStowage(stowage), profileOfStowage(found.stowage)) <= 0);
  return packingOf(problem, lines, porters, found.proven && covered);
}

function packingOf(
  { carriers }: PackingProblem,
  lines: readonly Line[],
  porters: readonly Porter[],
  proven: boolean,
): Packing {
  const loads: Loads = {};
  const left = lines.map(({ count }) => count);
  for (const porter of porters) {
    const counts: Counts = {};
    for (const line of lines) {
      const count = (line.pinned[porter.index] ?? 0) + countOn(porter, line);
      if (count === 0) continue;
      counts[line.thing.id] = count;
      left[line.index] = (left[line.index] ?? 0) - countOn(porter, line);
    }
    loads[carriers[porter.index]?.id ?? ''] = counts;
  }
  const leftBehind: Counts = {};
  for (const { index, thing } of lines) if (left[index]) leftBehind[thing.id] = left[index];
  return { loads, leftBehind, proven };
}
