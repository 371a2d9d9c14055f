import { crc32 } from 'node:zlib';
import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';

/** Where a row of our export came from, so that it finds its way back whatever it or its namesakes are called. */
export const origin = z.object({
  /** How far the ledger had got, which also tells one covenant's export from another's. */
  stamp: z.string().max(40),
  id: input.id,
  /** Of a row of stock: a checksum of its count and place, and whom its Holder and Owner cells named as they then read. */
  lot: z.int().optional(),
  holder: z
    .object({ cell: z.string(), id: input.id, kind: z.string(), characterId: input.id.nullable() })
    .optional(),
  owner: z.object({ cell: z.string(), id: input.id, outsider: z.boolean() }).optional(),
});
export type Origin = z.infer<typeof origin>;

export const fingerprint = (value: unknown): number => crc32(JSON.stringify(value));

/** Numbering once took names past the usual limit, and those have to come back too. */
export const storedName = z.string().min(1, 'A name is needed.').max(1000, 'That name is too long.');

/** A new name is held to the usual rules, and the one that was exported is not. */
export const nameSince = (name: string, exportedAs?: string): string =>
  name === exportedAs ? name : input.name.parse(name);
