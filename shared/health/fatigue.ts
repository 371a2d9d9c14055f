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
