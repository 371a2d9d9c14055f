import type { Weight } from '../load/weight.ts';

/** How many of each thing, by the thing's id. */
export type Counts = Record<string, number>;

/** What each carrier has, by the carrier's id. */
export type Loads = Record<string, Counts>;

/** The solver knows a carrier only by its room, so beasts, Great Bearers and carts need no cases. */
export interface PackingCarrier {
  id: string;
  /**
   * The most shared Load it can take at Encumbrance 0, 1, 2, 3 and 4, and last the most it may take at all.
   * Never falls from one step to the next; negative at a step the carrier is already past.
   */
  rooms: Weight[];
  /** Loaded before people among equally good plans. */
  beast: boolean;
  /** Loaded as a beast is, among equally good plans. */
  loadFirst?: boolean;
  /** The most shared Load it can take at its present Burden, and at each higher one within its limit. */
  burdenRooms?: Weight[];
}

export interface PackingThing {
  id: string;
  /** The counted Load of one. */
  load: Weight;
  count: number;
  /** Only these carriers may take it. */
  only?: string[];
  /** The most that one back may take, pinned ones included. */
  maxEach?: number;
  /** How many the storyguide has put on each carrier. Pins stand even past a limit. */
  pins?: Counts;
  /** When not everything can go, rank 0 (the default) is kept first, and no amount of a later rank makes up for it. */
  rank?: number;
  /** Of one. Within a rank the least worth stays, and where worth does not decide, the least Load. */
  worth?: number;
  /** Among equally good plans, things of one bundle (a magus's gear) stay together. */
  bundle?: string;
  /** Among equally good plans, it is not all on one back (food). */
  scatter?: boolean;
}

export interface PackingProblem {
  carriers: PackingCarrier[];
  things: PackingThing[];
  /** The plan before this one. It may name carriers and things that have since gone, or too many of a thing. */
  previous?: Loads;
}

export interface Packing {
  /** Pinned things included. */
  loads: Loads;
  leftBehind: Counts;
  /** No plan leaves less worth or over a pound less of a rank behind, and none that leaves as little has a lower profile. */
  proven: boolean;
}
