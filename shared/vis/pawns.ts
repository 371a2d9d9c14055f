import type { ItemFacts } from '../items/item.ts';
import { type Art, artsIn } from '../magic/arts.ts';
import type { VisFacts } from '../magic/facts.ts';
import type { KnownTotal } from '../total.ts';
import { counted, formatNumber, listed } from '../words.ts';

export const UNKNOWN_ART = 'Art unknown';

/** "3 pawns of Vim". */
export const pawnsOf = (pawns: number, art: Art | null): string =>
  `${counted(pawns, 'pawn')} of ${art ?? 'vis'}`;

export const magnitudeOf = (level: number): number => Math.ceil(level / 5);

/** A ritual takes a pawn a magnitude, of its Technique or its Form or both. */
export function pawnsForRitual(level: number): KnownTotal {
  const value = magnitudeOf(level);
  return { value, working: `Level ${level} ÷ 5, rounded up, is magnitude ${value}, at a pawn a magnitude` };
}

/** A season's study takes a pawn for each 5 levels of the score or part of them, and at least one. */
export function pawnsForStudy(score: number): KnownTotal {
  const value = Math.max(1, Math.ceil(score / 5));
  return { value, working: `Score ${score} ÷ 5, rounded up and at least 1, is ${counted(value, 'pawn')}` };
}

/** A season's extraction from the aura, in Vim. */
export function pawnsExtracted(labTotal: number): KnownTotal {
  const value = Math.max(0, Math.ceil(labTotal / 10));
  return { value, working: `Creo Vim Lab Total ${labTotal} ÷ 10, rounded up, is ${counted(value, 'pawn')}` };
}

/** So many pawns of one Art, or of none that is known. */
export interface VisAmount {
  art: Art | null;
  pawns: number;
}

/** "2 pawns of Rego and 1 of Vim". */
export const describeVis = (amounts: readonly VisAmount[]): string =>
  listed(
    amounts.map(({ art, pawns }, index) =>
      index === 0 ? pawnsOf(pawns, art) : `${formatNumber(pawns)} of ${art ?? 'vis'}`,
    ),
  );

/** Vis that was entered by a bare name has the one Art that its name gives, if any. */
export function visOf({ vis, name }: Pick<ItemFacts, 'vis' | 'name'>): VisFacts {
  if (vis) return vis;
  const [art = null, another] = artsIn(name);
  return { art: another ? null : art, form: '' };
}

/** Whose vis it is: the covenant's, the covenant's in reserve, or that of the character or outsider with this id. */
export type Purse = 'covenant' | 'reserve' | number;
