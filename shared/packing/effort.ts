/** Work is counted in ticks and luck is seeded, so that every machine finds the same plan. */
export class Effort {
  /** A tick is about one turn of an inner loop. */
  ticks = 0;
  private state: number;

  constructor(seed = 1) {
    this.state = Math.imul(seed, 0x9e3779b1) | 1;
  }

  /** A whole number from 0 up to, but not including, `bound`. Marsaglia's xorshift. */
  below(bound: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 2) / 2 ** 30) * bound);
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.below(choices.length)];
  }

  /** The one that scores highest of a few drawn at random. */
  pickHighest<T>(choices: readonly T[], draws: number, score: (choice: T) => number): T | undefined {
    let best = this.pick(choices);
    for (let draw = 1; draw < draws; draw++) {
      const choice = this.pick(choices);
      if (choice && best && score(choice) > score(best)) best = choice;
    }
    return best;
  }
}
