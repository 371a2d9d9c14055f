import { sum } from '../collections.ts';
import { give, openTo, type Porter } from './arrangement.ts';
import type { PreviousCounts } from './previous.ts';
import { TOP_STEP } from './profile.ts';
import type { Stowage } from './stowage.ts';
import type { Line, Task } from './task.ts';

/**
 * Turns a plan by kinds into one by lines, leaving each line where it was wherever its kind still is.
 * `hads` are accounts of where things were, the one to honour first coming first.
 */
export function deal(
  { kinds }: Task,
  stowage: Stowage,
  porters: Porter[],
  lines: readonly Line[],
  hads: PreviousCounts[],
): void {
  const undealt = new Map(lines.map((line) => [line, line.count]));

  /** `places` says how many of these lines each porter is still to get. */
  const dealAlike = (alike: readonly Line[], takers: readonly Porter[], places: number[]): void => {
    const hand = (line: Line, porter: Porter, most: number): number => {
      const count = Math.min(most, undealt.get(line) ?? 0, places[porter.index] ?? 0, openTo(porter, line));
      if (count <= 0) return 0;
      give(porter, line, count);
      undealt.set(line, (undealt.get(line) ?? 0) - count);
      places[porter.index] = (places[porter.index] ?? 0) - count;
      return count;
    };
    for (const had of hads) {
      for (const line of alike) {
        for (const porter of takers) {
          const before = had.get(line)?.[porter.index] ?? 0;
          if (before === 0) continue;
          const settled = porter.settled.get(line) ?? 0;
          porter.settled.set(line, settled + hand(line, porter, before - settled));
        }
      }
    }
    for (const line of alike) {
      const { bundle } = line.thing;
      const withBundle = bundle === undefined ? [] : takers.filter(({ bundles }) => bundles.has(bundle));
      for (const porter of [...withBundle, ...takers]) hand(line, porter, line.count);
    }
  };

  for (const kind of kinds) {
    const places = stowage.map(({ held }) => held[kind.index] ?? 0);
    dealAlike(
      kind.lines,
      porters.filter(({ index }) => places[index] !== 0),
      places,
    );
  }

  // Weightless things need no search. Someone at or past the limit gets them only when nobody else may.
  const rank = ({ rooms, loadedFirst }: Porter): number => (rooms[TOP_STEP] === 0 ? 2 : Number(!loadedFirst));
  const willing = porters.toSorted((a, b) => rank(a) - rank(b));
  for (const line of lines) if (line.thing.load === 0) dealAlike([line], willing, [...line.caps]);
}

export const carriedOf = (line: Line, porters: readonly Porter[]): number =>
  sum(porters, ({ held }) => held.get(line) ?? 0);
