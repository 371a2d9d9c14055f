import { Refusal } from '../refusal.ts';

export const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'] as const;

/** A saga keeps time in seasons. Counted from the spring of year 0, so that dates sort. */
export type GameDate = number;

export const gameDate = (year: number, season: number): GameDate => year * SEASONS.length + season;
export const yearOf = (date: GameDate): number => Math.floor(date / SEASONS.length);
export const seasonOf = (date: GameDate): number => date % SEASONS.length;
export const isWinter = (date: GameDate): boolean => SEASONS[seasonOf(date)] === 'Winter';
export const formatDate = (date: GameDate): string => `${SEASONS[seasonOf(date)]} ${yearOf(date)}`;

/** "Spring 1222", "1222 spring", or a season alone, which is its next coming from `now` on. */
export function parseDate(typed: string, now: GameDate): GameDate {
  const word = /spring|summer|autumn|fall|winter/i.exec(typed)?.[0].toLowerCase();
  const year = /\d+/.exec(typed)?.[0];
  const season = SEASONS.findIndex((name) => name.toLowerCase() === (word === 'fall' ? 'autumn' : word));
  if (season < 0) throw new Refusal(`“${typed}” is not a date. Type one such as ${formatDate(now + 1)}.`);
  if (year) return gameDate(Number(year), season);
  return gameDate(yearOf(now) + Number(season < seasonOf(now)), season);
}
