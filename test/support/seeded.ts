/** Mulberry32: the same seed gives the same saga. */
export function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const upTo = (most) => Math.floor(next() * (most + 1));
  return {
    upTo,
    chance: (odds) => next() < odds,
    pick: (things) => things[upTo(things.length - 1)],
    some: (things, odds) => things.filter(() => next() < odds),
  };
}
