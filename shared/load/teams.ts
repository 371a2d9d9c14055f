import { mergeQuantities, sum } from '../collections.ts';
import type { KnownTotal } from '../total.ts';
import { formatNumber, signed } from '../words.ts';
import { type Bearer, effectiveStrength } from './encumbrance.ts';
import { type Effort, limitOf } from './limits.ts';
import { formatPounds, type Weight } from './weight.ts';

/** What aids each effort. Nothing helps to carry. */
export const AIDS: Record<Effort, string | null> = { carry: null, lift: 'pulley', drag: 'lever' };

export interface Hand extends Bearer {
  /** The Load already on their back, which comes off what they can carry. */
  borne?: Weight;
}

export interface Attempt {
  bearers: readonly Hand[];
  effort: Effort;
  weight: Weight;
  /** Pulleys or levers to hand; each serves one person. */
  aids: number;
}

export interface TeamResult {
  /** The value is the Weight that the team can manage. */
  limit: KnownTotal;
  enough: boolean;
  /** Zero when it is enough. */
  shortBy: Weight;
}

export const spareOf = (hand: Hand): Weight => Math.max(0, limitOf(hand, 'carry') - (hand.borne ?? 0));

/** Bearers of one Strength. */
interface Gang {
  bearer: Bearer;
  quantity: number;
}

/** Source: Grogs. A team adds weights, never Strengths. Ruling: aids go to the strongest, who gain most; a beast can use none. */
function teamLimit({ bearers, effort, aids }: Attempt, helpers: Gang[] = []): KnownTotal {
  const everyone = [...bearers.map((bearer) => ({ bearer, quantity: 1 })), ...helpers];
  const gangs = mergeQuantities(
    everyone,
    ({ bearer }) => `${effectiveStrength(bearer)} ${bearer.fourFooted}`,
  );
  gangs.sort((a, b) => effectiveStrength(b.bearer) - effectiveStrength(a.bearer));

  let aidsLeft = AIDS[effort] ? aids : 0;
  const shares = gangs.flatMap(({ bearer, quantity }) => {
    const aided = bearer.fourFooted ? 0 : Math.min(quantity, aidsLeft);
    aidsLeft -= aided;
    const who = `Strength ${signed(effectiveStrength(bearer))}`;
    return [
      { count: aided, each: limitOf(bearer, effort, true), who: `${who} with a ${AIDS[effort]}` },
      { count: quantity - aided, each: limitOf(bearer, effort), who },
    ].filter(({ count }) => count > 0);
  });
  const borne = effort === 'carry' ? sum(bearers, (hand) => limitOf(hand, effort) - spareOf(hand)) : 0;
  const value = sum(shares, ({ count, each }) => count * each) - borne;
  const addends = shares.map(
    ({ count, each, who }) => `${formatNumber(count)} × ${formatPounds(each)} (${who})`,
  );
  const less = borne > 0 ? ` − ${formatPounds(borne)} already borne` : '';
  return { value, working: `${addends.join(' + ') || 'nobody'}${less} = ${formatPounds(value)}` };
}

export function outcomeOf(attempt: Attempt): TeamResult {
  const limit = teamLimit(attempt);
  return { limit, enough: limit.value >= attempt.weight, shortBy: Math.max(0, attempt.weight - limit.value) };
}

/** The fewest more like this helper that it takes, sharing the same aids. Null when no number of them would do. */
export function helpersNeeded(attempt: Attempt, helper: Bearer): KnownTotal | null {
  const limitWith = (quantity: number): KnownTotal => teamLimit(attempt, [{ bearer: helper, quantity }]);
  const alone = limitOf(helper, attempt.effort);
  // Helpers who can shift nothing unaided are of use only while the aids last.
  let enough = alone > 0 ? Math.ceil(attempt.weight / alone) : attempt.aids;
  if (limitWith(enough).value < attempt.weight) return null;
  for (let step = 2 ** Math.ceil(Math.log2(enough + 1)); step >= 1; step /= 2) {
    if (step <= enough && limitWith(enough - step).value >= attempt.weight) enough -= step;
  }
  return {
    value: enough,
    working: `${limitWith(enough).working}, enough for ${formatPounds(attempt.weight)}`,
  };
}

/** The fewest pulleys or levers with which these alone could; null if one each is not enough. */
export const aidsNeeded = (attempt: Attempt): number | null =>
  [...Array(attempt.bearers.length + 1).keys()].find((aids) => outcomeOf({ ...attempt, aids }).enough) ??
  null;
