import { BOUNDS } from '#shared/bounds.ts';
import type { CharacterFacts } from '#shared/characters/character.ts';
import { artCalled } from '#shared/magic/arts.ts';

/** "Cr 5, Intellego: 10 (55), Mu 9+3". Puissant's bonus and experience in brackets are no part of a score. */
export function readArts(text: string): CharacterFacts['arts'] {
  const arts: CharacterFacts['arts'] = {};
  const bare = text.replace(/ ?\([^()]*\)/g, '');
  for (const [, name = '', score] of bare.matchAll(/(?<!\p{L})(\p{L}{2,9})[ :=]{0,3}(\d{1,4})/gu)) {
    const art = artCalled(name);
    if (art && Number(score) <= BOUNDS.level) arts[art] ??= Number(score);
  }
  return arts;
}
