import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import type { PackingCarrier, PackingProblem, PackingThing } from './problem.ts';
import { TOP_STEP } from './profile.ts';
import { fullest, NO_SUMS, type Sums, withKind } from './sums.ts';

/** A carrier with its pins already aboard, or the heap of what stays behind of one tier. */
export interface Back {
  index: number;
  rooms: Weight[];
  isHeap: boolean;
}

/** What is left of a thing after its pins. */
export interface Line {
  /** Its place among the lines, which come heaviest first. */
  index: number;
  thing: PackingThing;
  count: number;
  /** By carrier. */
  pinned: number[];
  /** The most that each carrier may take besides. */
  caps: number[];
}

/** Lines that the search need not tell apart. */
export interface Kind {
  index: number;
  load: Weight;
  /** Leaves out any for which there are too few backs, even empty ones. */
  count: number;
  /** Each rank is a tier of its things that have a worth, then a tier of those that have none. */
  tier: number;
  /** Of one, or zero. */
  worth: number;
  /** The most that each back may take. */
  caps: number[];
  /** Whether `only` or `maxEach` holds it back. */
  limited: boolean;
  lines: Line[];
}

/** A problem as the search sees it. */
export interface Task {
  /** The carriers, then a heap for each tier. */
  backs: Back[];
  /** Heaviest first. None is weightless. */
  kinds: Kind[];
  /** What the kinds can add up to. No room is more than they can fill. */
  sums: Sums;
}

export const roomAt = (back: Back, step: number): Weight => back.rooms[step] ?? 0;
export const capOn = (kind: Kind, back: Back): number => kind.caps[back.index] ?? 0;
export const totalLoad = (kinds: readonly Kind[]): Weight => sum(kinds, (kind) => kind.count * kind.load);

function lineOf(thing: PackingThing, index: number, carriers: readonly PackingCarrier[]): Line {
  const { pins, maxEach = thing.count } = thing;
  const only = thing.only && new Set(thing.only);
  let count = thing.count;
  const pinned: number[] = [];
  for (const { id } of carriers) {
    const here = Math.min(count, pins?.[id] ?? 0);
    pinned.push(here);
    count -= here;
  }
  const caps: number[] = [];
  for (const { id } of carriers) {
    caps.push(only && !only.has(id) ? 0 : Math.max(0, Math.min(count, maxEach - (pinned[caps.length] ?? 0))));
  }
  return { index, thing, count, pinned, caps };
}

export const linesOf = ({ carriers, things }: PackingProblem): Line[] =>
  things.toSorted((a, b) => b.load - a.load).map((thing, index) => lineOf(thing, index, carriers));

const tierOrder = ({ thing }: Line): number => 2 * (thing.rank ?? 0) + (thing.worth ? 0 : 1);

/** Lines merge when they weigh, rank and are worth alike, and each carrier may take all or none of both. */
const areAlike = (one: Line, other: Line): boolean =>
  (one.thing.worth ?? 0) === (other.thing.worth ?? 0) &&
  tierOrder(one) === tierOrder(other) &&
  one.caps.every((cap, index) =>
    cap === 0 ? other.caps[index] === 0 : cap === one.count && other.caps[index] === other.count,
  );

function groupAlike(lines: readonly Line[]): [Line, ...Line[]][] {
  const groups: [Line, ...Line[]][] = [];
  let sameLoad: [Line, ...Line[]][] = [];
  for (const line of lines) {
    if (sameLoad[0]?.[0].thing.load !== line.thing.load) sameLoad = [];
    const alike = sameLoad.find(([first]) => areAlike(first, line));
    if (alike) {
      alike.push(line);
      continue;
    }
    const group: [Line] = [line];
    groups.push(group);
    sameLoad.push(group);
  }
  return groups;
}

function kindOf(
  lines: [Line, ...Line[]],
  index: number,
  carriers: readonly Back[],
  tiers: readonly number[],
): Kind {
  const { load, worth = 0 } = lines[0].thing;
  const tier = tiers.indexOf(tierOrder(lines[0]));
  const wanted = sum(lines, (line) => line.count);
  const caps: number[] = [];
  let limited = false;
  let places = 0;
  for (const back of carriers) {
    let allowed = 0;
    for (const line of lines) allowed += line.caps[back.index] ?? 0;
    const fitting = Math.min(wanted, Math.floor(roomAt(back, TOP_STEP) / load));
    limited ||= allowed < fitting;
    caps.push(Math.min(allowed, fitting));
    places += Math.min(allowed, fitting);
  }
  const count = Math.min(wanted, places);
  for (let heap = 0; heap < tiers.length; heap++) caps.push(heap === tier ? count : 0);
  return { index, load, count, tier, worth, caps, limited, lines };
}

export const heapOf = (index: number, room: Weight): Back => ({
  index,
  rooms: [room, room, room, room, room, room],
  isHeap: true,
});

export function pinnedOn(index: number, lines: readonly Line[]): Weight {
  let load = 0;
  for (const { pinned, thing } of lines) load += (pinned[index] ?? 0) * thing.load;
  return load;
}

/** Whoever is pinned past the limit keeps the pins and has no room. */
export const roomsLeft = (rooms: readonly Weight[], pinned: Weight): Weight[] =>
  rooms.map((room, step) => (step === TOP_STEP ? Math.max(0, room - pinned) : room - pinned));

export function taskOf(carriers: readonly PackingCarrier[], lines: readonly Line[]): Task {
  const backs = carriers.map(({ rooms }, index) => ({
    index,
    rooms: roomsLeft(rooms, pinnedOn(index, lines)),
    isHeap: false,
  }));
  const weighty = lines.filter(({ thing, count }) => thing.load > 0 && count > 0);
  const tiers = [...new Set(weighty.map(tierOrder))].sort((a, b) => a - b);
  const kinds = groupAlike(weighty).map((alike, index) => kindOf(alike, index, backs, tiers));
  // Room that nothing can fill is cut off, or a back a whole ration too full would seem over by a hair.
  const sums = kinds.reduceRight(withKind, NO_SUMS);
  for (const back of backs) {
    let allowed = 0;
    for (const kind of kinds) allowed += capOn(kind, back) * kind.load;
    back.rooms = back.rooms.map((room) => (room < 0 ? room : Math.min(allowed, fullest(sums, room))));
  }
  return { backs: [...backs, ...tiers.map((_, tier) => heapOf(backs.length + tier, 0))], kinds, sums };
}
