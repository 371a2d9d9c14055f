import { SEASONS } from '../covenant/calendar.ts';
import type { Art } from '../magic/arts.ts';

export interface VisSourceFacts {
  name: string;
  art: Art | null;
  /** What its vis sits in. */
  form: string;
  /** In a year. */
  pawns: number;
  /** Places in `SEASONS`; empty where nobody has said. */
  seasons: number[];
  secret: boolean;
  notes: string;
}

export interface VisSource extends VisSourceFacts {
  id: number;
}

export const visSourceFacts = (
  known: Pick<VisSourceFacts, 'name' | 'art' | 'pawns'> & Partial<VisSourceFacts>,
): VisSourceFacts => ({ form: '', seasons: [], secret: false, notes: '', ...known });

/** Ruling: a source with no season is harvested in Autumn, in time for Winter's Aegis and wages. */
export const harvestSeasons = ({ seasons }: Pick<VisSourceFacts, 'seasons'>): number[] =>
  seasons.length > 0 ? [...new Set(seasons)].sort() : [SEASONS.indexOf('Autumn')];

/** Ruling: the year's pawns divide evenly among its seasons, and the odd ones come first. */
export function yieldIn(source: Pick<VisSourceFacts, 'pawns' | 'seasons'>, season: number): number {
  const seasons = harvestSeasons(source);
  const place = seasons.indexOf(season);
  if (place < 0) return 0;
  return Math.floor(source.pawns / seasons.length) + Number(place < source.pawns % seasons.length);
}
