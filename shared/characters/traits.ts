import { type GameDate, yearOf } from '../covenant/calendar.ts';
import { ARTS } from '../magic/arts.ts';
import { capitalized, compareNames, fold, signed } from '../words.ts';
import { PUISSANT } from './abilities.ts';
import type { Ability, CharacterFacts } from './character.ts';

type Virtuous = Pick<CharacterFacts, 'virtues' | 'tough' | 'greatBearer'>;

/** The two that the Load and combat rules keep as flags are Virtues like the others. */
export const allVirtues = ({ virtues, tough, greatBearer }: Virtuous): string[] => [
  ...(tough ? ['Tough'] : []),
  ...(greatBearer ? ['Great Bearer'] : []),
  ...virtues,
];

/** A list parted by commas, semicolons or lines; "Fear (dogs, wolves)" is one. */
export function parseVirtues(typed: string): Virtuous {
  const names = (typed.match(/(?:\([^()]*\)|[^,;\n])+/g) ?? [])
    .map((name) => capitalized(name.trim()))
    .filter(Boolean);
  const isCalled = (wanted: string) => (name: string) => fold(name).replace(/ ?\(.*\)$/, '') === wanted;
  const [isTough, isBearer] = [isCalled('tough'), isCalled('great bearer')];
  return {
    tough: names.some(isTough),
    greatBearer: names.some(isBearer),
    virtues: names.filter((name) => !isTough(name) && !isBearer(name)),
  };
}

/** Gaining or losing "Puissant Chirurgy" gives or takes its +2. */
export function withPuissance(abilities: Ability[], before: string[], after: string[]): Ability[] {
  const names = (virtues: string[], { name }: Ability): boolean =>
    virtues.some(
      (virtue) => fold(virtue.replace(/[():]/g, ' ')) === fold(`puissant ${name.replace(/[():]/g, ' ')}`),
    );
  return abilities.map((ability) =>
    names(before, ability) === names(after, ability)
      ? ability
      : { ...ability, puissant: names(after, ability) },
  );
}

export const ageAt = ({ birthYear }: Pick<CharacterFacts, 'birthYear'>, date: GameDate): number | null =>
  birthYear === null ? null : yearOf(date) - birthYear;

const fullScore = ({ score, puissant }: Ability): number => score + (puissant ? PUISSANT : 0);

/** "5", or with Puissant "5+2". */
export const scoreText = ({ score, puissant }: Ability): string =>
  `${score}${puissant ? `+${PUISSANT}` : ''}`;

export const bestFirst = (abilities: readonly Ability[]): Ability[] =>
  abilities.toSorted((a, b) => fullScore(b) - fullScore(a) || compareNames(a.name, b.name));

export type Traits = Virtuous &
  Pick<CharacterFacts, 'title' | 'player' | 'abilities' | 'arts' | 'personality'>;

export interface Trait {
  /** "Chirurgy 5 (binding wounds)". */
  text: string;
  score: number | null;
}

/** The best of what a character knows, is or does that has a word starting with each of those sought. */
export function traitFinder(sought: string): (character: Traits) => Trait | null {
  const wordsIn = (text: string): string[] =>
    fold(text)
      .split(/[^\p{L}\d]+/u)
      .filter(Boolean);
  const wanted = wordsIn(sought);
  // A roster has few different names, and folding is slow.
  const known = new Map<string, boolean>();
  function fits(name: string): boolean {
    if (!known.has(name)) {
      const words = wordsIn(name);
      known.set(
        name,
        wanted.length > 0 && wanted.every((start) => words.some((word) => word.startsWith(start))),
      );
    }
    return known.get(name) === true;
  }
  return (character) => {
    const [ability] = bestFirst(character.abilities.filter(({ name }) => fits(name)));
    if (ability) {
      const specialty = ability.specialty && ` (${ability.specialty})`;
      return { text: `${ability.name} ${scoreText(ability)}${specialty}`, score: fullScore(ability) };
    }
    const art = ARTS.find((one) => character.arts[one] !== undefined && fits(one));
    if (art) return { text: `${art} ${character.arts[art]}`, score: character.arts[art] ?? 0 };
    const trait = character.personality.find(({ name }) => fits(name));
    if (trait) return { text: `${trait.name} ${signed(trait.score)}`, score: trait.score };
    const text =
      [...allVirtues(character), character.title].find(fits) ??
      (fits(character.player) ? `Played by ${character.player}` : null);
    return text === null ? null : { text, score: null };
  };
}

/** The highest score first, and those with none last. */
export const byTrait = (a: Trait | null, b: Trait | null): number => (b?.score ?? -1e6) - (a?.score ?? -1e6);
