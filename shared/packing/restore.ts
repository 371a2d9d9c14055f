import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { Pair } from './pair.ts';
import { heldOf, type Share, type Stowage } from './stowage.ts';
import { type Kind, roomAt } from './task.ts';

const TRIES = 150;

/** Splits the things of two backs again so that as many as can be are where they were before. */
export class Restorer {
  private readonly before: Stowage;
  private readonly effort: Effort;
  private readonly pair: Pair;
  /** For each lot, the range of counts on the first back that moves fewest; each one outside it moves one more. */
  private readonly ideals: { low: number; high: number; now: number }[];
  private least: Weight = 0;
  private most: Weight = 0;
  private fewestMoves = 0;
  private triesLeft = 0;

  constructor(kinds: readonly Kind[], before: Stowage, effort: Effort) {
    this.before = before;
    this.effort = effort;
    this.pair = new Pair(kinds, effort);
    this.ideals = kinds.map(() => ({ low: 0, high: 0, now: 0 }));
  }

  /** Neither back ends more overfull than it is. Says whether anything went back. */
  restore(first: Share, second: Share): boolean {
    const { pair } = this;
    const firstHad = this.before[first.back.index];
    const secondHad = this.before[second.back.index];
    if (!firstHad || !secondHad) return false;
    pair.pool(first, second);
    let moves = 0;
    for (let index = 0; index < pair.size; index++) {
      const lot = pair.lots[index];
      const ideal = this.ideals[index];
      if (!lot || !ideal) break;
      const { kind, forced, free } = lot;
      const keepingFirst = heldOf(firstHad, kind) - forced;
      const keepingSecond = heldOf(first, kind) + heldOf(second, kind) - heldOf(secondHad, kind) - forced;
      ideal.low = clamp(Math.min(keepingFirst, keepingSecond), 0, free);
      ideal.high = clamp(Math.max(keepingFirst, keepingSecond), 0, free);
      ideal.now = heldOf(first, kind) - forced;
      moves += Math.abs(ideal.now - clamp(ideal.now, ideal.low, ideal.high));
    }
    if (moves === 0) return false;
    this.most = Math.max(first.borne, roomAt(first.back, first.step));
    this.least = first.borne - Math.max(0, roomAt(second.back, second.step) - second.borne);
    this.fewestMoves = moves;
    this.triesLeft = TRIES + pair.size;
    this.splitFrom(0, pair.fixed, 0);
    this.effort.ticks += 6 * (TRIES + pair.size - this.triesLeft);
    if (this.fewestMoves === moves) return false;
    pair.split(first, second);
    return true;
  }

  private splitFrom(index: number, borne: Weight, moves: number): void {
    const lot = this.pair.lots[index];
    const ideal = this.ideals[index];
    if (index === this.pair.size || !lot || !ideal) {
      this.fewestMoves = moves;
      this.pair.keep();
      return;
    }
    const { load } = lot.kind;
    const most = Math.min(lot.free, Math.floor((this.most - borne) / load));
    const fewest = Math.max(0, Math.ceil((this.least - borne - lot.after) / load));
    const start = clamp(clamp(ideal.now, ideal.low, ideal.high), fewest, most);
    // Outward from the likeliest count, each way until it can only move more than the best split does.
    for (let way = 1; way >= -1; way -= 2) {
      for (let count = way > 0 ? start : start - 1; count >= fewest && count <= most; count += way) {
        const moved = moves + Math.abs(count - clamp(count, ideal.low, ideal.high));
        if (moved >= this.fewestMoves || this.triesLeft <= 0) break;
        this.triesLeft--;
        lot.tried = count;
        this.splitFrom(index + 1, borne + count * load, moved);
      }
    }
  }
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
