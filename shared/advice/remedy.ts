import type { Character } from '../characters/character.ts';
import type { Draft } from '../expedition/draft.ts';
import type { Item } from '../items/item.ts';
import type { Seat } from '../road/seats.ts';

export type Remedy =
  | { kind: 'join'; characterId: number; leavesArms: boolean }
  | { kind: 'seat'; seats: Seat[] }
  | { kind: 'leave'; characterIds: number[] }
  | { kind: 'load-magus'; characterId: number }
  | { kind: 'less-food'; foodDays: number }
  | { kind: 'swap-armor'; characterId: number; fromItemId: number; toItemId: number }
  | { kind: 'buy-mules'; count: number }
  | { kind: 'add-gear'; itemId: number };

/** Something worth trying. */
export interface Idea {
  remedy: Remedy;
  /** What to do: "Take Bramble". */
  action: string;
  /** What it is good for, where that is not an easier march. */
  purpose?: string;
  /** What it changes beyond this trip. */
  lasting?: string;
}

/** An idea, with the draft that its command leaves. */
export interface Trial extends Idea {
  draft: Draft;
}

export interface Advice extends Pick<Idea, 'remedy' | 'action'> {
  /** What it brings about, as found by planning again. */
  effect: string;
}

/** What the covenant has at home that might help. */
export interface AtHome {
  characters: Character[];
  /** Armor, and gear that gives a bonus. */
  items: Item[];
}
