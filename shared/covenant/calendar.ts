export const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'] as const;

/** A saga keeps time in seasons. Counted from the spring of year 0, so that dates sort. */
export type GameDate = number;

export const gameDate = (year: number, season: number): GameDate => year * SEASONS.length + season;
export const yearOf = (date: GameDate): number => Math.floor(date / SEASONS.length);
export const seasonOf = (date: GameDate): number => date % SEASONS.length;
export const formatDate = (date: GameDate): string => `${SEASONS[seasonOf(date)]} ${yearOf(date)}`;
