import { remembering } from '../collections.ts';
import { fold } from '../words.ts';

/** Source: Covenants. The yearly costs that can be saved on, with the percentage of each that one craft may save. */
export const CRAFT_LIMITS = {
  Buildings: 50,
  Consumables: 20,
  Provisions: 20,
  Laboratories: 20,
  'Weapons and Armor': 50,
  'Writing Materials': 50,
} as const;
export type Cost = keyof typeof CRAFT_LIMITS;
export const COSTS = Object.keys(CRAFT_LIMITS) as [Cost, ...Cost[]];

/** Ruling: a carpenter saves on Buildings unless told otherwise. */
const SAVERS: Record<Cost, string[]> = {
  Buildings: ['stonemason', 'carpenter', 'furniture maker', 'thatcher'],
  Consumables: ['blacksmith', 'candlemaker', 'tinker', 'weaver', 'leatherworker', 'cooper', 'cobbler'],
  Provisions: ['brewer', 'vintner'],
  Laboratories: ['glassblower', 'goldsmith', 'silversmith', 'lapidary', 'mechanic', 'toolmaker'],
  'Weapons and Armor': ['swordsmith', 'armorer', 'bowyer'],
  'Writing Materials': ['percamenarius', 'ink-maker'],
};

/** Each uses a pound of Writing Materials a year, and saves nothing. */
export const BOOK_WORKERS = ['scribe', 'bookbinder', 'illuminator'];
export const CRAFTS = [...Object.values(SAVERS).flat(), ...BOOK_WORKERS];

const OTHER_NAMES = {
  mason: 'stonemason',
  smith: 'blacksmith',
  chandler: 'candlemaker',
  shoemaker: 'cobbler',
  armourer: 'armorer',
  weaponsmith: 'swordsmith',
  'parchment maker': 'percamenarius',
  parchmenter: 'percamenarius',
  percamenarii: 'percamenarius',
  lapidaries: 'lapidary',
  carpentry: 'carpenter',
  copyist: 'scribe',
};

/** So that "Brewers", "brewing" and "Brewer" are one, and "glass blower" and "Glassblowing". */
const stemOf = (name: string): string =>
  fold(name)
    .replace(/^(craft|profession)\b|[^a-z]/g, '')
    .replace(/(ing|ers?|ors?|s)$/, '');
const BY_STEM = new Map(
  [...CRAFTS.map((craft) => [craft, craft]), ...Object.entries(OTHER_NAMES)].map(([name = '', craft]) => [
    stemOf(name),
    craft,
  ]),
);

/** The book's name for a craft, if it has one. */
export const craftCalled: (name: string) => string | undefined = remembering((name: string) =>
  BY_STEM.get(stemOf(name)),
);

export const costSavedBy = (craft: string): Cost | null =>
  COSTS.find((cost) => SAVERS[cost].includes(craftCalled(craft) ?? '')) ?? null;

/** Ruling: those who save on Laboratories or Writing Materials are rare. */
export const isRareOn = (cost: Cost | null): boolean =>
  cost === 'Laboratories' || cost === 'Writing Materials';

/** Source: Covenants. In pounds a year. */
export const craftsmanSaves = (score: number, rare: boolean): number =>
  rare ? score : 1 + Math.floor(score / 2);
