import type { GameDate } from '../covenant/calendar.ts';
import { levelsLost, rested, tired } from './fatigue.ts';
import type { Wound } from './health.ts';
import type { Patient } from './patient.ts';
import { fitnessToTravel, isDying, isHelpless } from './penalties.ts';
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
  hunger: ArrayLike<number>;
  thirst: ArrayLike<number>;
}

const daysOnRoad = ({ onRoad }: Wound, date: GameDate): number => (onRoad?.date === date ? onRoad.days : 0);

/** Ruling: a day that passes is a night's sleep and then the day, so those who hurry end it a level down. */
export function passRoadDays(patient: Patient, road: RoadDays): void {
  const { date, firstDay, days, hurries, keepsUp, hunger, thirst } = road;
  const lacksOn = (day: number): boolean => Boolean(hunger[day] || thirst[day]);
  for (let day = 1; day <= days && !isDying(patient); day++) {
    const well = patient.wounds.length === 0 && levelsLost(patient.fatigue) === 0;
    if (well && !hurries && !lacksOn(day)) continue;
    patient.when = `day ${firstDay + day - 1}`;
    patient.fatigue = rested(patient.fatigue, 'night', lacksOn(day - 1));
    // Ruling: a wound from hunger or thirst does not mend while the lack goes on.
    patient.mend(patient.wounds.filter(({ cause }) => cause !== 'deprivation' || !lacksOn(day)));
    for (const wound of patient.wounds) wound.onRoad = { date, days: daysOnRoad(wound, date) + 1 };
    if (!isHelpless(patient)) {
      if ((hurries || keepsUp) && fitnessToTravel(patient) !== 'fit') patient.rollStrain();
      if (hurries) patient.fatigue = tired(patient.fatigue, 'long');
    }
    patient.goWithout('Thirst', thirst[day] ?? 0);
    patient.goWithout('Hunger', hunger[day] ?? 0);
  }
}

/** Ruling: closing a season gives each wound its 13 weeks, less the days of it that were counted on the road. */
export function passSeason(patient: Patient, date: GameDate): void {
  for (let day = 1; day <= DAYS_IN_SEASON && !isDying(patient); day++) {
    patient.when = `day ${day}`;
    patient.mend(patient.wounds.filter((wound) => day > daysOnRoad(wound, date)));
  }
}
