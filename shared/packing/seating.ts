import type { Effort } from './effort.ts';
import { type Profile, STEP_COUNT, TOP_STEP } from './profile.ts';
import { type Back, roomAt } from './task.ts';

/** What each back can hold at each step, in whole numbers, a row of steps to a back. */
export type Gains = number[];

/** The gain at a step that a back is already past. No sum of real gains makes up for it. */
export const BARRED = -(2 ** 42);

export function gainsOf(backs: readonly Back[], holds: (back: Back, room: number) => number): Gains {
  const gains: Gains = [];
  for (const back of backs) {
    for (let step = 0; step <= TOP_STEP; step++) {
      const room = roomAt(back, step);
      gains.push(room < 0 ? BARRED : holds(back, room));
    }
  }
  return gains;
}

/**
 * Who stands at which step. A profile fixes how many seats each step has; handing them out for the most
 * gain is a transportation problem, solved by passing seats round in rings until no ring gains.
 */
export class Seating {
  /** By back. */
  readonly steps: number[];
  private readonly effort: Effort;
  /** For each pair of steps, the most that a move from one to the other gains, and who makes it. */
  private readonly moveGain = new Array<number>(STEP_COUNT * STEP_COUNT).fill(-Infinity);
  private readonly mover = new Array<number>(STEP_COUNT * STEP_COUNT).fill(0);
  private readonly reach = new Array<number>(STEP_COUNT).fill(-Infinity);
  private readonly cameFrom = new Array<number>(STEP_COUNT).fill(0);

  constructor(steps: readonly number[], effort: Effort) {
    this.steps = [...steps];
    this.effort = effort;
  }

  /** Hands out exactly the seats of a profile, the highest to those who stand highest now. */
  fit(profile: Profile): void {
    const before = [...this.steps];
    let seated = 0;
    let seat = TOP_STEP;
    for (let step = TOP_STEP; step >= 0; step--) {
      for (let back = 0; back < before.length; back++) {
        if (before[back] !== step) continue;
        while (seat > 0 && seated >= (profile[TOP_STEP - seat] ?? 0)) seat--;
        this.steps[back] = seat;
        seated++;
      }
    }
  }

  total(gains: Gains): number {
    let total = 0;
    for (let back = 0; back < this.steps.length; back++) {
      total += gains[back * STEP_COUNT + (this.steps[back] ?? 0)] ?? 0;
    }
    return total;
  }

  /** Reseats for the most gain, or just until there is enough, and returns the total. */
  improve(gains: Gains, enough = Infinity): number {
    let total = this.total(gains);
    while (total < enough && this.passRound(gains)) total = this.total(gains);
    return total;
  }

  private passRound(gains: Gains): boolean {
    const { steps, moveGain, mover, cameFrom } = this;
    this.effort.ticks += 100 + 4 * steps.length;
    for (let move = 0; move < moveGain.length; move++) moveGain[move] = -Infinity;
    for (let back = 0; back < steps.length; back++) {
      const from = steps[back] ?? 0;
      const now = gains[back * STEP_COUNT + from] ?? 0;
      for (let to = 0; to <= TOP_STEP; to++) {
        const gain = (gains[back * STEP_COUNT + to] ?? 0) - now;
        if (gain <= (moveGain[from * STEP_COUNT + to] ?? 0)) continue;
        moveGain[from * STEP_COUNT + to] = gain;
        mover[from * STEP_COUNT + to] = back;
      }
    }
    const start = this.stepOnGainingRing();
    if (start < 0) return false;
    let to = start;
    do {
      const from = cameFrom[to] ?? 0;
      steps[mover[from * STEP_COUNT + to] ?? 0] = to;
      to = from;
    } while (to !== start);
    return true;
  }

  /** Bellman-Ford: a path that still lengthens after as many rounds as there are steps has a ring in it. */
  private stepOnGainingRing(): number {
    const { moveGain, reach, cameFrom } = this;
    for (let step = 0; step <= TOP_STEP; step++) reach[step] = 0;
    let lengthened = -1;
    for (let round = 0; round < STEP_COUNT; round++) {
      lengthened = -1;
      for (let from = 0; from <= TOP_STEP; from++) {
        // Staying put gains nothing where anyone stands at all.
        if (moveGain[from * STEP_COUNT + from] !== 0) continue;
        for (let to = 0; to <= TOP_STEP; to++) {
          const length = (reach[from] ?? 0) + (moveGain[from * STEP_COUNT + to] ?? 0);
          if (length <= (reach[to] ?? 0)) continue;
          reach[to] = length;
          cameFrom[to] = from;
          lengthened = to;
        }
      }
      if (lengthened < 0) return -1;
    }
    for (let round = 0; round < STEP_COUNT; round++) lengthened = cameFrom[lengthened] ?? 0;
    return lengthened;
  }
}
