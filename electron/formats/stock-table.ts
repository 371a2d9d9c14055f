import { z } from 'zod';
import type { ColumnName } from '#shared/api/columns.ts';
import * as input from '#shared/api/inputs.ts';
import type { Item } from '#shared/items/item.ts';
import { fingerprint, origin, storedName } from './origin.ts';

/** Those that are read, besides the column of names. */
export const STOCK_COLUMNS: ColumnName[] = [
  'Quantity',
  'Holder',
  'Condition',
  'Owner',
  'Weight',
  'Unit',
  'Load',
  'Category',
  'Quality',
  'Price',
  'Target',
  'Notes',
  'Details',
];

/** A stack grows without limit, though no one command may add more than a million. */
export const storedCount = input.whole('A quantity', 0, Number.MAX_SAFE_INTEGER);

export const storedItem = input.itemInput.extend({ name: storedName });

/** What our export keeps in its last column, so that the others stay few and easy to edit. */
export const itemDetails = storedItem
  .extend(input.keepingInput.shape)
  .omit({
    weight: true,
    load: true,
    category: true,
    quality: true,
    pricePence: true,
    target: true,
    notes: true,
  })
  .extend({
    origin,
    cache: z.boolean(),
    checksum: z.int(),
    archived: z.boolean(),
    keptTo: z.array(z.string()).nullable(),
  })
  .partial();

/** Of what an item's rows repeat. It shows which of them was edited. */
export const checksumOf = ({
  weight,
  load,
  category,
  quality,
  pricePence,
  target,
  notes,
}: Partial<Item>): number => fingerprint([weight, load, category, quality, pricePence, target, notes]);

/** Of what differs between an item's rows. */
export const lotChecksum = (lot: {
  quantity: number;
  holder?: string | null;
  condition?: string | null;
  owner?: string | null;
}): number => fingerprint([lot.quantity, lot.holder, lot.condition, lot.owner]);
