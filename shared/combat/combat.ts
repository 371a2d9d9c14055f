import { scoreIn } from '../characters/abilities.ts';
import { type CharacterFacts, isPerson } from '../characters/character.ts';
import { sum } from '../collections.ts';
import type { Sufferer } from '../health/health.ts';
import { healthTerms } from '../health/penalties.ts';
import { type ItemFacts, isArms } from '../items/item.ts';
import { countedLoad, type Weight } from '../load/weight.ts';
import { ifAny, type Term, type Total, totalOf } from '../total.ts';
import { isWeapon, ratingInForce, type Weapon } from './bows.ts';
import { qualityTerms } from './quality.ts';
import type { Carried, Spanning } from './spanning.ts';
import { DODGE, UNARMED } from './unarmed.ts';
import {
  damageOf,
  horsebackWarning,
  type InHand,
  skillTerms,
  spanningsOf,
  weaknessFor,
  weaponTerms,
} from './wielding.ts';

export interface Combatant {
  character: CharacterFacts & Sufferer;
  worn: readonly { item: ItemFacts; quantity: number }[];
  /** Everything within reach, searched for a belt hook or a windlass; the worn gear if left out. */
  carried?: Carried;
  /** Marching or packs down, with the whole Load that causes it. */
  encumbrance: number;
  load: Weight;
  mounted: boolean;
  houseRules: boolean;
}

export const COMBAT_TOTALS = [
  ['init', 'Init'],
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['damage', 'Damage'],
] as const;

/** Totals before the die. */
export interface CombatLine {
  name: string;
  init: Total;
  /** Null for a dodge, which has neither Attack nor Damage. */
  attack: Total | null;
  defense: Total;
  damage: Total | null;
  /** In paces; null in melee. */
  range: number | null;
  /** Of a bow or crossbow under the house rules. */
  rating: number | null;
  /** The ways of spanning that work; null for anything but a rated crossbow. */
  spannings: Spanning[] | null;
  unarmed: boolean;
  warnings: string[];
}

/** Source: Core. */
const MOST_RIDE_BONUS = 3;

/** Source: Core. Ruling: a Load is "largely" arms and armor when they make at least half of it. */
function isLargelyArms({ worn, load }: Combatant): boolean {
  const arms = sum(worn, ({ item, quantity }) => (isArms(item) ? countedLoad(item) * quantity : 0));
  return arms * 2 >= load;
}

/** What Attack and Defense both gain from a mount or lose to baggage. */
function circumstanceTerms(combatant: Combatant): Term[] {
  const { character, mounted, encumbrance } = combatant;
  const ride = mounted ? Math.min(MOST_RIDE_BONUS, scoreIn(character, 'Ride') ?? 0) : 0;
  return [...ifAny('Ride', ride), ...ifAny('Encumbrance', isLargelyArms(combatant) ? 0 : -encumbrance)];
}

function lineFor(combatant: Combatant, inHand: InHand): CombatLine {
  const { character, worn, carried = worn, encumbrance, mounted, houseRules } = combatant;
  const [main] = inHand;
  const wielder = { character, carried, houseRules };
  const quickness = { name: 'Quickness', value: character.quickness };
  const dexterity = { name: 'Dexterity', value: character.dexterity };
  const hurts = healthTerms(character);
  const skilled = (characteristic: Term, figure: 'attack' | 'defense'): Total =>
    totalOf([
      characteristic,
      ...skillTerms(character, inHand),
      ...weaponTerms(inHand, figure),
      ...qualityTerms(inHand, figure),
      ...circumstanceTerms(combatant),
      ...hurts,
    ]);
  return {
    name: inHand.map(({ name }) => name).join(' & '),
    init: totalOf([
      quickness,
      ...weaponTerms(inHand, 'init'),
      ...ifAny('Encumbrance', -encumbrance),
      ...hurts,
    ]),
    attack: main === DODGE ? null : skilled(dexterity, 'attack'),
    defense: skilled(quickness, 'defense'),
    damage: main === DODGE ? null : damageOf(wielder, inHand),
    range: main.weapon.range,
    rating: ratingInForce(main, houseRules),
    spannings: spanningsOf(wielder, main),
    unarmed: UNARMED.includes(main),
    warnings: [
      ...inHand.map((item) => weaknessFor(wielder, item)),
      mounted ? horsebackWarning(wielder, main) : null,
    ].filter((warning) => warning !== null),
  };
}

/** A one-handed weapon goes with each shield. Whatever has no partner goes alone. */
function waysToHold(arms: Weapon[]): InHand[] {
  const shields = arms.filter(({ category }) => category === 'shield');
  const weapons = arms.filter(({ category }) => category !== 'shield');
  const takesShield = ({ weapon }: Weapon): boolean => weapon.hands === 1 && shields.length > 0;
  const held = weapons.flatMap((item): InHand[] =>
    takesShield(item) ? shields.map((shield) => [item, shield]) : [[item]],
  );
  return weapons.some(takesShield) ? held : [...held, ...shields.map((shield): InHand => [shield])];
}

/** Source: Core. A line for each way to hold the worn arms, then the unarmed ones. Beasts and carts have none. */
export function combatLines(combatant: Combatant): CombatLine[] {
  if (!isPerson(combatant.character)) return [];
  const arms = new Set(combatant.worn.map(({ item }) => item).filter(isWeapon));
  const ways = [...waysToHold([...arms]), ...UNARMED.map((row): InHand => [row])];
  return ways.map((inHand) => lineFor(combatant, inHand));
}
