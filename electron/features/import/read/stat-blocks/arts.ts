import { BOUNDS } from '#shared/bounds.ts';
import { scoreForExperience } from '#shared/characters/abilities.ts';
import type { CharacterFacts } from '#shared/characters/character.ts';
import { ARTS, type Art, artCalled } from '#shared/magic/arts.ts';

/** "Intelligo", and the older editions' "Corporem" and "Imagonem". */
const misspelt = (name: string): Art | undefined =>
  ARTS.find(
    (art) => name.length > 4 && name.startsWith(art.slice(0, 3)) && Math.abs(name.length - art.length) < 3,
  );

export const artIn = (word: string): Art | undefined => artCalled(word) ?? misspelt(word);

/** "Cr 21 xp (6)". An Art's score costs a fifth of what an Ability's does. */
const EXPERIENCE_FIRST = /(?<=\p{L}:? )(\d{1,4}) ?e?xp\b(?: ?[(=] ?(\d{1,2})(?:\+3)?\)?)?/giu;

/** "Cr 5, Intellego: 10 (55), Mu 9+3". Puissant's bonus and experience in brackets are no part of a score. */
export function readArts(text: string): CharacterFacts['arts'] {
  const arts: CharacterFacts['arts'] = {};
  const bare = text
    .replace(EXPERIENCE_FIRST, (_, points, score) => score ?? scoreForExperience(5 * Number(points)))
    .replace(/ ?\([^()]*\)/g, '');
  for (const [, name = '', score] of bare.matchAll(/(?<!\p{L})(\p{L}{2,9})[ :=]{0,3}(\d{1,4})/gu)) {
    const art = artIn(name);
    if (art && Number(score) <= BOUNDS.level) arts[art] ??= Number(score);
  }
  return arts;
}
