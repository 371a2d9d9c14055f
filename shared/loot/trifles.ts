import type { Category, ItemFacts } from '../items/item.ts';

const LIGHT_CATEGORIES: Category[] = ['clothing', 'valuables', 'vis', 'enchanted'];

const CLOTHING =
  'clothes|clothing|robe|gown|dress|tunic|shirt|habit|hose|breeches|cloak|cape|mantle|hood|hat|cap|veil|scarf|glove|belt|sash|boot|shoe|sandal|livery';
const TRINKETS =
  'trinket|ring|amulet|charm|pendant|necklace|bracelet|brooch|earring|locket|medal|medallion|badge|token|sigil|seal|key|rosary|bead|dice|comb|ribbon|feather|quill|letter|gem|jewel|jewell?e?ry|pearl';

/** The word that ends the name, or comes before "of" or "with": a ring of gold, but not ring mail. */
const TRIFLE = new RegExp(
  String.raw`\b(?:${CLOTHING}|${TRINKETS})(?:e?s)?(?:$|\s+(?:of|with)\s|\s*[,(])`,
  'i',
);

/** Ruling: clothing and trinkets need no weight. Without one they count nothing, and nobody is asked for it. */
export const isTrifle = ({ name, category }: Pick<ItemFacts, 'name' | 'category'>): boolean =>
  LIGHT_CATEGORIES.includes(category) || (category === 'other' && TRIFLE.test(name));
