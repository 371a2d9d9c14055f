import type { Character } from '../characters/character.ts';
import { formatDate, type GameDate } from '../covenant/calendar.ts';
import { fitnessToWork } from '../health/penalties.ts';
import type { BookText } from '../magic/facts.ts';
import { listed } from '../words.ts';
import type { Activity } from './activities.ts';

export interface SeasonWorker extends Character {
  /** The expedition that they are on now. */
  awayOn: string | null;
  worksRead: ReadonlySet<string>;
  hasLabTotal: boolean;
}

/** A volume, as far as it bears on who can use it when. */
export interface ShelfVolume {
  name: string;
  copies: number;
  texts: (BookText & { work: string })[];
  /** Where it is, and the last season for which it is known to be there. */
  absence: { where: string; until: GameDate } | null;
  /** The last season of a borrowed book. */
  goesBack: GameDate | null;
}

/** Why someone cannot do such work in the season in hand. Later seasons take them to be home and whole. */
export function personalClashes(worker: SeasonWorker, kind: Activity['kind'] | 'copy'): string[] {
  if (kind === 'travel' || kind === 'mend') return [];
  const { name, awayOn } = worker;
  const fitness = fitnessToWork(worker);
  return [
    awayOn !== null && `${name} is away on ${awayOn}.`,
    fitness === 'unfit' && `${name} is too badly hurt to work.`,
    fitness === 'halved' &&
      (kind === 'extract' || kind === 'copy') &&
      `${name} is too badly hurt for laboratory or craft work.`,
  ].filter((clash) => clash !== false);
}

/** Ruling: one volume serves one reader or copyist a season. `users` have it already. */
export function volumeClashes(volume: ShelfVolume | undefined, date: GameDate, users: string[]): string[] {
  if (!volume) return ['The covenant no longer has the book.'];
  const { name, absence, goesBack, copies } = volume;
  if (absence && date <= absence.until) return [`${name} is ${absence.where}.`];
  if (goesBack !== null && date > goesBack) return [`${name} goes back after ${formatDate(goesBack)}.`];
  return users.length >= copies ? [`${name} is in use by ${listed(users)}.`] : [];
}
