import { sum } from '../collections.ts';
import type { PackingProblem } from './problem.ts';
import { stepAt } from './profile.ts';
import { carriersIn, put, type Stowage, stowageAt } from './stowage.ts';
import { capOn, type Line, type Task } from './task.ts';

/** How many of a line each carrier had and may still have, pins apart. There may be more than are now wanted. */
export type PreviousCounts = Map<Line, number[]>;

export const previousCountsOf = (
  { carriers, previous }: PackingProblem,
  lines: readonly Line[],
): PreviousCounts =>
  new Map(
    lines.map((line) => [
      line,
      carriers.map(({ id }, index) => {
        const unpinned = (previous?.[id]?.[line.thing.id] ?? 0) - (line.pinned[index] ?? 0);
        return Math.max(0, Math.min(unpinned, line.caps[index] ?? 0));
      }),
    ]),
  );

/** The previous plan by kinds, with every surplus still in it. */
export function previousStowage(task: Task, had: PreviousCounts): Stowage {
  const stowage = stowageAt(task, []);
  for (const kind of task.kinds) {
    for (const share of stowage) {
      const count = sum(kind.lines, (line) => had.get(line)?.[share.back.index] ?? 0);
      put(share, kind, Math.min(count, capOn(kind, share.back)));
    }
  }
  return stowage;
}

/** Drops what is no longer wanted: from people before beasts, and from the most encumbered first. */
export function withoutSurplus(
  { carriers }: PackingProblem,
  task: Task,
  had: PreviousCounts,
): PreviousCounts {
  const worstOffFirst = carriersIn(previousStowage(task, had))
    .map(({ back: { index, rooms }, borne }) => ({
      index,
      step: carriers[index]?.beast ? -1 : stepAt(rooms, borne),
    }))
    .sort((a, b) => b.step - a.step);
  const trim = (line: Line, counts: number[]): number[] => {
    let surplus = sum(counts, (count) => count) - line.count;
    if (surplus <= 0) return counts;
    const kept = [...counts];
    for (const { index } of worstOffFirst) {
      const dropped = Math.min(surplus, counts[index] ?? 0);
      kept[index] = (counts[index] ?? 0) - dropped;
      surplus -= dropped;
    }
    return kept;
  };
  return new Map([...had].map(([line, counts]) => [line, trim(line, counts)]));
}
