import { sum } from '#shared/collections.ts';
import { readItem } from '../../../store/items.ts';
import type { StockReading } from '../read/reading.ts';
import { correctionBetween, writtenAs } from './identity.ts';
import type { Importing } from './importing.ts';
import type { Row } from './items.ts';
import { type Listing, MOST_CORRECTIONS } from './listings.ts';
import { exportKey, isExport, namesNow, type Source } from './sources.ts';

export const isOfStock = ({ characterId, itemId }: Listing): boolean =>
  characterId === null && itemId !== null;

/** Our export repeats an item in a row for each place, and an edit in any of them counts. A copied row is a new thing. */
function exportedRows(readings: StockReading[]): { reading: StockReading; written: string }[] {
  const names = namesNow(readings, ({ item }) => item.name);
  const keyOf = (reading: StockReading): string => `${exportKey(reading)} ${reading.item.name}`;
  const edits = new Map(readings.flatMap((reading) => (reading.edited ? [[keyOf(reading), reading]] : [])));
  return readings.map((asRead) => {
    const { item, edited } = (asRead.exported && edits.get(keyOf(asRead))) || asRead;
    const reading = { ...asRead, item, edited };
    if (reading.exportedAs !== undefined && names.get(exportKey(reading)) === item.name)
      return { reading, written: exportKey(reading) };
    return { reading: { ...reading, exportedAs: undefined, origin: undefined }, written: writtenAs(item) };
  });
}

/** What has gone from a file that made it, and come back a little different, is taken for a correction. */
function correctionOf(importing: Importing, source: Source, rows: Row[], gone: Set<Listing>): Listing[] {
  const [first] = rows;
  if (!first || gone.size > MOST_CORRECTIONS) return [];
  const { written, reading, listings } = first;
  const listed = sum(
    listings.flatMap(({ lots }) => lots),
    (lot) => lot.listed,
  );
  if (listings.length > 0 && sum(rows, (row) => row.reading.quantity) <= listed) return [];
  const [nearest] = [...gone]
    .map((listing) => ({ listing, apart: correctionBetween(listing.written, written) }))
    .filter(({ apart }) => apart !== null)
    .sort((a, b) => Number(a.apart) - Number(b.apart));
  if (!nearest) return [];
  const { name } = readItem(importing.db, nearest.listing.itemId ?? 0);
  const text = `Is “${reading.item.name}” a correction of ${name === reading.item.name ? 'the one' : `“${name}”`} that has gone from the file?`;
  const answer = importing.ask(`spelling ${source.name} ${written}`, text, [
    ['same', 'The same thing, corrected'],
    ['other', 'Another thing'],
  ]);
  if (answer === 'other') return [];
  gone.delete(nearest.listing);
  return [nearest.listing];
}

/** A source's rows of stock, each with what it said of that thing last time. */
export function rowsOf(importing: Importing, source: Source): Row[] {
  const before = Map.groupBy(source.listings.filter(isOfStock), ({ written }) => written);
  const rows = exportedRows(source.stock).map(
    (row): Row => ({ ...row, source, listings: before.get(row.written) ?? [] }),
  );
  const now = Map.groupBy(rows, ({ written }) => written);
  const gone = new Set([...before.values()].flat().filter(({ written, made }) => made && !now.has(written)));
  for (const alike of gone.size > 0 && !isExport(source.name) ? now.values() : []) {
    const corrected = correctionOf(importing, source, alike, gone);
    for (const row of alike) row.listings = [...row.listings, ...corrected];
  }
  return rows;
}
