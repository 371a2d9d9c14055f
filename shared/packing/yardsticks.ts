import { sum } from '../collections.ts';
import { POUND, type Weight } from '../load/weight.ts';
import { fullest, NO_SUMS, withKind } from './sums.ts';
import { type Back, capOn, type Kind, type Task, totalLoad } from './task.ts';

/** One way to measure things against rooms. Where the rooms hold less than is needed, no plan exists. */
export interface Yardstick {
  needed: Weight;
  holds: (back: Back, room: Weight) => Weight;
}

/** Measures each of some kinds by `size`; a room holds no more than `fill`, nor than its back may be given. */
function yardstick(
  kinds: readonly Kind[],
  size: (kind: Kind) => Weight,
  fill: (room: Weight) => Weight,
): Yardstick {
  const allowed = kinds[0]?.caps.map(() => 0) ?? [];
  let needed = 0;
  for (const kind of kinds) {
    const each = size(kind);
    needed += each * kind.count;
    for (let back = 0; back < allowed.length; back++) {
      allowed[back] = (allowed[back] ?? 0) + each * (kind.caps[back] ?? 0);
    }
  }
  return { needed, holds: (back, room) => Math.min(fill(room), allowed[back.index] ?? 0) };
}

const loadOf = (kind: Kind): Weight => kind.load;

/** All the kinds by their Load. A task's rooms are already cut to what they can fill. */
export const byLoad = (kinds: readonly Kind[]): Yardstick => ({
  needed: totalLoad(kinds),
  holds: (_, room) => room,
});

/** Only whole units count, of things and rooms alike: a room of 5 lb holds two 2 lb rations, and wastes the rest. */
function byWholeUnits(kinds: readonly Kind[], unit: Weight): Yardstick {
  const whole = (load: Weight): Weight => Math.floor(load / unit) * unit;
  return yardstick(
    kinds.filter(({ load }) => load >= unit),
    ({ load }) => whole(load),
    whole,
  );
}

/** The heaviest kind alone, then the two heaviest, and so on: small rooms are no use to them. */
function byLumps(kinds: readonly Kind[]): Yardstick[] {
  let heavier = NO_SUMS;
  return kinds.map((kind, index) => {
    const sums = withKind(heavier, kind);
    heavier = sums;
    return yardstick(kinds.slice(0, index + 1), loadOf, (room) => fullest(sums, room));
  });
}

/** Some kinds in whole units, counting on each back only what it may take and what would fit there alone. */
export function byBottleneck(kinds: readonly Kind[], unit: Weight): Yardstick {
  const whole = (load: Weight): Weight => Math.floor(load / unit) * unit;
  const sums = kinds.toSorted((a, b) => a.load - b.load).reduce(withKind, NO_SUMS);
  // The same few rooms are asked about again and again.
  const known = kinds[0]?.caps.map(() => new Map<Weight, Weight>()) ?? [];
  const holds = (back: Back, room: Weight): Weight => {
    let held = known[back.index]?.get(room);
    if (held === undefined) {
      const allowed = sum(
        kinds,
        (kind) => whole(kind.load) * Math.min(capOn(kind, back), Math.floor(room / kind.load)),
      );
      held = Math.min(allowed, whole(fullest(sums, room)));
      known[back.index]?.set(room, held);
    }
    return held;
  };
  return { needed: sum(kinds, (kind) => whole(kind.load) * kind.count), holds };
}

/** Past this many kinds, the lighter ones get no yardsticks of their own. */
const MOST_KINDS = 120;

/** The yardsticks that see what total Load does not. */
export function finerYardsticks({ kinds }: Task): Yardstick[] {
  const heaviest = kinds.slice(0, MOST_KINDS);
  const units = new Set([POUND / 4, POUND / 2, POUND, ...heaviest.map(loadOf)]);
  return [...byLumps(heaviest), ...[...units].map((unit) => byWholeUnits(kinds, unit))];
}
