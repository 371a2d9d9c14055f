import type { KnownTotal } from '../total.ts';
import { signed } from '../words.ts';
import type { Figures } from './figures.ts';

/** Source: Core and Grogs. Which figure comes off each activity. */
export const PENALTY_BY_ACTIVITY = {
  Initiative: 'Encumbrance',
  'Spell casting': 'Encumbrance',
  'Fatigue rolls': 'Encumbrance',
  Running: 'Encumbrance',
  Jumping: 'Encumbrance',
  Hiding: 'Encumbrance',
  'Moving silently': 'Encumbrance',
  Climbing: 'Burden',
  Swimming: 'Burden',
  Balancing: 'Burden',
} as const;
export type Activity = keyof typeof PENALTY_BY_ACTIVITY;

export const ACTIVITIES = Object.keys(PENALTY_BY_ACTIVITY) as Activity[];

/** What is added to the roll: zero or less. */
export function penaltyFor(activity: Activity, figures: Pick<Figures, 'burden' | 'encumbrance'>): KnownTotal {
  const figure = PENALTY_BY_ACTIVITY[activity];
  const points = figure === 'Burden' ? figures.burden : figures.encumbrance;
  // Subtracting, since negating no points would give −0.
  const value = 0 - points;
  return { value, working: `${activity}, less ${figure} ${points} = ${signed(value)}` };
}
