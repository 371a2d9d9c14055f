import { eq } from 'drizzle-orm';
import type { ItemFacts } from '#shared/items/item.ts';
import { someOf } from '#shared/words.ts';
import { balances } from '../../../document/schema.ts';
import { findItem, updateItem } from '../../../store/items.ts';
import { readStacks } from '../../../store/stock.ts';
import type { Reading } from '../read/reading.ts';
import type { Importing } from './importing.ts';
import { differences } from './result.ts';

/** Our export to Foundry may be of a covenant that had changed its catalogue. That holds for what there is none of here. */
export function adoptCatalogueChanges(
  { db, doubts, leaveOut }: Importing,
  { characters, stock }: Reading,
): void {
  const stated: ItemFacts[] = [
    ...characters
      .filter(({ character }) => !leaveOut.has(character.name))
      .flatMap(({ gear = [] }) => gear.flatMap(({ item, exact }) => (exact && 'name' in item ? item : []))),
    ...stock.flatMap(({ was }) => was ?? []),
  ];
  const changed = [...new Map(stated.map((facts) => [facts.name, facts])).values()].filter((facts) => {
    const known = facts.key === null || leaveOut.has(facts.name) ? undefined : findItem(db, facts.name);
    if (known?.key !== facts.key || differences(known, facts, () => null).details.length === 0) return false;
    if (readStacks(db, eq(balances.itemId, known.id)).length > 0) return false;
    return updateItem(db, known, facts);
  });
  if (changed.length > 0)
    doubts.add(`The catalogue takes the file’s own entry for ${someOf(changed.map(({ name }) => name))}.`);
}
