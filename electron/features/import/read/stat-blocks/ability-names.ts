import { ABILITY_NAMES } from '#shared/characters/ability-names.ts';
import { titleCased } from './title-case.ts';

const OTHER_NAMES = {
  Archery: 'Bows',
  Brawling: 'Brawl',
  Hunting: 'Hunt',
  Riding: 'Ride',
  Swimming: 'Swim',
  'Throwing Weapon': 'Thrown Weapon',
};

/** In a shorter name, one letter's difference may be another word. */
const SHORTEST_MENDED = 8;

const SHORT_FORMS: Record<string, string> = {
  wpn: 'weapon',
  wpns: 'weapon',
  wep: 'weapon',
  weap: 'weapon',
  sgl: 'single',
  gt: 'great',
  grt: 'great',
  thr: 'thrown',
  lib: 'liberales',
};
const SHORT_FORM = new RegExp(`\\b(?:${Object.keys(SHORT_FORMS).join('|')})\\b`, 'g');

const lettersOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(SHORT_FORM, (word) => SHORT_FORMS[word] ?? word)
    .replace(/[ .-]|s$/g, '');

const withOneLetterLost = (letters: string): string[] =>
  letters.length < SHORTEST_MENDED
    ? []
    : [...letters].map((_, at) => letters.slice(0, at) + letters.slice(at + 1));

const CANONICAL = new Map([
  ...ABILITY_NAMES.flatMap((name) =>
    [lettersOf(name), ...withOneLetterLost(lettersOf(name))].map((letters) => [letters, name] as const),
  ),
  ...Object.entries(OTHER_NAMES).map(([other, name]) => [lettersOf(other), name] as const),
]);

/** "Great Weapons", "Bow" and "Singe Weapon" as the rules name them. */
export const canonical = (name: string): string =>
  CANONICAL.get(lettersOf(name.trim())) ?? titleCased(name.trim());

/** Abilities that come in many kinds: "Area Lore: Kent", "Craft (bows)". */
const FAMILY = /^(?:(?:native|living|dead) language|craft|profession)\b|\blore\b/i;

/** A family's name alone, which wants its kind. */
export const wantsKind = (name: string): boolean =>
  /^(?:(?:native|living|dead) language|craft|profession|(?:area|organi[sz]ation|(?:mystery )?cult) lore)$/i.test(
    name,
  );

export const hasOneKind = (name: string): boolean => CANONICAL.has(lettersOf(name)) && !FAMILY.test(name);

export const isKnownAbility = (name: string): boolean => CANONICAL.has(lettersOf(name)) || FAMILY.test(name);

/** "Brawl/Athletics": there is no telling whose the score is. */
export function namesSeveral(name: string): boolean {
  const parts = name.split(/[/&+]| and | or /i);
  return parts.length > 1 && !isKnownAbility(name) && parts.some((part) => hasOneKind(part.trim()));
}

/** "Martial - Bows" is Bows, but "Profession: Hunt" is a Profession. */
export function withoutGroup(name: string): string {
  const [, group = '', last = ''] = /^(.+)(?: -|:) (.+)$/.exec(name.trim()) ?? [];
  return hasOneKind(last) && !isKnownAbility(group) ? last : name;
}

/** The Ability that some words open with, as they have it. */
export function openingAbility(text: string): string | undefined {
  const words = text.split(' ', 4);
  return words
    .map((_, at) => words.slice(0, at + 1).join(' '))
    .findLast((name) => CANONICAL.has(lettersOf(name)));
}
