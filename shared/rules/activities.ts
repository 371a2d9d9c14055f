import type { Figures } from './figures.ts';
import type { Total } from './total.ts';

/** Source: Core and Grogs. Which figure comes off the roll for each activity. */
export const ACTIVITIES = {
  climbing: 'burden',
  swimming: 'burden',
  balancing: 'burden',
  running: 'encumbrance',
  jumping: 'encumbrance',
  hiding: 'encumbrance',
  'moving silently': 'encumbrance',
  'Fatigue rolls': 'encumbrance',
  Initiative: 'encumbrance',
  'spell casting': 'encumbrance',
} as const;
export type Activity = keyof typeof ACTIVITIES;

export function penaltyFor(activity: Activity, figures: Figures): Total & { value: number } {
  const figure = ACTIVITIES[activity];
  const steps = figure === 'burden' ? figures.working.slice(0, 2) : figures.working;
  return {
    value: 0 - figures[figure],
    working: `${steps.join(', ')}; ${activity} takes off ${figure === 'burden' ? 'Burden' : 'Encumbrance'}`,
  };
}
