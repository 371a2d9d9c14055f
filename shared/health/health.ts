export const WOUND_LEVELS = ['light', 'medium', 'heavy', 'incapacitating'] as const;

export interface Wound {
  level: (typeof WOUND_LEVELS)[number];
}

/** It belongs to the character, and so comes home from a trip. */
export interface Health {
  wounds: Wound[];
  /** Levels lost. */
  fatigue: { short: number; long: number };
  /** Days in a row without food. */
  hungryDays: number;
}

export const HEALTHY: Health = { wounds: [], fatigue: { short: 0, long: 0 }, hungryDays: 0 };
