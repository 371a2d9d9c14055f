import { and, eq, sql } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold, someOf } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { characters } from '../document/schema.ts';
import { readCharacters } from './characters.ts';

/** Those in service whom a typed line may mean: by the whole name, or else by its first words ("Darius" of Flambeau). */
export function charactersCalled(db: Db, typed: string): Character[] {
  const wanted = fold(typed);
  const found = readCharacters(
    db,
    and(eq(characters.status, 'active'), sql`instr(${characters.folded} || ' ', ${`${wanted} `}) = 1`),
  );
  const exact = found.filter(({ name }) => fold(name) === wanted);
  return exact.length > 0 ? exact : found;
}

export function characterCalled(db: Db, typed: string): Character {
  const found = charactersCalled(db, typed);
  const [character, another] = found;
  if (!character) throw new Refusal(`Nobody in service is called “${typed}”.`);
  if (another) throw new Refusal(`“${typed}” could be ${someOf(found.map(({ name }) => name))}. Say which.`);
  return character;
}
