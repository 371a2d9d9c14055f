import { SEASONS } from '#shared/covenant/calendar.ts';
import { pawnsOf } from '#shared/vis/pawns.ts';
import { type VisSource, visSourceFacts } from '#shared/vis/sources.ts';
import { fold, listed } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { addVisSource, readVisSources, updateVisSource } from '../../../store/vis-sources.ts';
import type { VisSourceReading } from '../read/reading.ts';
import { withoutUnsaid } from '../read/reading.ts';
import { pairOff } from './pair-off.ts';
import { differences, type ImportResult, leftOut } from './result.ts';

const seasonsText = (seasons: number[]): string => listed(seasons.map((season) => SEASONS[season] ?? ''));

const showFact = (key: string, value: unknown): string | null =>
  Array.isArray(value)
    ? seasonsText(value) || 'none'
    : key === 'art' || key === 'pawns'
      ? String(value ?? 'unknown')
      : null;

/** A source is known by its name. One that gives several Arts is a source for each, and these are told apart by Art. */
export function applyVisSources(
  db: Db,
  readings: VisSourceReading[],
  leaveOut: ReadonlySet<string>,
): ImportResult[] {
  if (readings.length === 0) return [];
  const sources = pairOff(readings, readVisSources(db), [
    ({ name, art }) => `${fold(name)} ${art}`,
    ({ name }) => fold(name),
  ]);

  return readings.map(({ key, ifNew, ...reading }, index): ImportResult => {
    const { name } = reading;
    if (leaveOut.has(name) || leaveOut.has(key ?? name)) return { ...leftOut(name), key };
    const known = sources[index];
    if (!known) {
      const { pawns, art, seasons } = addVisSource(
        db,
        visSourceFacts({ ...ifNew, ...withoutUnsaid(reading) }),
      );
      const details = ['Vis source', `${pawnsOf(pawns, art)} a year`, seasonsText(seasons)].filter(Boolean);
      return { name, key, action: 'added', details, doubts: art ? [] : ['No Art is given.'] };
    }
    const { changes, details } = differences<VisSource>(
      known,
      { ...reading, art: reading.art ?? undefined },
      showFact,
    );
    if (details.length > 0) updateVisSource(db, { ...known, ...changes });
    return { name, key, action: details.length > 0 ? 'changed' : 'unchanged', details, doubts: [] };
  });
}
