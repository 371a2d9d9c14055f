import type { D10 } from './stress-die.ts';

export const MOST_SEED = 2 ** 32 - 1;

export const freshSeed = (): number => Math.floor(Math.random() * (MOST_SEED + 1));

/** Mulberry32: the same seed gives the same fractions, from 0 up to 1. */
export function seededFractions(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Each roll has a name, and so dice of its own: typing over one roll changes no other. */
export function seededD10(seed: number, rollName: string): D10 {
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const letter of `${seed} ${rollName}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  const next = seededFractions(hash);
  return () => Math.floor(next() * 10);
}
