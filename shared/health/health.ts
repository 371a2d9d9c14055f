import type { GameDate } from '../covenant/calendar.ts';
import { fold } from '../words.ts';

export const WOUND_LEVELS = ['light', 'medium', 'heavy', 'incapacitating'] as const;
export type WoundLevel = (typeof WOUND_LEVELS)[number];

export interface Wound {
  level: WoundLevel;
  /** Days since it was taken, changed or last rolled for. */
  days?: number;
  /** The days of one season that it has already spent on the road. */
  onRoad?: { date: GameDate; days: number };
  /** What its earlier Recovery rolls add to the next. */
  bonus?: number;
  /** Hunger or thirst, or poison or disease: Medicine treats these, and Chirurgy the rest. */
  cause?: 'deprivation' | 'sickness';
  /** A roll has killed its bearer, and waits for the storyguide's word. */
  mortal?: boolean;
}

/** Levels lost. */
export interface Fatigue {
  short: number;
  long: number;
  /** Those of the long-term levels that stay until the hunger or thirst ends. */
  deprived?: number;
}

/** It belongs to the character, and so comes home from a trip. */
export interface Health {
  wounds: Wound[];
  fatigue: Fatigue;
  /** Days in a row without food. */
  hungryDays: number;
}

export const HEALTHY: Health = { wounds: [], fatigue: { short: 0, long: 0 }, hungryDays: 0 };

/** The most wounds that one character may have. */
export const MOST_WOUNDS = 100;

/** All that a penalty follows from. Someone imagined for a trial has no health, and is taken to be well. */
export interface Sufferer extends Partial<Pick<Health, 'wounds' | 'fatigue'>> {
  virtues: readonly string[];
}

/** Sheets add to a name, as in "Obese (Minor)". */
export const hasVirtue = ({ virtues }: Pick<Sufferer, 'virtues'>, name: string): boolean =>
  virtues.some((virtue) => fold(virtue).replace(/\W/g, '').startsWith(fold(name).replace(/\W/g, '')));
