import type { Fatigue } from './health.ts';

/** Source: Core. The unconscious roll nothing, and keep the figure of the dazed. */
export const FATIGUE_LEVELS = [
  { name: 'Fresh', penalty: 0 },
  { name: 'Winded', penalty: 0 },
  { name: 'Weary', penalty: -1 },
  { name: 'Tired', penalty: -3 },
  { name: 'Dazed', penalty: -5 },
  { name: 'Unconscious', penalty: -5 },
] as const;

export const UNCONSCIOUS = FATIGUE_LEVELS.length - 1;

export const levelsLost = (fatigue?: Fatigue): number =>
  fatigue ? Math.min(UNCONSCIOUS, fatigue.short + fatigue.long) : 0;

export const fatigueLevel = (fatigue?: Fatigue): (typeof FATIGUE_LEVELS)[number] =>
  FATIGUE_LEVELS[levelsLost(fatigue)] ?? FATIGUE_LEVELS[0];

export const FRESH: Fatigue = { short: 0, long: 0 };

/** Nobody loses more than there is. */
export const tired = (fatigue: Fatigue, term: 'short' | 'long', levels = 1): Fatigue => ({
  ...fatigue,
  [term]: fatigue[term] + Math.min(levels, UNCONSCIOUS - levelsLost(fatigue)),
});

export const RESTS = ['level', 'hour', 'night'] as const;
export type Rest = (typeof RESTS)[number];

/**
 * Source: Core. An hour brings back the short-term levels, and a night one long-term level besides, but none of those
 * lost to a lack that goes on. One level, of whatever kind, is the storyguide's to give.
 */
export function rested(fatigue: Fatigue, rest: Rest, lacking: boolean): Fatigue {
  const deprived = lacking ? (fatigue.deprived ?? 0) : 0;
  const short = rest === 'level' ? Math.max(0, fatigue.short - 1) : 0;
  const regains = rest === 'level' ? fatigue.short === 0 : rest === 'night' && fatigue.long > deprived;
  const long = Math.max(0, fatigue.long - Number(regains));
  return { short, long, ...(Math.min(deprived, long) > 0 && { deprived: Math.min(deprived, long) }) };
}

/** Source: Core. */
export const FATIGUE_EASE_FACTOR = 6;
