import type { Character } from '#shared/characters/character.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { readCharacters } from '../../../store/characters.ts';
import type { CharacterReading } from '../read/reading.ts';

/** Everyone who has ever served, by folded name: the one in service first, and then the oldest. */
export const readNamesakes = (db: Db): Map<string, Character[]> =>
  Map.groupBy(
    readCharacters(db).sort(
      (a, b) => Number(b.status === 'active') - Number(a.status === 'active') || a.id - b.id,
    ),
    ({ name }) => fold(name),
  );

/** A name that comes twice among the living is numbered, the same way every time. */
export function numbered(readings: CharacterReading[]): CharacterReading[] {
  const taken = new Set(readings.map(({ character }) => fold(character.name)));
  const lastNumber = new Map<string, number>();
  return readings.map((reading) => {
    const { character, status = 'active', doubts } = reading;
    if (status !== 'active') return reading;
    const key = fold(character.name);
    let number = (lastNumber.get(key) ?? 0) + 1;
    while (number > 1 && taken.has(`${key} ${number}`)) number += 1;
    lastNumber.set(key, number);
    if (number === 1) return reading;
    return {
      ...reading,
      character: { ...character, name: `${character.name} ${number}` },
      doubts: [...doubts, `${character.name} comes more than once, so this one is numbered.`],
    };
  });
}

/** Whom each reading means. Only our own export gives a status, and so only it can mean the dead or the retired. */
export function matchNamesakes(db: Db, readings: CharacterReading[]): (Character | undefined)[] {
  const unclaimed = readNamesakes(db);
  const claim = (name: string, fits: (one: Character) => boolean): Character | undefined => {
    const namesakes = unclaimed.get(fold(name)) ?? [];
    const index = namesakes.findIndex(fits);
    return index < 0 ? undefined : namesakes.splice(index, 1)[0];
  };
  const alike = readings.map(({ character, status = 'active' }) =>
    claim(character.name, (one) => one.status === status),
  );
  // The rest may have died, retired or come back since the export.
  return readings.map(
    ({ character, status }, index) => alike[index] ?? (status && claim(character.name, () => true)),
  );
}
