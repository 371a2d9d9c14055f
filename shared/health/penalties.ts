import { sum } from '../collections.ts';
import { ifAny, type Term } from '../total.ts';
import { signed } from '../words.ts';
import { fatigueLevel, levelsLost, UNCONSCIOUS } from './fatigue.ts';
import { hasVirtue, type Sufferer } from './health.ts';
import { describeWounds, PENALTY_OF_WOUND } from './wounds.ts';

/** Source: Core. Ruling: Low Tolerance deepens a penalty, and makes none where there was none. */
const asEndured = (sufferer: Sufferer, penalty: number): number =>
  penalty === 0
    ? 0
    : penalty +
      Number(hasVirtue(sufferer, 'Enduring Constitution')) -
      Number(hasVirtue(sufferer, 'Low Tolerance'));

/** Zero or less. */
export const woundPenalty = (sufferer: Sufferer): number =>
  asEndured(
    sufferer,
    sum(sufferer.wounds ?? [], ({ level }) => PENALTY_OF_WOUND[level]),
  );

/** Zero or less. */
export const fatiguePenalty = (sufferer: Sufferer): number =>
  asEndured(sufferer, fatigueLevel(sufferer.fatigue).penalty);

/** Source: Core. For Init, Attack, Defense and every roll; never for Damage, Soak or Recovery. */
export const healthTerms = (sufferer: Sufferer): Term[] => [
  ...ifAny('Wounds', woundPenalty(sufferer)),
  ...ifAny(fatigueLevel(sufferer.fatigue).name, fatiguePenalty(sufferer)),
];

export const isIncapacitated = ({ wounds = [] }: Pick<Sufferer, 'wounds'>): boolean =>
  wounds.some(({ level }) => level === 'incapacitating');

export const isDying = ({ wounds = [] }: Pick<Sufferer, 'wounds'>): boolean =>
  wounds.some(({ mortal }) => mortal);

/** Incapacitated or unconscious: such a one rolls nothing. */
export const isHelpless = (sufferer: Sufferer): boolean =>
  isIncapacitated(sufferer) || levelsLost(sufferer.fatigue) === UNCONSCIOUS;

/** "Heavy, 2 Light; Weary"; nothing for the well. */
export const describeHealth = ({ wounds = [], fatigue }: Pick<Sufferer, 'wounds' | 'fatigue'>): string =>
  [describeWounds(wounds), levelsLost(fatigue) > 0 && fatigueLevel(fatigue).name].filter(Boolean).join('; ');

/** "Heavy, 2 Light wounds; Weary (−8)", for where nothing else says what the words are about. */
export function describeHarm(sufferer: Sufferer): string {
  const { wounds = [], fatigue } = sufferer;
  const penalty = woundPenalty(sufferer) + fatiguePenalty(sufferer);
  const harms = [
    isDying(sufferer) && 'At death’s door',
    wounds.length > 0 && `${describeWounds(wounds)} ${wounds.length > 1 ? 'wounds' : 'wound'}`,
    levelsLost(fatigue) > 0 && fatigueLevel(fatigue).name,
  ].filter(Boolean);
  return harms.join('; ') + (penalty < 0 && !isHelpless(sufferer) ? ` (${signed(penalty)})` : '');
}

/** What someone can do: all as usual, half, or nothing. */
export type Fitness = 'fit' | 'halved' | 'unfit';

const fitnessAt = (penalty: number): Fitness => (penalty <= -6 ? 'unfit' : penalty <= -3 ? 'halved' : 'fit');

/** Source: Core. The halved go at half pace, and the unfit are carried. Ruling: fatigue counts with wounds. */
export const fitnessToTravel = (sufferer: Sufferer): Fitness =>
  isHelpless(sufferer) ? 'unfit' : fitnessAt(woundPenalty(sufferer) + fatiguePenalty(sufferer));

/** Source: Core. The halved do no laboratory or craft work, and their study is halved; the unfit do no work. */
export const fitnessToWork = (sufferer: Sufferer): Fitness =>
  isIncapacitated(sufferer) ? 'unfit' : fitnessAt(woundPenalty(sufferer));
