import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { heldOf, type Share, shift, spareOf } from './stowage.ts';
import { capOn, type Kind } from './task.ts';

/** The things of one kind that a back may choose from. */
interface Offer {
  kind: Kind;
  most: number;
  /** How many it takes in the choice being tried, and in the best so far. */
  tried: number;
  taken: number;
}

/** Chooses what one back carries for the most worth, from what it has and what is on the heap. */
export class Knapsack {
  private readonly kinds: readonly Kind[];
  private readonly margin: number;
  private readonly tries: number;
  private readonly effort: Effort;
  /** Only the first `size` are in use. */
  private readonly offers: Offer[];
  private size = 0;
  /** A choice counts when it is worth this much. */
  private wanted = 0;
  private triesLeft = 0;

  /** The kinds come dearest first. Gains of less than `margin` are not looked for. */
  constructor(kinds: readonly Kind[], margin: number, tries: number, effort: Effort) {
    this.kinds = kinds;
    this.tries = Math.ceil(tries);
    this.margin = margin;
    this.effort = effort;
    this.offers = kinds.map((kind) => ({ kind, most: 0, tried: 0, taken: 0 }));
  }

  /** Makes the best choice it finds and returns the worth gained; null, with nothing moved, if none gains `least`. */
  refill(share: Share, heap: Share, least: number): number | null {
    let room = spareOf(share);
    let had = 0;
    this.size = 0;
    for (const kind of this.kinds) {
      const held = heldOf(share, kind);
      const there = held + heldOf(heap, kind);
      const most = there && Math.min(there, capOn(kind, share.back));
      const offer = this.offers[this.size];
      if ((most === 0 && held === 0) || !offer) continue;
      room += held * kind.load;
      had += held * kind.worth;
      offer.kind = kind;
      offer.most = most;
      offer.taken = -1;
      this.size++;
    }
    this.wanted = had + least;
    this.triesLeft = this.tries + this.size;
    this.chooseFrom(0, room, 0);
    this.effort.ticks += 2 * this.kinds.length + 10 * (this.tries + this.size - this.triesLeft);

    let gained = 0;
    for (let index = 0; index < this.size; index++) {
      const offer = this.offers[index];
      if (!offer || offer.taken < 0) return null;
      const more = offer.taken - heldOf(share, offer.kind);
      shift(heap, share, offer.kind, more);
      gained += more * offer.kind.worth;
    }
    return gained;
  }

  private chooseFrom(first: number, room: Weight, worth: number): void {
    for (let index = first; index < this.size; index++) {
      const offer = this.offers[index];
      if (!offer || offer.kind.load > room) continue;
      const { load } = offer.kind;
      for (let count = Math.min(offer.most, Math.floor(room / load)); count >= 0; count--) {
        const spare = room - count * load;
        const gained = worth + count * offer.kind.worth;
        // With fewer of the dearest, the bound can only fall.
        if (--this.triesLeft < 0 || gained + this.mostWorth(index + 1, spare, room) < this.wanted) return;
        if (count === 0) break;
        offer.tried = count;
        this.chooseFrom(index + 1, spare, gained);
        offer.tried = 0;
      }
    }
    if (worth < this.wanted) return;
    this.wanted = worth + this.margin;
    for (let index = 0; index < this.size; index++) {
      const offer = this.offers[index];
      if (offer) offer.taken = offer.tried;
    }
  }

  /** What the offers from `first` on, up to the heaviest given, would bring if the last could be cut to fit. */
  private mostWorth(first: number, room: Weight, heaviest: Weight): number {
    let worth = 0;
    let spare = room;
    for (let index = first; index < this.size; index++) {
      const offer = this.offers[index];
      if (!offer || offer.kind.load > heaviest) continue;
      const { kind, most } = offer;
      if (most * kind.load >= spare) return worth + (spare * kind.worth) / kind.load;
      worth += most * kind.worth;
      spare -= most * kind.load;
    }
    return worth;
  }
}
