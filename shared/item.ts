import type { Measure } from './rules/weight.ts';

export const CATEGORIES = [
  'weapon',
  'shield',
  'armor',
  'camp',
  'provisions',
  'tool',
  'clothing',
  'book',
  'vis',
  'enchanted',
  'valuables',
  'other',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const QUALITIES = ['shoddy', 'standard', 'superior', 'excellent'] as const;
export type Quality = (typeof QUALITIES)[number];

export const CONDITIONS = ['sound', 'damaged'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const WEAPON_ABILITIES = [
  'Brawl',
  'Single Weapon',
  'Great Weapon',
  'Thrown Weapon',
  'Bows',
  'Crossbows',
] as const;
export type WeaponAbility = (typeof WEAPON_ABILITIES)[number];

export type Ruleset = 'core' | 'lords-of-men' | 'house';

/** A row of the weapon tables; shields have one too. */
export interface WeaponFigures {
  ability: WeaponAbility;
  init: number;
  attack: number;
  defense: number;
  damage: number;
  /** In paces; null for a melee weapon. */
  range: number | null;
  minStrength: number;
  hands: 1 | 2;
}

export interface EquipmentBonus {
  ability: string;
  task: string;
  help: 'minor' | 'major';
}

/** What a thing is, wherever it may be and whoever owns it. */
export interface ItemFacts extends Measure {
  /** The catalogue entry it was copied from; null for the storyguide's own. */
  key: string | null;
  name: string;
  category: Category;
  /** Counted by the pound, as silver and grain are. */
  bulk: boolean;
  quality: Quality;
  pricePence: number | null;
  /** Arms points, for worth and upkeep. */
  points: number;
  /** The weight or price is ours and not the books'. */
  estimate: boolean;
  weapon: WeaponFigures | null;
  protection: number | null;
  /** The Strength a bow or crossbow was made for; null for the table's own. */
  rating: number | null;
  ruleset: Ruleset;
  bonus: EquipmentBonus | null;
  notes: string;
}

/** How a covenant looks after an item. */
export interface ItemKeeping {
  /** Trivia that nobody counts: never short. */
  alwaysInStock: boolean;
  /** How many the covenant means to have; restocking makes up the difference. */
  target: number;
  /** The only characters who may be given it in a share; null for anyone. */
  keptTo: number[] | null;
}

export interface Item extends ItemFacts, ItemKeeping {
  id: number;
  archived: boolean;
}

export interface Amount {
  item: Item;
  quantity: number;
}

export const itemFacts = (known: Pick<ItemFacts, 'name'> & Partial<ItemFacts>): ItemFacts => ({
  key: null,
  category: 'other',
  weight: null,
  load: null,
  unwieldy: false,
  bulk: false,
  quality: 'standard',
  pricePence: null,
  points: 0,
  estimate: false,
  weapon: null,
  protection: null,
  rating: null,
  ruleset: 'core',
  bonus: null,
  notes: '',
  ...known,
});

export const isArms = ({ category }: Pick<ItemFacts, 'category'>): boolean =>
  category === 'weapon' || category === 'shield' || category === 'armor';
