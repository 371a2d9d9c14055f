import { remembering } from '../collections.ts';
import { ifAny, type Term } from '../total.ts';
import { fold } from '../words.ts';
import type { Ability, CharacterFacts } from './character.ts';

export type Skilled = Pick<CharacterFacts, 'abilities'>;

/** Source: Core. */
export const PUISSANT = 2;

const FILLER = new Set(['', 'a', 'an', 'and', 'the', 'with', 'using', 'fighting', 'thrown', 'throwing']);

/** The stems of a name, so that "shortbows" and "Bow, Short" come to the same two. */
export const stemsOf = remembering((name: string): readonly string[] =>
  fold(name)
    .replace(
      /\b(short|long|great|pole|war|horse|bastard|quarter)(?=bow|sword|spear|ax|arm|hammer|staff)/g,
      '$1 ',
    )
    .replace(/cross[ -]bow/g, 'crossbow')
    .replace(/knives/g, 'knife')
    .replace(/punch/g, 'fist')
    .split(/[^\p{L}]+/u)
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/s$/, '').replace(/(ing|e)$/, '')),
);

/** Whether every word of the phrase is in the description. */
export function describes(phrase: string, description: string): boolean {
  const wanted = stemsOf(phrase);
  const present = stemsOf(description);
  return wanted.length > 0 && wanted.every((stem) => present.includes(stem));
}

/** Published characters have both "Great Weapon" and "Great Weapons", "Bow" and "Bows". */
const abilityKey = remembering((name: string): string => fold(name).replace(/s$/, ''));

export const findAbility = ({ abilities }: Skilled, name: string): Ability | undefined =>
  abilities.find((ability) => abilityKey(ability.name) === abilityKey(name));

const puissance = ({ puissant }: Ability): number => (puissant ? PUISSANT : 0);

/** With Puissant; null for an Ability that was never entered. */
export function scoreIn(character: Skilled, name: string): number | null {
  const ability = findAbility(character, name);
  return ability ? ability.score + puissance(ability) : null;
}

/** Source: Core. A specialty adds 1 when it names what is in hand; "axe or mace" names either. */
export function abilityTerms(ability: Ability, inHand: string): Term[] {
  const applies = ability.specialty.split(/\/|;|\bor\b/i).some((phrase) => describes(phrase, inHand));
  return [
    { name: ability.name, value: ability.score },
    ...ifAny('Puissant', puissance(ability)),
    ...ifAny('specialty', applies ? 1 : 0),
  ];
}

/** Source: Core. A score of n takes 5 × n(n + 1) / 2 experience points, or a fifth of that where it is accelerated. */
export const scoreForExperience = (points: number, accelerated = false): number =>
  Math.floor((Math.sqrt(8 * Math.floor(Math.max(0, points) / (accelerated ? 1 : 5)) + 1) - 1) / 2);

export const experienceForScore = (score: number, accelerated = false): number =>
  ((accelerated ? 1 : 5) * score * (score + 1)) / 2;
