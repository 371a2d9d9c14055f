import type { Measure } from '../load/weight.ts';
import type { BookText, Effect, VisFacts } from '../magic/facts.ts';
import { capitalized } from '../words.ts';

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
  /** Only for vis. */
  vis: VisFacts | null;
  /** Only for a book; null until some are entered. */
  texts: BookText[] | null;
  /** Anything may be enchanted. */
  effects: Effect[] | null;
  /** What a charged item has left. */
  charges: number | null;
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
  /** Kept when not all can be carried. */
  precious: boolean;
  /** Left off all that players see, though its weight counts. */
  secret: boolean;
  /** The plain name by which players know an unidentified find. */
  unidentifiedAs: string | null;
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
  vis: null,
  texts: null,
  effects: null,
  charges: null,
  notes: '',
  ...known,
});

/** "Superior long sword": the same thing, as an item of its own. */
export const withQuality = (item: ItemFacts, quality: Quality): ItemFacts => ({
  ...item,
  quality,
  name: `${capitalized(quality)} ${item.name.toLowerCase()}`,
});

export const isArms = ({ category }: Pick<ItemFacts, 'category'>): boolean =>
  category === 'weapon' || category === 'shield' || category === 'armor';

export const USUAL_KEEPING: ItemKeeping = {
  alwaysInStock: false,
  target: 0,
  keptTo: null,
  precious: false,
  secret: false,
  unidentifiedAs: null,
};

export type ItemKind = 'gear' | 'vis' | 'book' | 'device' | 'coin';

export const COIN_KEY = 'penny';
const KIND_OF: Partial<Record<Category, ItemKind>> = { vis: 'vis', book: 'book', enchanted: 'device' };

/** It follows from the category, so that the two cannot disagree. The catalogue's map and tables are gear. */
export function kindOf({ key, category }: Pick<ItemFacts, 'key' | 'category'>): ItemKind {
  if (key === COIN_KEY) return 'coin';
  return (key === null && KIND_OF[category]) || 'gear';
}
