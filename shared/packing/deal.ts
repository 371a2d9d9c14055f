import { give, openTo, type Porter } from './arrangement.ts';
import type { PreviousCounts } from './previous.ts';
import { TOP_STEP } from './profile.ts';
import { heldOf, type Stowage } from './stowage.ts';
import type { Line, Task } from './task.ts';

/**
 * Turns a plan by kinds into one by lines, leaving each line where it was wherever its kind still is.
 * `earlierCounts` are accounts of where things were, the one to honour first coming first.
 */
export function deal(
  { kinds }: Task,
  stowage: Stowage,
  porters: Porter[],
  lines: readonly Line[],
  earlierCounts: PreviousCounts[],
): void {
  const undealt = lines.map((line) => line.count);

  /** How many of the lines being dealt each porter is still to get. */
  let places: number[] = [];

  const hand = (line: Line, porter: Porter, most: number): number => {
    const count = Math.min(most, undealt[line.index] ?? 0, places[porter.index] ?? 0, openTo(porter, line));
    if (count <= 0) return 0;
    give(porter, line, count);
    undealt[line.index] = (undealt[line.index] ?? 0) - count;
    places[porter.index] = (places[porter.index] ?? 0) - count;
    return count;
  };
  const dealAlike = (alike: readonly Line[], takers: readonly Porter[]): void => {
    for (const had of earlierCounts) {
      for (const line of alike) {
        for (const porter of takers) {
          const before = had.get(line)?.[porter.index] ?? 0;
          if (before === 0) continue;
          const settled = porter.settled[line.index] ?? 0;
          porter.settled[line.index] = settled + hand(line, porter, before - settled);
        }
      }
    }
    for (const line of alike) {
      const { bundle } = line.thing;
      if (bundle !== undefined)
        for (const porter of takers) if (porter.bundles.has(bundle)) hand(line, porter, line.count);
      for (const porter of takers) hand(line, porter, line.count);
    }
  };

  for (const kind of kinds) {
    places = stowage.map((share) => heldOf(share, kind));
    dealAlike(
      kind.lines,
      porters.filter(({ index }) => places[index] !== 0),
    );
  }

  // Weightless things need no search. Someone at or past the limit gets them only when nobody else may.
  const rank = ({ rooms, loadedFirst }: Porter): number => (rooms[TOP_STEP] === 0 ? 2 : Number(!loadedFirst));
  for (const line of lines) {
    if (line.thing.load > 0) continue;
    places = [...line.caps];
    dealAlike(
      [line],
      porters.toSorted((a, b) => rank(a) - rank(b)),
    );
  }
}
