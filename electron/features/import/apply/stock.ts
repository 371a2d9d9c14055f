import { isStanding } from '#shared/characters/character.ts';
import { mergeQuantities, sum } from '#shared/collections.ts';
import { formatNumber } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { requireRow } from '../../../document/rows.ts';
import { whoIsAway } from '../../../store/characters.ts';
import { describeHolder, mainStore, readHolders } from '../../../store/holders.ts';
import { arriving, type Move, moving, newLot, recordEvent, type Stack } from '../../../store/moves.ts';
import { type HeldStack, readStacks } from '../../../store/stock.ts';
import type { StockReading } from '../read/reading.ts';
import { noteClaims } from './claims.ts';
import { countIn, type Settling, settleItem } from './items.ts';
import type { ImportResult } from './result.ts';
import { linePlacer, type StockLine } from './stock-lines.ts';

/** Characters whose gear the rows of stock must leave alone, by id. */
interface Spared {
  away: Set<number>;
  /** Their equipment was edited in the roster that came with the stock. */
  gearEdited: Set<number>;
}

const lotKey = ({ holderId, condition, ownerId }: Stack): string => `${holderId} ${condition} ${ownerId}`;
const isWith = (people: Set<number>, { characterId }: Pick<StockLine, 'characterId' | 'quantity'>): boolean =>
  characterId !== null && people.has(characterId);
const heldBy = (people: Set<number>, things: Pick<StockLine, 'characterId' | 'quantity'>[]): number =>
  sum(things, (thing) => (isWith(people, thing) ? thing.quantity : 0));

/** What one item's stacks are to become. Our own export lists every place, so one that it omits has none. */
function wantedOf(
  lines: StockLine[],
  stacks: HeldStack[],
  { away, gearEdited }: Spared,
  main: number,
): StockLine[] {
  const isFree = (thing: Pick<StockLine, 'characterId' | 'quantity'>): boolean =>
    !isWith(away, thing) && !isWith(gearEdited, thing);
  const exported = lines.find((line) => line.exported);
  if (!exported) return mergeQuantities(lines.filter(isFree), lotKey);

  const handedIn = Math.max(0, heldBy(gearEdited, lines) - heldBy(gearEdited, stacks));
  const wanted = mergeQuantities(
    [
      ...lines.filter(isFree),
      { ...exported, ...newLot(exported.itemId, handedIn), holderId: main, characterId: null },
      ...stacks.filter(isFree).map((stack) => ({ ...exported, ...stack, quantity: 0 })),
    ],
    lotKey,
  );
  // What a party has taken since the export is still in the file's stores, and must not come twice.
  let lent = Math.max(0, heldBy(away, stacks) - heldBy(away, lines));
  for (const line of wanted.filter(
    ({ characterId, condition }) => characterId === null && condition === 'sound',
  )) {
    const taken = Math.min(lent, line.quantity);
    line.quantity -= taken;
    lent -= taken;
  }
  return wanted;
}

/** How many of a line's things are in its place, and by how many that has to change. */
function changesFor(
  wanted: StockLine[],
  stacks: HeldStack[],
): { line: StockLine; here: number; change: number }[] {
  const counts = new Map(stacks.map((stack) => [lotKey(stack), stack.quantity]));
  const listed = new Set(wanted.map(lotKey));
  const unlisted = stacks.filter((stack) => !listed.has(lotKey(stack)) && !isStanding(stack.kind));
  return wanted.map((line) => {
    const here = counts.get(lotKey(line)) ?? 0;
    // A line that names no store also counts what is in the others, or out on loan.
    const elsewhere =
      line.placed || line.exported
        ? 0
        : sum(unlisted, (stack) =>
            stack.condition === line.condition && stack.ownerId === line.ownerId ? stack.quantity : 0,
          );
    const now = here + elsewhere;
    return { line, here, change: line.uncounted && now > 0 ? 0 : Math.max(-here, line.quantity - now) };
  });
}

/** Our export repeats an item in a row for each place, and an edit in any of them counts. */
function withEditsShared(readings: StockReading[]): StockReading[] {
  const edits = new Map(readings.flatMap(({ item, edited }) => (edited ? [[item.name, item]] : [])));
  return readings.map((reading) =>
    reading.exported ? { ...reading, item: edits.get(reading.item.name) ?? reading.item } : reading,
  );
}

/** Sets each line's count to what the file says, so that the same file twice changes nothing. */
export function applyStock(
  db: Db,
  readings: StockReading[],
  leaveOut: ReadonlySet<string>,
  gearEdited: Set<number>,
): { results: ImportResult[]; doubts: string[] } {
  if (readings.length === 0) return { results: [], doubts: [] };
  const [spared, main] = [{ away: new Set(whoIsAway(db).keys()), gearEdited }, mainStore(db).id];
  const stacksOf = Map.groupBy(readStacks(db), ({ itemId }) => itemId);
  const doubts = new Set<string>();
  const place = linePlacer(db, doubts);
  const settling: Settling = { db, leaveOut, settled: new Map() };

  const linesOf = new Map<ImportResult, StockLine[]>();
  for (const reading of withEditsShared(readings)) {
    const { item, result } = settleItem(settling, reading);
    const lines = linesOf.get(result) ?? [];
    linesOf.set(result, lines);
    if (!item) continue;
    const counted = { ...reading, quantity: countIn(item, reading) };
    const line = place(counted, item.id, stacksOf.get(item.id) ?? []);
    if (isWith(spared.away, line))
      doubts.add('Those who are away keep what their expedition says they have.');
    lines.push(line);
  }

  noteClaims(db, [...linesOf.values()].flat());

  const moves: Move[] = [];
  const holders = readHolders(db);
  for (const [result, lines] of linesOf) {
    const stacks = stacksOf.get(lines[0]?.itemId ?? 0) ?? [];
    if (!lines[0]?.exported && new Set(lines.map(lotKey)).size < lines.length)
      result.doubts.push(`It is on ${lines.length} rows, and those for one place are added together.`);
    const changes = changesFor(wantedOf(lines, stacks, spared, main), stacks);
    for (const { line, here, change } of changes.filter(({ change }) => change !== 0)) {
      const stack = { ...line, quantity: Math.abs(change) };
      moves.push(change > 0 ? arriving(stack, line.holderId) : moving(stack, null));
      const count = `${here > 0 ? `${formatNumber(here)} → ` : ''}${formatNumber(here + change)}`;
      const damaged = line.condition === 'damaged' ? ' damaged' : '';
      result.details.push(
        `${count}${damaged} in ${describeHolder(requireRow(holders.get(line.holderId), 'store'))}`,
      );
      if (result.action === 'unchanged')
        result.action = changes.some((one) => one.here > 0) ? 'changed' : 'added';
    }
  }
  if (moves.length > 0)
    recordEvent(db, { kind: 'imported', summary: 'The stock was brought up to date by an import' }, moves);
  return { doubts: [...doubts], results: [...linesOf.keys()] };
}
