import { eq } from 'drizzle-orm';
import { isStanding } from '#shared/characters/character.ts';
import { remembering, sum } from '#shared/collections.ts';
import type { Item } from '#shared/items/item.ts';
import { formatNumber, someOf } from '#shared/words.ts';
import { balances } from '../../../document/schema.ts';
import { readCharacter } from '../../../store/characters.ts';
import { describeHolder, type Holder, readHolder } from '../../../store/holders.ts';
import { readItem } from '../../../store/items.ts';
import { arriving, type Move, moving, recordEvent, type Stack } from '../../../store/moves.ts';
import { lastEventId } from '../../../store/stamp.ts';
import { type HeldStack, readStacks } from '../../../store/stock.ts';
import { noteClaims } from './claims.ts';
import type { Outfitter } from './gear.ts';
import type { Importing } from './importing.ts';
import { countIn, type Row, Settling, saidIn } from './items.ts';
import { dropListing, type Listing, saveListing } from './listings.ts';
import { type Account, agreedTotal, movesOf, recall, remember, tallyUp, wasImported } from './reconcile.ts';
import type { ImportResult } from './result.ts';
import { isExport, type Source } from './sources.ts';
import { Placer, type StockLine } from './stock-lines.ts';
import { isOfStock, rowsOf } from './stock-rows.ts';
import { type Spot, spotKey, type Tallies } from './tallies.ts';

/** What one source says of one item. With no rows, it has gone from the file. */
interface Entry {
  source: Source;
  item: Item;
  result: ImportResult;
  rows: Row[];
  listings: Listing[];
}

/** One import's work on the stock. */
interface Stocktaking {
  importing: Importing;
  holderOf(id: number): Holder;
  stacksOf(itemId: number): HeldStack[];
  /** What every source said before, by the item's id. */
  listingsOf: Map<number | null, Listing[]>;
}

function describeSpot({ importing, holderOf }: Stocktaking, { holderId, condition, ownerId }: Spot): string {
  const holder = holderOf(holderId);
  const owner =
    ownerId === null || ownerId === holder.characterId
      ? ''
      : ` of ${readCharacter(importing.db, ownerId).name}’s`;
  return `${condition === 'damaged' ? ' damaged' : ''}${owner} in ${describeHolder(holder)}`;
}

/** The first time that a file lists an item: which of the stacks already there it means. */
function meantBy(
  work: Stocktaking,
  { source, item, rows }: Entry,
  lines: StockLine[],
): Account['countsUnder'] {
  // Our own export lists every place.
  if (rows.some(({ reading }) => reading.exportedAs !== undefined)) return (stack) => stack;
  const bySpot = Map.groupBy(lines, spotKey);
  const there = new Set(
    work.stacksOf(item.id).flatMap((stack) => (stack.quantity > 0 ? spotKey(stack) : [])),
  );
  const unmet = Map.groupBy(
    lines.filter((line) => line.placed && !there.has(spotKey(line))),
    ({ quantity }) => quantity,
  );
  const others = (work.listingsOf.get(item.id) ?? []).filter(
    (one) => one.source !== source.name && !isExport(one.source),
  );
  const listedBy = new Map(
    others.flatMap(({ source, lots }) => lots.map((lot) => [spotKey(lot), source] as const)),
  );
  /** An import of format 1 brought it, and left no word of its source, which may well be this one. */
  const isForgotten = ({ holderId }: Stack): boolean =>
    !work.listingsOf.has(item.id) && wasImported(work.importing.db, item.id, holderId);
  const placeless = lines.filter(({ placed }) => !placed);
  const isSame = (stack: Stack, line: StockLine, count: number, likely: boolean): boolean => {
    const options: [string, string][] = [
      ['same', 'The same things'],
      ['more', 'More of them'],
    ];
    const from = listedBy.has(spotKey(stack)) ? `, from ${listedBy.get(spotKey(stack))}` : '';
    const text = `${item.name}: the file has ${formatNumber(count)}${describeSpot(work, line)}, and the covenant ${formatNumber(stack.quantity)}${describeSpot(work, stack)}${from}. Which are the file’s?`;
    return (
      work.importing.ask(
        `lot ${source.name} ${item.id} ${spotKey(stack)}`,
        text,
        likely ? options : options.reverse(),
      ) === 'same'
    );
  };
  return (stack) => {
    const [line, ...more] = bySpot.get(spotKey(stack)) ?? [];
    if (line) {
      const count = sum([line, ...more], ({ quantity }) => quantity);
      const isPlain = line.uncounted || count === stack.quantity || !listedBy.has(spotKey(stack));
      return isPlain || isSame(stack, line, count, true) ? line : undefined;
    }
    const { kind } = work.holderOf(stack.holderId);
    if (isStanding(kind)) return undefined;
    // A line that names no store also counts what is in the others, or out on loan.
    const anywhere = placeless.find(
      ({ condition, ownerId }) => condition === stack.condition && ownerId === stack.ownerId,
    );
    if (anywhere) return anywhere;
    // As many again, in another state or place, may be the same things. In another store they are likelier not.
    const twins = unmet.get(stack.quantity) ?? [];
    const twin = twins.at(-1);
    if (!twin || (stack.ownerId !== null && stack.ownerId !== twin.ownerId)) return undefined;
    twins.pop();
    if (!isSame(stack, twin, twin.quantity, twin.holderId === stack.holderId || isForgotten(stack)))
      return undefined;
    return stack;
  };
}

function accountOf(work: Stocktaking, entry: Pick<Entry, 'source' | 'listings'>, itemId: number): Account {
  return {
    ...entry,
    lines: [],
    stacks: work.stacksOf(itemId),
    movesSince: (eventId) => movesOf(work.importing.db, 'item', itemId, eventId),
    countsUnder: (stack) => stack,
  };
}

/** What a source brought under a wrong name or weight becomes the right item, wherever play has taken it. */
function convert(work: Stocktaking, listing: Listing, { source, item, result }: Entry): Listing {
  const { db, away } = work.importing;
  const was = readItem(db, listing.itemId ?? 0);
  const tallies = recall(accountOf(work, { source, listings: [listing] }, was.id));
  const lots = [...tallies.values()].map(({ wanted, target, ...lot }) => lot);
  const moves = lots.flatMap((lot) => {
    const { characterId, kind } = work.holderOf(lot.holderId);
    const stack = {
      ...lot,
      itemId: was.id,
      quantity: kind !== 'quarters' && away.has(characterId ?? 0) ? 0 : lot.held,
    };
    return [moving(stack, null), arriving({ ...stack, itemId: item.id }, lot.holderId)];
  });
  recordEvent(db, { kind: 'imported', summary: `${item.name} was corrected by an import` }, moves);
  const converted = {
    ...listing,
    itemId: item.id,
    lots,
    eventId: lastEventId(db),
    made: work.importing.made(item.id),
  };
  saveListing(db, listing, converted);
  result.details.unshift(`was ${was.name}`);
  result.action = 'changed';
  return converted;
}

/** Settles a source's items, and finds what has gone from it. */
function entriesOf(
  work: Stocktaking,
  source: Source,
  settle: (row: Row) => Omit<Entry, 'source' | 'rows' | 'listings'> | null,
): Entry[] {
  const entries = new Map<number, Entry>();
  const heirs = new Map<Listing, Entry | null>();
  for (const row of rowsOf(work.importing, source)) {
    const settled = settle(row);
    const entry = settled && (entries.get(settled.item.id) ?? { ...settled, source, rows: [], listings: [] });
    entry?.rows.push(row);
    if (entry) entries.set(entry.item.id, entry);
    for (const listing of row.listings) if (!heirs.has(listing)) heirs.set(listing, entry);
  }
  const gone = source.listings.filter(isOfStock).flatMap((listing): Entry[] => {
    const [same, heir] = [entries.get(listing.itemId ?? 0), heirs.get(listing)];
    if (same) same.listings.push(listing);
    else if (heir && heir.result.action !== 'left out') {
      heir.listings.push(convert(work, listing, heir));
      if (listing.made) work.importing.dropped.add(listing.itemId ?? 0);
    } else if (heir === undefined && !isExport(source.name)) {
      const item = readItem(work.importing.db, listing.itemId ?? 0);
      return [
        {
          source,
          item,
          rows: [],
          listings: [listing],
          result: { name: item.name, action: 'removed', details: [], doubts: [] },
        },
      ];
    }
    return [];
  });
  return [...entries.values(), ...gone];
}

function describe(
  work: Stocktaking,
  { result, listings }: Entry,
  tallies: Tallies,
  stacks: Map<string, number>,
): void {
  const isNew = stacks.size === 0 || [...tallies.keys()].every((key) => !stacks.has(key));
  for (const [key, tally] of tallies) {
    if (tally.target === tally.held) continue;
    const here = stacks.get(key) ?? 0;
    stacks.set(key, here + tally.target - tally.held);
    result.details.push(
      `${here > 0 ? `${formatNumber(here)} → ` : ''}${formatNumber(stacks.get(key) ?? 0)}${describeSpot(work, tally)}`,
    );
    if (result.action === 'unchanged') result.action = isNew ? 'added' : 'changed';
  }
  const strays = [...tallies.values()].filter(({ target, wanted }) => target > 0 && wanted === 0);
  if (strays.length > 0 && (listings.length > 0 || tallies.touched))
    result.doubts.push(
      `Left as play has it: ${someOf(strays.map((one) => formatNumber(one.target) + describeSpot(work, one)))}.`,
    );
}

/** Those who are away keep what they have, so the file can give them nothing more. */
function aim(work: Stocktaking, { source, item, rows }: Entry, tallies: Tallies): void {
  const { importing, holderOf } = work;
  const isAway = ({ holderId }: Spot): boolean =>
    holderOf(holderId).kind !== 'quarters' && importing.away.has(holderOf(holderId).characterId ?? 0);
  for (const tally of [...tallies.values()].filter(isAway)) {
    if (tally.wanted !== tally.listed && tally.wanted !== tally.held)
      importing.doubts.add('Those who are away keep what their expedition says they have.');
    tally.wanted = Math.min(tally.wanted, Math.max(tally.listed, tally.held));
  }
  const total = rows.length > 0 ? agreedTotal(importing, `${source.name} ${item.id}`, item.name, tallies) : 0;
  tallies.aimAt(total, isAway, false);
}

/** Brings each source's things to what it now says. `unread` has the rows that could not be read, whose things are left alone. */
export function applyStock(
  importing: Importing,
  outfitter: Outfitter,
  sources: Source[],
  people: Map<string, number>,
  unread: string,
): ImportResult[] {
  const { db } = importing;
  const withStock = sources.filter(({ stock }) => stock.length > 0);
  if (withStock.length === 0) return [];
  let stacks: Map<number, HeldStack[]> | undefined;
  const work: Stocktaking = {
    importing,
    holderOf: remembering((id: number) => readHolder(db, id)),
    stacksOf: (itemId) => stacks?.get(itemId) ?? (stacks ? [] : readStacks(db, eq(balances.itemId, itemId))),
    listingsOf: Map.groupBy(importing.listings.filter(isOfStock), ({ itemId }) => itemId),
  };
  const [placer, settling, results] = [
    new Placer(importing, people),
    new Settling(importing),
    new Set<ImportResult>(),
  ];
  function settle(row: Row): { item: Item; result: ImportResult } | null {
    const keptTo = row.reading.keptTo?.flatMap((name) => placer.person(row.source, name)?.id ?? []);
    const { item, result } = settling.settle({ ...row, keptTo });
    results.add(result);
    if (item && row.reading.exportedAs !== undefined)
      outfitter.exportedItems.set(`${row.source.name} ${row.written}`, item);
    return item && { item, result };
  }
  const entries = withStock.flatMap((source) => entriesOf(work, source, settle));
  stacks = Map.groupBy(readStacks(db), ({ itemId }) => itemId);
  const counts = remembering(
    (itemId: number) => new Map(work.stacksOf(itemId).map((stack) => [spotKey(stack), stack.quantity])),
  );

  const [moves, claiming]: [Move[][], Parameters<typeof noteClaims>[1][]] = [[], []];
  const moved = new Map<number, string>();
  const afterwards = entries.flatMap((entry) => {
    const { source, item, result, rows, listings } = entry;
    const [before, ...merged] = listings;
    if (result.action === 'left out') return [];
    if (before && [item.name, rows[0]?.reading.item.name].some((name) => unread.includes(`(${name})`))) {
      result.doubts.push('One of its rows cannot be read, so its stock is left as it is.');
      return [];
    }
    const there = counts(item.id);
    const lines = rows.map(({ reading }) =>
      placer.lineOf(source, { ...reading, quantity: countIn(item, reading) }, item, work.stacksOf(item.id)),
    );
    const account = { ...accountOf(work, entry, item.id), lines, countsUnder: meantBy(work, entry, lines) };
    const tallies = tallyUp(account);
    aim(work, entry, tallies);
    const [first] = rows;
    if (!first) {
      const going = tallies.total('held') - tallies.total('target');
      if (
        !before ||
        going === 0 ||
        !importing.removes(before, item.name, `${formatNumber(going)} withdrawn from the stock`)
      )
        return [];
      results.add(result);
    }
    const exported = first?.reading.exported;
    if (!exported && new Set(lines.map(spotKey)).size < lines.length)
      result.doubts.push(`It is on ${lines.length} rows, and those for one place are added together.`);
    if (!exported) for (const line of lines) outfitter.stocked.add(`${item.id} ${spotKey(line)}`);
    if (!exported || lines.some(({ claims }) => claims.length > 0))
      claiming.push([
        ...lines,
        ...(before?.lots ?? []).map((lot) => ({ ...lot, itemId: item.id, claims: [] })),
      ]);
    describe(work, entry, tallies, there);
    const changes = tallies.moves(item.id, null);
    moves.push(changes);
    if (changes.length > 0) moved.set(item.id, item.name);

    return (): void => {
      for (const listing of first ? merged : listings) dropListing(db, listing);
      const made = listings.some((one) => one.made) || importing.made(item.id);
      if (!first && made) importing.dropped.add(item.id);
      // The ledger itself remembers what our own export said.
      const isIdle =
        !before && result.action === 'unchanged' && (source.asOf !== null || tallies.lots().length === 0);
      if (!first || isIdle) return;
      const listing = { written: first.written, itemId: item.id, said: saidIn(first), made };
      remember(db, account, tallies, moved.has(item.id) || merged.length > 0, listing);
    };
  });

  noteClaims(db, claiming.flat());
  if (moved.size > 0) {
    const note = someOf([...moved.values()]);
    recordEvent(
      db,
      { kind: 'imported', summary: 'The stock was brought up to date by an import', note },
      moves.flat(),
    );
  }
  for (const step of afterwards) step();
  return [...results];
}
