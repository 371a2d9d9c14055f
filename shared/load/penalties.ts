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
