import type { ItemFacts, Quality } from '../items/item.ts';
import { ifAny, type Term } from '../total.ts';

type Improved = 'attack' | 'defense' | 'protection';

/** Source: Core. Rulings: excellent counts as its least, +2, and shoddy arms fight as standard ones. */
const BONUS: Record<Quality, number> = { shoddy: 0, standard: 0, superior: 1, excellent: 2 };

function improves({ category, quality, protection }: ItemFacts, figure: Improved): boolean {
  if (figure === 'protection') return protection !== null;
  if (category === 'shield') return figure === 'defense';
  return figure === 'attack' || quality === 'excellent';
}

/** Only the best quality counts in any one total. */
export function qualityTerms(items: readonly ItemFacts[], figure: Improved): Term[] {
  const [best] = items
    .filter((item) => improves(item, figure))
    .sort((a, b) => BONUS[b.quality] - BONUS[a.quality]);
  return best ? ifAny(`${best.quality} quality`, BONUS[best.quality]) : [];
}
