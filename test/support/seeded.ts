import { seededFractions } from '#shared/dice/roller.ts';

/** The same seed gives the same saga. */
export function seeded(seed) {
  const next = seededFractions(seed);
  const upTo = (most) => Math.floor(next() * (most + 1));
  return {
    upTo,
    chance: (odds) => next() < odds,
    pick: (things) => things[upTo(things.length - 1)],
    some: (things, odds) => things.filter(() => next() < odds),
  };
}
