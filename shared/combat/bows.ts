import type { CharacterFacts } from '../characters/character.ts';
import type { ItemFacts, WeaponFigures } from '../items/item.ts';
import type { Term } from '../total.ts';
import { signed } from '../words.ts';

export type Weapon = ItemFacts & { weapon: WeaponFigures };
export type Strong = Pick<CharacterFacts, 'strength'>;

export const isWeapon = (item: ItemFacts): item is Weapon => item.weapon !== null;
export const isBow = ({ weapon }: Pick<ItemFacts, 'weapon'>): boolean => weapon?.ability === 'Bows';
export const isCrossbow = ({ weapon }: Pick<ItemFacts, 'weapon'>): boolean => weapon?.ability === 'Crossbows';

/** Ruling: the crossbows of Lords of Men have their draw in their Damage already, and take no rating. */
const takesRating = (item: ItemFacts): boolean =>
  isBow(item) || (isCrossbow(item) && item.ruleset !== 'lords-of-men');

/** Source: the house rules. A rating is never below the table's Strength. Null for what takes no rating. */
export function ratingOf(item: ItemFacts): number | null {
  if (!isWeapon(item) || !takesRating(item)) return null;
  return Math.max(item.weapon.minStrength, item.rating ?? item.weapon.minStrength);
}

/** The rating of one made for this owner. */
export const ratingFor = (item: ItemFacts, owner: Strong): number | null =>
  ratingOf({ ...item, rating: owner.strength });

/** With the house rules off, a rating is kept but ignored. */
export const ratingInForce = (item: ItemFacts, houseRules: boolean): number | null =>
  houseRules ? ratingOf(item) : null;

/** What Strength adds to a weapon's Damage: a bow caps it, and a crossbow shoots alike for anyone. */
export function strengthTerms({ strength }: Strong, item: ItemFacts, houseRules: boolean): Term[] {
  const rating = ratingInForce(item, houseRules);
  if (isCrossbow(item)) return rating === null ? [] : [{ name: 'rating', value: rating }];
  if (rating === null || strength <= rating) return [{ name: 'Strength', value: strength }];
  return [{ name: `Strength ${signed(strength)} capped at the rating`, value: rating }];
}

/** Source: the house rules, for the composite bow. Ruling: the horse bow too. */
export const suitsHorseback = (item: ItemFacts): boolean =>
  isBow(item) && /composite|horse/i.test(`${item.key} ${item.name}`);

/** The house rows stand in for the composite bow and the crossbows of Lords of Men. */
export function isOffered(item: Pick<ItemFacts, 'key' | 'ruleset' | 'weapon'>, houseRules: boolean): boolean {
  if (item.ruleset === 'house') return houseRules;
  const replaced = item.ruleset === 'lords-of-men' && (isCrossbow(item) || item.key === 'bow-composite');
  return !(replaced && houseRules);
}
