import { abilityTerms, describes, findAbility } from '../characters/abilities.ts';
import type { CharacterFacts } from '../characters/character.ts';
import type { ItemFacts } from '../items/item.ts';
import { ifAny, type Term, type Total, totalOf } from '../total.ts';
import { signed } from '../words.ts';
import {
  isBow,
  isCrossbow,
  isWeapon,
  ratingInForce,
  strengthTerms,
  suitsHorseback,
  type Weapon,
} from './bows.ts';
import { type Carried, heaviestCrossbow, type Spanning, spanningsFor } from './spanning.ts';

/** Someone about to take up a weapon. */
export interface Wielder {
  character: CharacterFacts;
  /** Searched for a belt hook or a windlass. */
  carried: Carried;
  houseRules: boolean;
}

/** A weapon, and any shield that goes with it. */
export type InHand = readonly [weapon: Weapon, ...shield: Weapon[]];

/** The table figure of the weapon, and the shield's where it has one. */
export function weaponTerms(
  [main, ...shields]: InHand,
  figure: 'init' | 'attack' | 'defense' | 'damage',
): Term[] {
  return [
    { name: main.name, value: main.weapon[figure] },
    ...shields.flatMap((shield) => ifAny(shield.name, shield.weapon[figure])),
  ];
}

export const damageOf = ({ character, houseRules }: Wielder, inHand: InHand): Total =>
  totalOf([...strengthTerms(character, inHand[0], houseRules), ...weaponTerms(inHand, 'damage')]);

/** The key serves a sword with a name of its own, and the word "crossbow" an arbalest. */
const descriptionOf = (item: Weapon): string =>
  [item.name, item.key, item.category === 'shield' && 'shield', isCrossbow(item) && 'crossbow']
    .filter(Boolean)
    .join(' ');

/** The Ability for what is in hand. Ruling: Bows with a crossbow specialty serves for Crossbows. */
export function skillTerms(character: CharacterFacts, inHand: InHand): Term[] {
  const [main] = inHand;
  const bows = findAbility(character, 'Bows');
  const standIn = isCrossbow(main) && describes('crossbow', bows?.specialty ?? '') ? bows : undefined;
  const [best] = [findAbility(character, main.weapon.ability), standIn]
    .filter((ability) => ability !== undefined)
    .map((ability) => abilityTerms(ability, inHand.map(descriptionOf).join(' ')))
    .sort((a, b) => (totalOf(b).value ?? 0) - (totalOf(a).value ?? 0));
  return best ?? [{ name: main.weapon.ability, value: null }];
}

/** Null for anything but a rated crossbow. */
export function spanningsOf({ character, carried, houseRules }: Wielder, item: Weapon): Spanning[] | null {
  const rating = ratingInForce(item, houseRules);
  return rating !== null && isCrossbow(item) ? spanningsFor(character, rating, carried) : null;
}

/** Why the wielder is too weak for this; null when strong enough. */
export function weaknessFor({ character, carried, houseRules }: Wielder, item: Weapon): string | null {
  const rating = ratingInForce(item, houseRules);
  const needed = rating ?? item.weapon.minStrength;
  const spanned = rating !== null && isCrossbow(item);
  const strength = spanned ? heaviestCrossbow(character, carried).value : character.strength;
  if (strength >= needed) return null;
  return spanned
    ? `${item.name} is rated ${signed(needed)}, and ${character.name} can span no more than ${signed(strength)}.`
    : `${item.name} needs Strength ${signed(needed)}, and ${character.name} has ${signed(strength)}.`;
}

/** Source: the house rules. Why this is no weapon for the saddle; null when nothing is against it. */
export function horsebackWarning(wielder: Wielder, item: Weapon): string | null {
  if (wielder.houseRules && isBow(item) && !suitsHorseback(item))
    return `${item.name} is not made for horseback.`;
  const afootOnly = spanningsOf(wielder, item)?.every(({ fromHorseback }) => !fromHorseback);
  return afootOnly
    ? `${wielder.character.name} cannot span ${item.name} by hand, as horseback requires.`
    : null;
}

/** Whether the Ability for this weapon is entered. */
export const isTrainedIn = (character: CharacterFacts, item: ItemFacts): boolean =>
  isWeapon(item) && totalOf(skillTerms(character, [item])).value !== null;
