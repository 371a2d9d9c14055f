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
  /** Pins apart. */
  held: Map<Line, number>;
  /** How many of those it had before. They are not to be moved. */
  settled: Map<Line, number>;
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

export function give(porter: Porter, line: Line, count: number): void {
  tally(porter.held, line, count);
  porter.borne += count * line.thing.load;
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
    held: new Map(),
    settled: new Map(),
    bundles: new Map(),
    scattered: 0,
  };
  for (const line of lines) if (line.pinned[index]) note(porter, line, line.pinned[index]);
  return porter;
}

export const looseOn = (porter: Porter, line: Line): number =>
  (porter.held.get(line) ?? 0) - (porter.settled.get(line) ?? 0);

/** How many more of a line it may be given, whatever they weigh. */
export const openTo = (porter: Porter, line: Line): number =>
  (line.caps[porter.index] ?? 0) - (porter.held.get(line) ?? 0);

export const stepOf = ({ rooms, borne }: Porter): number => stepAt(rooms, borne);

/** The most it can bear at its present Encumbrance. */
export const roomOf = (porter: Porter): Weight => porter.rooms[stepOf(porter)] ?? 0;

/** How many of its Burden's steps the share has crossed. */
export function burdenStepOf({ burdenRooms, borne }: Porter): number {
  const step = burdenRooms.findIndex((room) => borne <= room);
  return step < 0 ? burdenRooms.length : step;
}

/** Tries changes to a plan, and keeps those that leave the profile alone and suit the tie-breaks better. */
export class Arrangement {
  private readonly toScatter: number;
  private readonly journal: { line: Line; from: Porter; to: Porter; count: number }[] = [];
  private readonly touched = new Set<Porter>();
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
    this.touched.clear();
    this.change.fill(0);
    this.seats.fill(0);
    return better;
  }

  private touch(porter: Porter): void {
    if (this.touched.has(porter)) return;
    this.touched.add(porter);
    this.weigh(porter, -1);
  }

  private charge(tieBreak: number, fault: number): void {
    this.change[tieBreak] = (this.change[tieBreak] ?? 0) + fault;
  }

  private weigh(porter: Porter, sign: number): void {
    const { loadedFirst, borne, bundles, scattered } = porter;
    const spare = roomOf(porter) - borne;
    // The tie-breaks, weightiest first. A beast's last Load of room is not worth splitting a bundle for.
    this.charge(0, sign * (loadedFirst ? 0 : burdenStepOf(porter)));
    this.charge(1, sign * Number(scattered > 1 && scattered === this.toScatter));
    this.charge(2, sign * (loadedFirst ? Math.floor(spare / ONE_LOAD) : 0));
    this.charge(3, sign * bundles.size);
    this.charge(4, sign * (loadedFirst ? 0 : borne));
    this.charge(5, sign * spare * spare);
    const step = stepOf(porter);
    this.seats[step] = (this.seats[step] ?? 0) + sign;
  }
}
