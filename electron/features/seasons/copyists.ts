import { eq } from 'drizzle-orm';
import { isPerson } from '#shared/characters/character.ts';
import { scribeScore, whyCorrupt } from '#shared/library/copying.ts';
import type { Db } from '../../document/connection.ts';
import { characters } from '../../document/schema.ts';
import { readCharacters } from '../../store/characters.ts';
import { readVolumes } from '../library/texts.ts';

export interface Copyist {
  id: number;
  name: string;
  scribe: number;
  /** Their copy of the whole volume would be. */
  sound: boolean;
}

/** Everyone who might copy a book, the fittest first. Of equals, a magus's season is worth most and so comes last. */
export function listCopyists(db: Db, { itemId }: { itemId: number }): Copyist[] {
  const texts = readVolumes(db, [itemId])[0]?.texts ?? [];
  return readCharacters(db, eq(characters.status, 'active'))
    .filter(isPerson)
    .sort((a, b) => Number(a.role === 'magus') - Number(b.role === 'magus'))
    .map((one) => ({
      id: one.id,
      name: one.name,
      scribe: scribeScore(one),
      sound: !texts.some((text) => whyCorrupt(one, text)),
    }))
    .sort((a, b) => Number(b.sound) - Number(a.sound) || b.scribe - a.scribe);
}
