import { abilityTerms, findAbility } from '../characters/abilities.ts';
import type { Character } from '../characters/character.ts';
import { sum } from '../collections.ts';
import { hasVirtue, type Wound, type WoundLevel } from '../health/health.ts';
import { isHelpless } from '../health/penalties.ts';
import { ifAny, type Term } from '../total.ts';

/** Ruling: a season is 13 weeks, and a month 30 days. */
export const DAYS_IN_SEASON = 91;

/** Source: Core. An Incapacitating wound is rolled twice a day, and what does not hold kills. */
export const RECOVERY: Record<WoundLevel, { days: number; holds: number; improves: number }> = {
  light: { days: 7, holds: 4, improves: 10 },
  medium: { days: 30, holds: 6, improves: 12 },
  heavy: { days: DAYS_IN_SEASON, holds: 9, improves: 15 },
  incapacitating: { days: 1, holds: 1, improves: 9 },
};

export function recoveryResult(level: WoundLevel, total: number): 'improves' | 'holds' | 'worsens' {
  const { holds, improves } = RECOVERY[level];
  return total >= improves ? 'improves' : total >= holds ? 'holds' : 'worsens';
}

/** Source: Core. What holding adds to that wound's later rolls. */
export const holdingBonus = (level: WoundLevel): number => (level === 'incapacitating' ? -1 : 3);

export const daysToNextRoll = ({ level, days = 0 }: Wound): number =>
  Math.max(1, RECOVERY[level].days - days);

/** Who tends a patient, as a term for each Ability, and what magic adds. */
export interface Care {
  Chirurgy?: Term;
  Medicine?: Term;
  magic?: number;
}

type Medic = Pick<Character, 'id' | 'name' | 'abilities' | 'virtues' | 'wounds' | 'fatigue'>;

/** A specialty counts when it names the work. */
const WORK = {
  Chirurgy: 'binding or treating wounds, recovery',
  Medicine: 'physician treating recovery',
};

/** The best of those at hand for each patient. Rulings: nobody tends themselves, and the helpless tend nobody. */
export function careAmong(atHand: readonly Medic[]): (patientId: number) => Care {
  const ranked = (name: keyof typeof WORK): { id: number; term: Term & { value: number } }[] =>
    atHand
      .flatMap((medic) => {
        const ability = findAbility(medic, name);
        if (!ability || isHelpless(medic)) return [];
        const value = sum(abilityTerms(ability, WORK[name]), (term) => term.value ?? 0);
        return { id: medic.id, term: { name: `${medic.name}'s ${name}`, value } };
      })
      .sort((a, b) => b.term.value - a.term.value);
  const [chirurgeons, physicians] = [ranked('Chirurgy'), ranked('Medicine')];
  return (patientId) => ({
    Chirurgy: chirurgeons.find(({ id }) => id !== patientId)?.term,
    Medicine: physicians.find(({ id }) => id !== patientId)?.term,
  });
}

/** Ruling: a Stamina that was never entered counts 0, so that the roll can be made. */
export const staminaTerm = ({ stamina }: Pick<Character, 'stamina'>): Term => ({
  name: stamina === null ? 'Stamina (not entered)' : 'Stamina',
  value: stamina ?? 0,
});

/** A term for whichever of two opposite Virtues and Flaws a character has. */
const virtueTerms = (character: Pick<Character, 'virtues'>, virtue: string, flaw: string): Term[] => [
  ...ifAny(virtue, hasVirtue(character, virtue) ? 3 : 0),
  ...ifAny(flaw, hasVirtue(character, flaw) ? -3 : 0),
];

export const fatigueVirtueTerms = (character: Pick<Character, 'virtues'>): Term[] =>
  virtueTerms(character, 'Long-Winded', 'Obese');

/** Source: Core. Wounds and fatigue do not come off it. */
export function recoveryTerms(
  patient: Pick<Character, 'stamina' | 'virtues'>,
  wound: Wound,
  care: Care,
): Term[] {
  const medic = care[wound.cause ? 'Medicine' : 'Chirurgy'];
  return [
    staminaTerm(patient),
    ...(medic ? [medic] : []),
    ...ifAny('magic', care.magic ?? 0),
    ...virtueTerms(patient, 'Rapid Convalescence', 'Fragile Constitution'),
    ...ifAny('earlier rolls', wound.bonus ?? 0),
  ];
}
