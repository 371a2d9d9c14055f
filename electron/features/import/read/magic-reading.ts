import * as input from '#shared/api/inputs.ts';
import type { ItemFacts } from '#shared/items/item.ts';
import { type StockReading, withoutUnsaid } from './reading.ts';

/** Vis, a book or a device. Its usual weight and the like serve only if it is new, so that the storyguide's own entries stay. */
export function magicReading(
  facts: ItemFacts,
  said: Partial<StockReading['item']> = {},
): Required<Pick<StockReading, 'item' | 'ifNew'>> {
  const ifNew = input.itemInput.parse(facts);
  const { name, category, vis, texts, effects, charges } = ifNew;
  const magic = withoutUnsaid({
    vis: vis ?? undefined,
    texts: texts ?? undefined,
    effects: effects ?? undefined,
    charges: charges ?? undefined,
  });
  const weighed = said.weight !== undefined || said.load !== undefined;
  return {
    item: { ...said, ...magic, name, category },
    ifNew: weighed ? { ...ifNew, weight: null, estimate: false } : ifNew,
  };
}
