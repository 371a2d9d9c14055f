/** Source: Core. A magnitude is 1 level up to level 5, and 5 levels beyond. */
export function withMagnitudes(level: number, magnitudes: number): number {
  const steps = (level <= 5 ? level : 4 + level / 5) + magnitudes;
  return Math.round(steps <= 5 ? steps : (steps - 4) * 5);
}

/** Source: Core. */
export const LOWEST_RITUAL = 20;
