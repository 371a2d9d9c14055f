import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { distance } from 'fastest-levenshtein';
import { listed } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { inserter, updater } from '../../../document/rows.ts';
import { listings } from '../../../document/schema.ts';
import { fingerprint } from '../../../formats/origin.ts';
import { differences, factInWords } from './result.ts';

export type Listing = typeof listings.$inferSelect;

export const readListings = (db: Db): Listing[] => db.select().from(listings).all();

const [insertListing, updateListing] = [inserter(listings), updater(listings)];
const BLANK = { characterId: null, itemId: null, said: {}, lots: [], eventId: 0, made: false, given: false };

/** Writes only what differs, so that the same file twice changes no row. */
export function saveListing(
  db: Db,
  before: Listing | undefined,
  listing: Pick<Listing, 'source' | 'written'> & Partial<Listing>,
): void {
  if (!before) insertListing(db, { ...BLANK, ...listing });
  else if (!isDeepStrictEqual(before, { ...before, ...listing }))
    updateListing(db, { ...before, ...listing });
}

export function dropListing(db: Db, { id }: Listing): void {
  db.delete(listings).where(eq(listings.id, id)).run();
}

export const fingerprints = (facts: object): Listing['said'] =>
  Object.fromEntries(
    Object.entries(facts).flatMap(([key, value]) => (value === undefined ? [] : [[key, fingerprint(value)]])),
  );

/** The facts to change: those that differ, unless the source only repeats itself and it is the covenant that has moved on. */
export function newFacts<T extends object>(
  now: T,
  read: Partial<T>,
  said: Listing['said'] | undefined,
  show: (key: string, value: unknown) => string | null,
): { changes: Partial<T>; details: string[]; doubts: string[] } {
  const { fresh = [], repeated = [] } = Object.groupBy(
    Object.entries(differences(now, read, show).changes),
    ([key, value]) => (said?.[key] === fingerprint(value) ? 'repeated' : 'fresh'),
  );
  const kept = listed(repeated.map(([key]) => factInWords(key)));
  return {
    ...differences(now, Object.fromEntries(fresh) as Partial<T>, show),
    doubts: kept ? [`Changed here since the last import, and left so: ${kept}.`] : [],
  };
}

const sorted = (text: string): string => [...text].sort().join('');
const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** A letter or two apart. "Chest 1" and "Chest 2" are no slip of the pen. */
export function isRespelling(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 2) return false;
  const slips = distance(a, b);
  return slips <= 2 && (slips < 2 || a.length > 5 || sorted(a) === sorted(b)) && digitsOf(a) === digitsOf(b);
}

/** When more than this many have gone from a file, it is another list and no correction. */
export const MOST_CORRECTIONS = 300;
