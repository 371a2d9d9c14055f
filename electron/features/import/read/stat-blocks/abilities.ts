import { BOUNDS } from '#shared/bounds.ts';
import type { Ability } from '#shared/characters/character.ts';
import { WEAPON_ABILITIES } from '#shared/items/item.ts';
import { someOf } from '#shared/words.ts';
import { titleCased } from './title.ts';

/** The Abilities that the rules look up by name, and so must be spelled one way. */
const KNOWN = [
  ...WEAPON_ABILITIES,
  'Animal Handling',
  'Artes Liberales',
  'Athletics',
  'Awareness',
  'Charm',
  'Chirurgy',
  'Concentration',
  'Folk Ken',
  'Guile',
  'Hunt',
  'Leadership',
  'Legerdemain',
  'Medicine',
  'Ride',
  'Second Sight',
  'Stealth',
  'Survival',
  'Swim',
];
const OTHER_NAMES = {
  Archery: 'Bows',
  Brawling: 'Brawl',
  Hunting: 'Hunt',
  Riding: 'Ride',
  Swimming: 'Swim',
  'Throwing Weapon': 'Thrown Weapon',
};

const MOST_ABILITIES = 200;
const PUISSANT_BONUS = '2';
/** In a shorter name, one letter's difference may be another word. */
const SHORTEST_MENDED = 8;

const lettersOf = (name: string): string => name.toLowerCase().replace(/[ .-]|s$/g, '');

const withOneLetterLost = (letters: string): string[] =>
  letters.length < SHORTEST_MENDED
    ? []
    : [...letters].map((_, at) => letters.slice(0, at) + letters.slice(at + 1));

const CANONICAL = new Map([
  ...KNOWN.flatMap((name) =>
    [lettersOf(name), ...withOneLetterLost(lettersOf(name))].map((letters) => [letters, name] as const),
  ),
  ...Object.entries(OTHER_NAMES).map(([other, name]) => [lettersOf(other), name] as const),
]);

/** "Great Weapons", "Bow" and "Singe Weapon" as the rules name them. */
const canonical = (name: string): string => CANONICAL.get(lettersOf(name.trim())) ?? titleCased(name.trim());

/** A name, then a score and its bonus; a specialty or experience in brackets may come before or after them. */
const ABILITY =
  /((?:[^\d(),;]+|\([^()]*\)){1,9})(?:(\d+)(?: ?\+ ?(\d+))?((?: ?\([^()]*\)| ?\[[^[\]]*\]){0,4}))?/g;
const BRACKETS = /\([^()]*\)/g;

function specialtyIn(text: string): string {
  const words = text.match(BRACKETS)?.findLast((aside) => !/^\([-+\d /]*(?:xp|exp)?\)$/i.test(aside));
  return words?.slice(1, -1).slice(0, BOUNDS.nameLength).trim() ?? '';
}

export function readAbilities(
  text: string,
  puissantIn: string[],
): { abilities: Ability[]; doubts: string[] } {
  const puissant = new Set(puissantIn.map(canonical));
  const abilities: Ability[] = [];
  const unread: string[] = [];
  for (const [, written = '', score, bonus, asides = ''] of text.matchAll(ABILITY)) {
    // "(Native) Language" opens with a part of its name, and not with a specialty.
    const before = written
      .slice(0, BOUNDS.nameLength)
      .replace(/^[ .]*(?:and )?(?:\(([^()]*)\)(?= \p{L}))?/u, '$1');
    const name = canonical(before.replace(BRACKETS, '').replace(/[ :+.]{1,9}$| - $/, '')).slice(
      0,
      BOUNDS.nameLength,
    );
    if (!/\p{L}/u.test(name) || /^(?:none|n\/a|xp)$/i.test(name)) continue;
    if (
      score === undefined ||
      Number(score) > BOUNDS.score ||
      name.endsWith('-') ||
      abilities.length === MOST_ABILITIES
    ) {
      unread.push(`“${name}”`);
      continue;
    }
    const specialty = specialtyIn(asides) || specialtyIn(before);
    abilities.push({
      name,
      score: Number(score),
      specialty,
      puissant: bonus === PUISSANT_BONUS || puissant.has(name),
    });
  }
  return {
    abilities,
    doubts:
      unread.length > 0
        ? [`Left out of the Abilities, with no score that can be read: ${someOf(unread)}.`]
        : [],
  };
}
