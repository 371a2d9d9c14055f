import { eq } from 'drizzle-orm';
import { characterFacts } from '#shared/characters/character.ts';
import { byName, fold } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { characters } from '../document/schema.ts';
import { insertCharacter } from './characters.ts';
import { placeOf } from './holders.ts';

/** Another covenant, a Redcap or a lord. It is a row of the characters, so that it holds and owns as they do. */
export interface Outsider {
  id: number;
  name: string;
}

export const readOutsiders = (db: Db): Outsider[] =>
  db
    .select({ id: characters.id, name: characters.name })
    .from(characters)
    .where(eq(characters.status, 'outsider'))
    .all()
    .sort(byName);

/** Made when first named. */
export function outsiderCalled(db: Db, name: string): Outsider & { holderId: number } {
  const outsider =
    readOutsiders(db).find((one) => fold(one.name) === fold(name)) ??
    insertCharacter(db, characterFacts({ name, role: 'companion', strength: 0 }), 'outsider');
  return { id: outsider.id, name: outsider.name, holderId: placeOf(db, outsider.id, 'outsider') };
}
