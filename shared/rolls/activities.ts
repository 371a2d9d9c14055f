import type { Characteristic } from '../characters/characteristics.ts';
import { type Activity, PENALTY_BY_ACTIVITY } from '../load/penalties.ts';
import { fold } from '../words.ts';

type Row = [activity: Activity, characteristic: Characteristic, ability: string, verb: string];

/** Ruling: the scores that each is rolled on, unless the storyguide names others. */
const ROWS: Row[] = [
  ['Climbing', 'dexterity', 'Athletics', 'climb'],
  ['Swimming', 'strength', 'Swim', 'swim'],
  ['Balancing', 'dexterity', 'Athletics', 'balance'],
  ['Running', 'quickness', 'Athletics', 'run'],
  ['Jumping', 'strength', 'Athletics', 'jump'],
  ['Hiding', 'dexterity', 'Stealth', 'hide'],
  ['Moving silently', 'dexterity', 'Stealth', 'sneak'],
  ['Spell casting', 'stamina', '', 'cast'],
  ['Fatigue rolls', 'stamina', '', 'fatigue'],
];

export interface ActivityRoll {
  characteristic: Characteristic;
  /** Empty for a Characteristic alone. */
  ability: string;
  /** What is being done, which brings in specialties and gear: "climbing". */
  task: string;
  less: (typeof PENALTY_BY_ACTIVITY)[Activity] | null;
}

export const ACTIVITY_ROLLS: ActivityRoll[] = ROWS.map(([activity, characteristic, ability]) => ({
  characteristic,
  ability,
  task: activity.toLowerCase(),
  less: PENALTY_BY_ACTIVITY[activity],
}));

export const isFatigueRoll = ({ task }: Pick<ActivityRoll, 'task'>): boolean =>
  activityCalled(task) === activityCalled('fatigue');

/** "climb" or "Climbing". */
export const activityCalled = (typed: string): ActivityRoll | undefined =>
  ACTIVITY_ROLLS[ROWS.findIndex(([activity, , , verb]) => [fold(activity), verb].includes(fold(typed)))];
