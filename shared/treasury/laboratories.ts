import { sum } from '../collections.ts';

/** What each use does to a laboratory's points. "None" is for a magus who keeps no laboratory. */
export const LAB_USES = { none: 0, light: 0.5, typical: 1, heavy: 1.5 } as const;

export interface Laboratory {
  name: string;
  upkeep: number;
  use: keyof typeof LAB_USES;
  /** It is besides the magi's own, and stands in for none of them. */
  spare: boolean;
}

const UP_TO_PLUS_ONE = [1, 2, 3, 5, 7, 10, 15];
const STANDARD = 10;

/** Source: Covenants. */
export function labPoints({ upkeep, use }: Pick<Laboratory, 'upkeep' | 'use'>): number {
  return (UP_TO_PLUS_ONE[Math.max(0, upkeep + 5)] ?? 5 * upkeep * (upkeep + 1)) * LAB_USES[use];
}

/** Ruling: each magus has one standard laboratory unless told otherwise. */
export const standardLabs = (listed: readonly Laboratory[], magi: number): number =>
  Math.max(0, magi - listed.filter(({ spare }) => !spare).length);

export const allLabPoints = (listed: readonly Laboratory[], magi: number): number =>
  sum(listed, labPoints) + STANDARD * standardLabs(listed, magi);
