import { ONE_LOAD, type Weight } from './weight.ts';

/** What the Load rules need to know of a person or a beast. */
export interface Bearer {
  strength: number;
  fourFooted: boolean;
  greatBearer: boolean;
}

/** The Load at which a Burden begins. Source: Core, and the expanded table in Grogs; the series has no end. */
export const loadForBurden = (burden: number): Weight =>
  burden <= 0 ? 0 : ((burden * (burden + 1)) / 2) * ONE_LOAD;

/** Ruling: between two rows take the lower, as the destrier's Load 38 is Burden 8. */
export function burdenForLoad(load: Weight): number {
  const wholeLoad = Math.floor(load / ONE_LOAD);
  return Math.floor((Math.sqrt(8 * wholeLoad + 1) - 1) / 2);
}

/** Source: Grogs. Ruling: a beast's half again rounds down, and leaves a negative score alone. */
export const effectiveStrength = ({ strength, fourFooted }: Bearer): number =>
  fourFooted && strength > 0 ? Math.floor(strength * 1.5) : strength;

/** Source: Core. Negative Strength adds nothing to Encumbrance. */
export const burdenBorneFreely = (bearer: Bearer): number => Math.max(0, effectiveStrength(bearer));

/** Source: True Lineages. Great Bearer halves Burden, rounding down, before Encumbrance. */
export function burdenOf(bearer: Bearer, load: Weight): number {
  const burden = burdenForLoad(load);
  return bearer.greatBearer ? Math.floor(burden / 2) : burden;
}

export const encumbranceOf = (bearer: Bearer, load: Weight): number =>
  Math.max(0, burdenOf(bearer, load) - burdenBorneFreely(bearer));

/** The Load at which this bearer's Burden begins. */
export const loadForBurdenOf = (bearer: Bearer, burden: number): Weight =>
  loadForBurden(bearer.greatBearer ? burden * 2 : burden);

/** The heaviest Load that leaves this bearer at no more than the given Encumbrance. */
export const mostLoadAt = (bearer: Bearer, encumbrance: number): Weight =>
  loadForBurdenOf(bearer, burdenBorneFreely(bearer) + encumbrance + 1) - 1;

/** The rows of the table, from Burden 1 up to this Load. */
export const burdenRows = (most: Weight): { burden: number; load: Weight }[] =>
  Array.from({ length: burdenForLoad(most) }, (_, row) => ({
    burden: row + 1,
    load: loadForBurden(row + 1),
  }));
