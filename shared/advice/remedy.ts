import type { Traveller } from '../expedition/party.ts';
import type { Item } from '../items/item.ts';

export type Remedy =
  | { kind: 'join'; characterId: number; leavesArms: boolean }
  | { kind: 'less-food'; foodDays: number }
  | { kind: 'swap-armor'; characterId: number; fromItemId: number; toItemId: number }
  | { kind: 'buy-mules'; count: number }
  | { kind: 'add-gear'; itemId: number };

export interface Advice {
  remedy: Remedy;
  /** What to do: "Take Bramble". */
  action: string;
  /** What it brings about, as found by planning again. */
  effect: string;
}

/** What the covenant has at home that might help. */
export interface AtHome {
  travellers: Traveller[];
  /** Armor, and gear that gives a bonus. */
  items: Item[];
}
