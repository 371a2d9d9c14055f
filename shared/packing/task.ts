import { sum } from '../collections.ts';
import type { Weight } from '../load/weight.ts';
import type { PackingCarrier, PackingProblem, PackingThing } from './problem.ts';
import { TOP_STEP } from './profile.ts';
import { fullest, NO_SUMS, withKind } from './sums.ts';

/** A carrier with its pins already aboard, or the heap of what stays behind of one tier. */
export interface Back {
  index: number;
  rooms: Weight[];
  isHeap: boolean;
}

/** What is left of a thing after its pins. */
export interface Line {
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
}

export const roomAt = (back: Back, step: number): Weight => back.rooms[step] ?? 0;
export const capOn = (kind: Kind, back: Back): number => kind.caps[back.index] ?? 0;
export const totalLoad = (kinds: readonly Kind[]): Weight => sum(kinds, (kind) => kind.count * kind.load);

function lineOf(thing: PackingThing, carriers: readonly PackingCarrier[]): Line {
  const only = thing.only && new Set(thing.only);
  let count = thing.count;
  const pinned = carriers.map(({ id }) => {
    const pins = Math.min(count, thing.pins?.[id] ?? 0);
    count -= pins;
    return pins;
  });
  const caps = carriers.map(({ id }, index) =>
    only && !only.has(id)
      ? 0
      : Math.max(0, Math.min(count, (thing.maxEach ?? thing.count) - (pinned[index] ?? 0))),
  );
  return { thing, count, pinned, caps };
}

export const linesOf = ({ carriers, things }: PackingProblem): Line[] =>
  things.map((thing) => lineOf(thing, carriers));

const tierOrder = ({ thing }: Line): number => 2 * (thing.rank ?? 0) + (thing.worth ? 0 : 1);

/** Lines merge when they weigh and rank alike, and each carrier may take all or none of them. */
function mergeKey(line: Line, index: number): string | number {
  const { thing, count, caps } = line;
  if (caps.some((cap) => cap > 0 && cap < count)) return index;
  return `${thing.load} ${tierOrder(line)} ${thing.worth ?? 0} ${caps.includes(0) ? caps.map(Math.sign).join('') : ''}`;
}

function kindOf(lines: Line[], index: number, carriers: readonly Back[], tiers: readonly number[]): Kind {
  const { load = 0, worth = 0 } = lines[0]?.thing ?? {};
  const tier = lines[0] ? tiers.indexOf(tierOrder(lines[0])) : 0;
  const wanted = sum(lines, (line) => line.count);
  let limited = false;
  const caps = carriers.map((back) => {
    const allowed = sum(lines, (line) => line.caps[back.index] ?? 0);
    const fitting = Math.min(wanted, Math.floor(roomAt(back, TOP_STEP) / load));
    limited ||= allowed < fitting;
    return Math.min(allowed, fitting);
  });
  const count = Math.min(
    wanted,
    sum(caps, (cap) => cap),
  );
  for (let heap = 0; heap < tiers.length; heap++) caps.push(heap === tier ? count : 0);
  return { index, load, count, tier, worth, caps, limited, lines };
}

export const heapOf = (index: number, room: Weight): Back => ({
  index,
  rooms: [room, room, room, room, room, room],
  isHeap: true,
});

export const pinnedOn = (index: number, lines: readonly Line[]): Weight =>
  sum(lines, (line) => (line.pinned[index] ?? 0) * line.thing.load);

/** Whoever is pinned past the limit keeps the pins and has no room. */
export const roomsLeft = (rooms: readonly Weight[], pinned: Weight): Weight[] =>
  rooms.map((room, step) => (step === TOP_STEP ? Math.max(0, room - pinned) : room - pinned));

export function taskOf(carriers: readonly PackingCarrier[], lines: readonly Line[]): Task {
  const backs = carriers.map(({ rooms }, index) => ({
    index,
    rooms: roomsLeft(rooms, pinnedOn(index, lines)),
    isHeap: false,
  }));
  const weighty = lines
    .filter(({ thing, count }) => thing.load > 0 && count > 0)
    .sort((a, b) => b.thing.load - a.thing.load);
  const tiers = [...new Set(weighty.map(tierOrder))].sort((a, b) => a - b);
  const kinds = [...Map.groupBy(weighty, mergeKey).values()].map((alike, index) =>
    kindOf(alike, index, backs, tiers),
  );
  // Room that nothing can fill is cut off, or a back a whole ration too full would seem over by a hair.
  const sums = kinds.reduceRight(withKind, NO_SUMS);
  for (const back of backs) {
    const allowed = sum(kinds, (kind) => capOn(kind, back) * kind.load);
    back.rooms = back.rooms.map((room) => (room < 0 ? room : Math.min(allowed, fullest(sums, room))));
  }
  return { backs: [...backs, ...tiers.map((_, tier) => heapOf(backs.length + tier, 0))], kinds };
}
