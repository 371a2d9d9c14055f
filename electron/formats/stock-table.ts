import { crc32 } from 'node:zlib';
import { z } from 'zod';
import type { ColumnName } from '#shared/api/columns.ts';
import * as input from '#shared/api/inputs.ts';
import type { Item } from '#shared/items/item.ts';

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

/** What our export keeps in its last column, so that the others stay few and easy to edit. */
export const itemDetails = input.itemInput
  .pick({
    name: true,
    key: true,
    unwieldy: true,
    bulk: true,
    points: true,
    estimate: true,
    weapon: true,
    protection: true,
    rating: true,
    ruleset: true,
    bonus: true,
  })
  .extend({
    cache: z.boolean(),
    checksum: z.int(),
    alwaysInStock: z.boolean(),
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
}: Partial<Item>): number =>
  crc32(JSON.stringify([weight, load, category, quality, pricePence, target, notes]));
