import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { STEP_COUNT, TOP_STEP } from './profile.ts';
import { BARRED, type Gains, gainsOf, Seating } from './seating.ts';
import { heldOf, put, type Share, type Stowage, stowageAt } from './stowage.ts';
import { fullest, NO_SUMS, type Sums, withKind } from './sums.ts';
import { capOn, type Kind, roomAt, type Task } from './task.ts';

/** One kind's turn to be placed, with what is known of it and the kinds after it. */
interface Level {
  kind: Kind;
  next: Level | undefined;
  sums: Sums;
  /** The most Load of the later kinds that each back may be given. */
  allowedLater: Weight[];
  /** The most of this kind that each back may hold on the present branch. */
  caps: number[];
  gains: Gains;
}

export type SearchResult = Stowage | 'impossible' | 'unknown';

/** Keeps the call stack safe. A search this deep would not finish anyway. */
const MOST_DEPTH = 600;

/**
 * Tries every way to place the things one by one, letting the steps follow, and drops a branch as soon as
 * no seating has room for the rest. It settles small cases, and those that turn on a few awkward things.
 */
export class Branching {
  private readonly effort: Effort;
  private readonly seating: Seating;
  private readonly stowage: Stowage;
  private readonly first: Level | undefined;
  private unplaced: Weight = 0;
  private until = 0;

  constructor(task: Task, steps: readonly number[], effort: Effort) {
    this.effort = effort;
    this.seating = new Seating(steps, effort);
    this.stowage = stowageAt(task, steps);
    const keptToSome = (kind: Kind): number =>
      Number(kind.limited && task.backs.some((back) => !back.isHeap && capOn(kind, back) === 0));
    const order = task.kinds.toSorted((a, b) => keptToSome(b) - keptToSome(a));
    for (const kind of order.toReversed()) {
      if (kind.count === 0) continue;
      const next: Level | undefined = this.first;
      const allowedLater = task.backs.map((back) =>
        next ? (next.allowedLater[back.index] ?? 0) + capOn(next.kind, back) * next.kind.load : 0,
      );
      const sums = withKind(next?.sums ?? NO_SUMS, kind);
      const gains = gainsOf(task.backs, () => 0);
      this.first = { kind, next, sums, allowedLater, caps: [...kind.caps], gains };
      this.unplaced += kind.count * kind.load;
      effort.ticks += 300 + 6 * steps.length;
    }
  }

  run(ticks: number): SearchResult {
    this.until = this.effort.ticks + ticks;
    return this.begin(this.first, 0);
  }

  private begin(turn: Level | undefined, depth: number): SearchResult {
    if (!turn) return this.stowage;
    for (const share of this.stowage) this.measure(turn, share);
    return this.place(turn, turn.kind.count, depth);
  }

  /** Either one more goes on the likeliest back, or that back gets no more of the kind. */
  private place(turn: Level, count: number, depth: number): SearchResult {
    const { kind, caps } = turn;
    const closed: Share[] = [];
    while (this.seating.improve(turn.gains, this.unplaced) >= this.unplaced) {
      if (count === 0) return this.begin(turn.next, depth);
      if (this.effort.ticks > this.until || depth > MOST_DEPTH) return 'unknown';
      const share = this.likeliest(turn, count);
      if (!share) break;
      this.add(turn, share, 1);
      const outcome = this.place(turn, count - 1, depth + 1);
      if (outcome !== 'impossible') return outcome;
      caps[share.back.index] = heldOf(share, kind) - 1;
      this.add(turn, share, -1);
      closed.push(share);
    }
    for (const share of closed) {
      caps[share.back.index] = capOn(kind, share.back);
      this.measure(turn, share);
    }
    return 'impossible';
  }

  private add(turn: Level, share: Share, count: number): void {
    put(share, turn.kind, count);
    this.unplaced -= count * turn.kind.load;
    this.measure(turn, share);
  }

  private measure({ kind, sums, allowedLater, caps, gains }: Level, share: Share): void {
    const { index } = share.back;
    const allowed = (allowedLater[index] ?? 0) + ((caps[index] ?? 0) - heldOf(share, kind)) * kind.load;
    for (let step = 0; step <= TOP_STEP; step++) {
      const spare = roomAt(share.back, step) - share.borne;
      gains[index * STEP_COUNT + step] = spare < 0 ? BARRED : Math.min(allowed, fullest(sums, spare));
    }
    this.effort.ticks += 20;
  }

  /** The back with the most spare at its present step; none if the open backs cannot take `count` together. */
  private likeliest({ kind, caps }: Level, count: number): Share | undefined {
    let best: Share | undefined;
    let bestSpare = -Infinity;
    let places = 0;
    for (const share of this.stowage) {
      const { back, borne } = share;
      const open = (caps[back.index] ?? 0) - heldOf(share, kind);
      if (open <= 0 || borne + kind.load > roomAt(back, TOP_STEP)) continue;
      places += open;
      const spare = roomAt(back, this.seating.steps[back.index] ?? 0) - borne;
      if (spare <= bestSpare) continue;
      best = share;
      bestSpare = spare;
    }
    this.effort.ticks += 20 + 3 * this.stowage.length;
    return places >= count ? best : undefined;
  }
}
