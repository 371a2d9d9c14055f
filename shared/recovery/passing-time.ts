import type { GameDate } from '../covenant/calendar.ts';
import { levelsLost, rested, tired } from '../health/fatigue.ts';
import type { Health, Wound } from '../health/health.ts';
import { fitnessToTravel, isDying, isHelpless } from '../health/penalties.ts';
import type { Patient } from './patient.ts';
import { DAYS_IN_SEASON } from './recovery.ts';

export const GOINGS = ['march', 'hurry', 'camp'] as const;
/** How a party spends its days. */
export type Going = (typeof GOINGS)[number];

export interface RoadDays {
  /** The season, and the number of the first of these days. */
  date: GameDate;
  firstDay: number;
  days: number;
  hurries: boolean;
  /** Goes at the full pace, whatever the wounds allow. */
  keepsUp: boolean;
  /** Days in a row without each: before the first day, and then at the end of each day. */
  hunger: readonly number[];
  thirst: readonly number[];
}

/** How someone sets out on one of those days, the first being 1. */
export interface Morning extends Pick<Health, 'wounds' | 'fatigue'> {
  day: number;
}

const daysOnRoad = ({ onRoad }: Wound, date: GameDate): number => (onRoad?.date === date ? onRoad.days : 0);

/**
 * Ruling: a day that passes is a night's sleep and then the day, so those who hurry end it a level down.
 * Gives the mornings on which the patient's fitness to travel has changed.
 */
export function passRoadDays(patient: Patient, road: RoadDays): Morning[] {
  const { date, firstDay, days, hurries, keepsUp, hunger, thirst } = road;
  const lacksOn = (day: number): boolean => Boolean(hunger[day] || thirst[day]);
  const mornings: Morning[] = [];
  let fitness = fitnessToTravel(patient);
  for (let day = 1; day <= days; day++) {
    const well = patient.wounds.length === 0 && levelsLost(patient.fatigue) === 0 && fitness === 'fit';
    if (well && !hurries && !lacksOn(day)) continue;
    patient.when = `day ${firstDay + day - 1}`;
    patient.fatigue = rested(patient.fatigue, 'night', lacksOn(day - 1));
    if (fitnessToTravel(patient) !== fitness) {
      fitness = fitnessToTravel(patient);
      mornings.push({ day, fatigue: patient.fatigue, wounds: patient.wounds.map((wound) => ({ ...wound })) });
    }
    if (isDying(patient)) break;
    if (!isHelpless(patient)) {
      if ((hurries || keepsUp) && fitness !== 'fit') patient.rollStrain();
      if (hurries) patient.fatigue = tired(patient.fatigue, 'long');
    }
    // Ruling: a wound from hunger or thirst does not mend while the lack goes on.
    patient.mend(patient.wounds.filter(({ cause }) => cause !== 'deprivation' || !lacksOn(day)));
    for (const wound of patient.wounds) wound.onRoad = { date, days: daysOnRoad(wound, date) + 1 };
    patient.goWithout('Thirst', thirst[day] ?? 0);
    patient.goWithout('Hunger', hunger[day] ?? 0);
  }
  return mornings;
}

/** Ruling: closing a season gives each wound its 13 weeks, less the days of it that were counted on the road. */
export function passSeason(patient: Patient, date: GameDate): void {
  for (let day = 1; day <= DAYS_IN_SEASON && !isDying(patient); day++) {
    patient.when = `day ${day}`;
    patient.mend(patient.wounds.filter((wound) => day > daysOnRoad(wound, date)));
  }
}
