import { POUND, type Weight } from '../load/weight.ts';

/** The loads that some kinds can add up to. It may take in loads they cannot make, but leaves none out. */
export interface Sums {
  /** Every sum is a multiple of this. Zero when there is nothing to add. */
  grain: Weight;
  /** The first and last load of each run of sums, in order. */
  runs: Weight[];
}

export const NO_SUMS: Sums = { grain: 0, runs: [0, 0] };

/** Narrow gaps are closed, and so are all after the last run, which keeps the runs few however odd the weights. */
const NARROW_GAP = POUND / 4;
const MOST_RUNS = 48;

export const commonGrain = (a: Weight, b: Weight): Weight => (b === 0 ? a : commonGrain(b, a % b));

function withShifted(runs: readonly Weight[], shift: Weight): Weight[] {
  const merged: Weight[] = [];
  let plain = 0;
  let shifted = 0;
  let end = -Infinity;
  while (shifted < runs.length) {
    const isPlain = plain < runs.length && (runs[plain] ?? 0) <= (runs[shifted] ?? 0) + shift;
    const first = isPlain ? (runs[plain++] ?? 0) : (runs[shifted++] ?? 0) + shift;
    const last = isPlain ? (runs[plain++] ?? 0) : (runs[shifted++] ?? 0) + shift;
    if (first > end + NARROW_GAP && merged.length < 2 * MOST_RUNS) merged.push(first, last);
    else if (last > end) merged[merged.length - 1] = last;
    end = Math.max(end, last);
  }
  return merged;
}

export function withKind(sums: Sums, { load, count }: { load: Weight; count: number }): Sums {
  const grain = commonGrain(load, sums.grain);
  let runs = sums.runs;
  for (let left = count, batch = 1; left > 0; left -= batch, batch *= 2) {
    runs = withShifted(runs, Math.min(batch, left) * load);
  }
  return { grain, runs };
}

/** No choice of the things fills more of this room. */
export function fullest({ grain, runs }: Sums, room: Weight): Weight {
  if (grain === 0) return 0;
  let low = 0;
  let high = runs.length / 2 - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((runs[2 * middle] ?? 0) <= room) low = middle;
    else high = middle - 1;
  }
  return Math.min(runs[2 * low + 1] ?? 0, Math.floor(room / grain) * grain);
}
