import { readingsOf } from '#shared/health/typed.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { characterCalled, charactersCalled } from '../../store/characters-called.ts';
import { rest, tire } from './fatigue.ts';
import { takeHit } from './wounds.ts';

/** A line that is someone's name, as "Piers 2" may be, is a search. */
export const readHealthLine: LineReader = (db, line) => {
  const reading = readingsOf(line).find(({ who }) => charactersCalled(db, who).length > 0);
  if (!reading || charactersCalled(db, line).length > 0) return null;
  const { who, befalling } = reading;
  return () => {
    const { id } = characterCalled(db, who);
    if (befalling.kind === 'hit') return takeHit(db, { id, ...befalling });
    return befalling.kind === 'tire'
      ? tire(db, { ids: [id], ...befalling })
      : rest(db, { ids: [id], ...befalling });
  };
};
