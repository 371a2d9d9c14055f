import type { Role } from '../characters/character.ts';
import { SEASONS } from '../covenant/calendar.ts';
import { ifAny, type Term } from '../total.ts';

/** Source: Core. */
export const AGING_BEGINS = 35;

/** Source: Core. `covenantSeason` is the covenant's own season of life, as a place in `SEASONS`. */
export const livingConditions = (role: Role, covenantSeason: number): number =>
  Number(role === 'magus') + Number(['Summer', 'Autumn'].includes(SEASONS[covenantSeason] ?? ''));

/** Source: Core. They go with a stress die that cannot botch. */
export const agingTerms = (age: number, conditions: number, longevityRitual: number): Term[] => [
  { name: `Age ${age}`, value: Math.ceil(age / 10) },
  ...ifAny('Living Conditions', -conditions),
  ...ifAny('Longevity Ritual', -longevityRitual),
];

const POINTS_IN: Record<number, string> = {
  14: 'Quickness',
  15: 'Stamina',
  16: 'Perception',
  17: 'Presence',
  18: 'Strength and one in Stamina',
  19: 'Dexterity and one in Quickness',
  20: 'Communication and one in Presence',
  21: 'Intelligence and one in Perception',
};

/** Source: Core. */
export function agingResult(total: number): string {
  if (total < 10) return 'no Aging Points';
  if (total === 13 || total >= 22) return 'Aging Points up to the next Decrepitude, and a Crisis';
  return `an Aging Point in ${POINTS_IN[total] ?? 'any Characteristic'}`;
}
