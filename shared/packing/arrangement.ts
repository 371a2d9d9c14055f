import { sum } from '../collections.ts';
import { ONE_LOAD, type Weight } from '../load/weight.ts';
import type { PackingCarrier } from './problem.ts';
import { compareFromLeft, stepAt, TOP_STEP } from './profile.ts';
import { type Line, pinnedOn, roomsLeft } from './task.ts';

/** A carrier with real things on it, where the search knew only kinds. */
export interface Porter {
  index: number;
  /** What its pins leave. */
  rooms: Weight[];
  burdenRooms: Weight[];
  /** A beast, or someone set to "load first". */
  loadedFirst: boolean;
  borne: Weight;
  /** The Encumbrance that this comes to, and how many of its Burden's steps the share has crossed. */
  step: number;
  burdenStep: number;
  /** By line, pins apart. */
  held: number[];
  /** How many of those it had before. They are not to be moved. */
  settled: number[];
  /** How many things of each bundle it has, and how many to be scattered, pins included. */
  bundles: Map<string, number>;
  scattered: number;
}

function tally<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  const total = (counts.get(key) ?? 0) + count;
  if (total === 0) counts.delete(key);
  else counts.set(key, total);
}

function note(porter: Porter, { thing }: Line, count: number): void {
  if (thing.bundle !== undefined) tally(porter.bundles, thing.bundle, count);
  if (thing.scatter) porter.scattered += count;
}

function bear(porter: Porter, load: Weight): void {
  const { burdenRooms } = porter;
  const borne = porter.borne + load;
  let burdenStep = 0;
  while (burdenStep < burdenRooms.length && borne > (burdenRooms[burdenStep] ?? 0)) burdenStep++;
  porter.borne = borne;
  porter.step = stepAt(porter.rooms, borne);
  porter.burdenStep = burdenStep;
}

export const countOn = (porter: Porter, line: Line): number => porter.held[line.index] ?? 0;

export function give(porter: Porter, line: Line, count: number): void {
  porter.held[line.index] = countOn(porter, line) + count;
  bear(porter, count * line.thing.load);
  note(porter, line, count);
}

export function porterOf(carrier: PackingCarrier, index: number, lines: readonly Line[]): Porter {
  const pinned = pinnedOn(index, lines);
  const porter: Porter = {
    index,
    rooms: roomsLeft(carrier.rooms, pinned),
    burdenRooms: (carrier.burdenRooms ?? carrier.rooms).map((room) => room - pinned),
    loadedFirst: carrier.beast || carrier.loadFirst === true,
    borne: 0,
    step: 0,
    burdenStep: 0,
    held: lines.map(() => 0),
    settled: lines.map(() => 0),
    bundles: new Map(),
    scattered: 0,
  };
  bear(porter, 0);
  for (const line of lines) if (line.pinned[index]) note(porter, line, line.pinned[index]);
  return porter;
}

export const looseOn = (porter: Porter, line: Line): number =>
  countOn(porter, line) - (porter.settled[line.index] ?? 0);

/** How many more of a line it may be given, whatever they weigh. */
export const openTo = (porter: Porter, line: Line): number =>
  (line.caps[porter.index] ?? 0) - countOn(porter, line);

/** The most it can bear at its present Encumbrance. */
export const roomOf = (porter: Porter): Weight => porter.rooms[porter.step] ?? 0;

/** Tries changes to a plan, and keeps those that leave the profile alone and suit the tie-breaks better. */
export class Arrangement {
  private readonly toScatter: number;
  private readonly journal: { line: Line; from: Porter; to: Porter; count: number }[] = [];
  private readonly touched: Porter[] = [];
  /** What the moves so far add to each tie-break's faults. */
  private readonly change = new Array<number>(6).fill(0);
  private readonly none = [...this.change];
  /** How many more carriers they put at each step. */
  private readonly seats = new Array<number>(TOP_STEP + 1).fill(0);

  constructor(porters: readonly Porter[]) {
    this.toScatter = sum(porters, (porter) => porter.scattered);
  }

  /** Moves up to `most`: as many as are loose on the one and allowed on the other. */
  move(line: Line, from: Porter, to: Porter, most: number): void {
    const count = Math.min(most, looseOn(from, line), openTo(to, line));
    if (count <= 0) return;
    this.touch(from);
    this.touch(to);
    give(from, line, -count);
    give(to, line, count);
    this.journal.push({ line, from, to, count });
  }

  /** Keeps or undoes the moves since it was last called, and says whether it kept any. */
  settle(): boolean {
    if (this.journal.length === 0) return false;
    let fits = true;
    for (const porter of this.touched) {
      this.weigh(porter, 1);
      fits &&= porter.borne <= (porter.rooms[TOP_STEP] ?? 0);
    }
    const better =
      fits && this.seats.every((seats) => seats === 0) && compareFromLeft(this.change, this.none) < 0;
    for (const { line, from, to, count } of better ? [] : this.journal.reverse()) {
      give(to, line, -count);
      give(from, line, count);
    }
    this.journal.length = 0;
    this.touched.length = 0;
    for (let place = 0; place <= TOP_STEP; place++) this.seats[place] = 0;
    for (let tieBreak = 0; tieBreak < this.change.length; tieBreak++) this.change[tieBreak] = 0;
    return better;
  }

  private touch(porter: Porter): void {
    if (this.touched.includes(porter)) return;
    this.touched.push(porter);
    this.weigh(porter, -1);
  }

  private charge(tieBreak: number, fault: number): void {
    this.change[tieBreak] = (this.change[tieBreak] ?? 0) + fault;
  }

  private weigh(porter: Porter, sign: number): void {
    const { loadedFirst, borne, bundles, scattered, step } = porter;
    const spare = roomOf(porter) - borne;
    // The tie-breaks, weightiest first. A beast's last Load of room is not worth splitting a bundle for.
    this.charge(0, sign * (loadedFirst ? 0 : porter.burdenStep));
    this.charge(1, sign * Number(scattered > 1 && scattered === this.toScatter));
    this.charge(2, sign * (loadedFirst ? Math.floor(spare / ONE_LOAD) : 0));
    this.charge(3, sign * bundles.size);
    this.charge(4, sign * (loadedFirst ? 0 : borne));
    this.charge(5, sign * spare * spare);
    this.seats[step] = (this.seats[step] ?? 0) + sign;
  }
}
