import { and, eq, gt, isNull, min, or } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { kindOf } from '#shared/items/item.ts';
import { type Bill, costOf, type Outlay, worthOf } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { balances, characters, events, moves } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { whoIsAway } from '../../store/characters.ts';
import { movesOfKind } from '../../store/expeditions.ts';
import { mainStore, placeOf } from '../../store/holders.ts';
import { readItems } from '../../store/items.ts';
import { arriving, becoming, moving, newLot, notReversed, recordEvent } from '../../store/moves.ts';
import { paySundry } from '../../store/silver.ts';
import {
  availableStacks,
  countByItem,
  drawFrom,
  type HeldStack,
  ownedByCovenant,
  readStacks,
} from '../../store/stock.ts';
import { type MissingKit, readMissingKit } from '../../store/usual-kit.ts';
import { countedStock, shortOfTargets, targetedIds } from './targets.ts';

export interface RestockLine extends Bill {
  itemId: number;
  name: string;
  bulk: boolean;
  outlay: Outlay;
  /** For them all, in pence. */
  cost: number;
}

export interface RestockList {
  buy: RestockLine[];
  repair: RestockLine[];
  /** Who gets back what of the usual kit. */
  issue: { id: number; name: string; things: string[] }[];
  cost: number;
}

const idsIn = (counts: ItemCounts): number[] => Object.keys(counts).map(Number);

function repairable(db: Db): HeldStack[] {
  const away = whoIsAway(db);
  return readStacks(db, eq(balances.condition, 'damaged')).filter(
    ({ kind, characterId }) =>
      kind === 'store' ||
      kind === 'quarters' ||
      (kind !== 'outsider' && characterId && !away.has(characterId)),
  );
}

/** What was bought since an expedition set out, unless it was bought for another or has been reversed. */
function boughtSince(db: Db, expeditionId: number, itemIds: number[]): ItemCounts {
  const first = db
    .select({ id: min(events.id) })
    .from(events)
    .where(eq(events.expeditionId, expeditionId))
    .get()?.id;
  return countByItem(
    db
      .select({ itemId: moves.itemId, quantity: moves.quantity })
      .from(moves)
      .crossJoin(events)
      .where(
        and(
          among(moves.itemId, itemIds),
          gt(moves.eventId, first ?? 0),
          isNull(moves.ownerId),
          eq(events.id, moves.eventId),
          eq(events.kind, 'acquired'),
          or(isNull(events.expeditionId), eq(events.expeditionId, expeditionId)),
          notReversed,
        ),
      )
      .all(),
  );
}

/** What an expedition cost the covenant and has not yet been made good. Loot that it lost again is no loss. */
function lossesOf(db: Db, expeditionId: number): ItemCounts {
  const lost = countByItem(
    movesOfKind(db, expeditionId, ['used', 'lost', 'given', 'cached', 'fetched', 'found'])
      .filter(({ ownerId }) => ownerId === null)
      .map(({ itemId, quantity, toId, kind }) => ({
        itemId,
        quantity: toId === null || kind === 'cached' ? quantity : -quantity,
      })),
  );
  // Vis, books, silver and what is enchanted are not to be had at market.
  const buyable = [...readItems(db, idsIn(lost)).values()]
    .filter((item) => kindOf(item) === 'gear' && item.effects === null)
    .map(({ id }) => id);
  const bought = boughtSince(db, expeditionId, buyable);
  return Object.fromEntries(buyable.map((id) => [id, Math.max(0, (lost[id] ?? 0) - (bought[id] ?? 0))]));
}

interface Lack {
  id: number;
  name: string;
  lines: MissingKit[];
}

/** Among those at home. What is only damaged is repaired where it is. */
function kitLacks(db: Db): Lack[] {
  const away = whoIsAway(db);
  const atHome = db
    .select({ id: characters.id, name: characters.name })
    .from(characters)
    .where(eq(characters.status, 'active'))
    .all()
    .sort(byName)
    .filter(({ id }) => !away.has(id));
  const missing = readMissingKit(
    db,
    atHome.map(({ id }) => id),
  );
  return atHome
    .map(({ id, name }) => ({
      id,
      name,
      lines: (missing.get(id) ?? [])
        .map((line) => ({ ...line, quantity: line.quantity - line.damaged }))
        .filter(({ quantity }) => quantity > 0),
    }))
    .filter(({ lines }) => lines.length > 0);
}

interface RestockPlan {
  damaged: HeldStack[];
  lacks: Lack[];
  buy: RestockLine[];
  losses: ItemCounts;
}

const linesOf = (db: Db, outlay: Outlay, counts: ItemCounts): RestockLine[] =>
  [...readItems(db, idsIn(counts)).values()].sort(byName).map((item) => {
    const bill = { quantity: counts[item.id] ?? 0, worth: worthOf(item) };
    return { itemId: item.id, name: item.name, bulk: item.bulk, outlay, ...bill, cost: costOf(outlay, bill) };
  });

/** Repairs, the usual kits and then the targets; and after an expedition at least what it used and lost. */
function planRestock(db: Db, expeditionId: number | undefined): RestockPlan {
  const [damaged, lacks] = [repairable(db), kitLacks(db)];
  const losses = expeditionId ? lossesOf(db, expeditionId) : {};
  const issued = countByItem(
    lacks.flatMap(({ lines }) => lines.map(({ item, quantity }) => ({ itemId: item.id, quantity }))),
  );
  const wanted = [...targetedIds(db), ...idsIn(issued)];
  const mended = readStacks(
    db,
    and(among(balances.itemId, wanted), eq(balances.condition, 'damaged'), ownedByCovenant),
  ).filter(({ kind }) => kind === 'store');
  const inStores = countByItem([...availableStacks(db, idsIn(issued)), ...mended]);
  const stock = countedStock(db, wanted);
  for (const { itemId, quantity } of mended) stock[itemId] = (stock[itemId] ?? 0) + quantity;
  for (const id of idsIn(issued)) stock[id] = (stock[id] ?? 0) - (issued[id] ?? 0);
  const short = shortOfTargets(db, stock);
  const buy: ItemCounts = {};
  for (const { id, alwaysInStock, archived } of readItems(
    db,
    idsIn({ ...short, ...losses, ...issued }),
  ).values()) {
    const forKits = (issued[id] ?? 0) - (inStores[id] ?? 0);
    const forStores = alwaysInStock || archived ? 0 : Math.max(short[id] ?? 0, losses[id] ?? 0);
    if (forKits > 0 || forStores > 0) buy[id] = Math.max(forKits, forStores);
  }
  return { damaged, lacks, losses, buy: linesOf(db, 'buy', buy) };
}

export function readRestock(db: Db, { expeditionId }: { expeditionId?: number } = {}): RestockList {
  const { buy, damaged, lacks } = planRestock(db, expeditionId);
  const repair = linesOf(db, 'repair', countByItem(damaged));
  const issue = lacks.map(({ id, name, lines }) => ({
    id,
    name,
    things: lines.map(({ item, quantity }) => nameThing({ ...item, quantity })),
  }));
  return { buy, repair, issue, cost: sum([...buy, ...repair], ({ cost }) => cost) };
}

function putKitsBack(db: Db, lacks: readonly Lack[]): void {
  const itemIds = lacks.flatMap(({ lines }) => lines.map(({ item }) => item.id));
  const draw = drawFrom(availableStacks(db, itemIds));
  recordEvent(
    db,
    { kind: 'restocked', summary: `Put ${someOf(lacks.map(({ name }) => name))} back in the usual kit` },
    lacks.flatMap(({ id, lines }) =>
      lines.flatMap(({ item, quantity, place }) =>
        draw(item.id, quantity).map((stack) => moving(stack, placeOf(db, id, place))),
      ),
    ),
  );
}

export function restock(db: Db, { expeditionId, pay }: { expeditionId?: number; pay?: boolean }): Done {
  // Ruling: the yearly costs cover such things, so they are paid for only when asked.
  if (pay) paySundry(db, readRestock(db, { expeditionId }).cost, 'for restocking and repairs');
  const { buy, damaged, lacks, losses } = planRestock(db, expeditionId);
  if (buy.length + damaged.length + lacks.length === 0)
    throw new Refusal('Nothing needs restocking or repair.');
  const storeId = mainStore(db).id;
  const acquire = (
    event: { summary: string; expeditionId?: number },
    count: (line: RestockLine) => number,
  ) => {
    const bought = buy
      .map((line) => arriving(newLot(line.itemId, count(line)), storeId))
      .filter(({ quantity }) => quantity > 0);
    if (bought.length > 0) recordEvent(db, { ...event, kind: 'acquired' }, bought);
  };
  // Apart, since the rest may be making good what another expedition lost.
  const replaced = ({ itemId, quantity }: RestockLine): number => Math.min(quantity, losses[itemId] ?? 0);
  acquire({ summary: 'Replaced what was used and lost', expeditionId }, replaced);
  acquire({ summary: 'Restocked the stores' }, (line) => line.quantity - replaced(line));
  const mended = damaged.flatMap((stack) => becoming(stack, { condition: 'sound' }));
  if (mended.length > 0)
    recordEvent(db, { kind: 'repaired', summary: 'Repaired what was damaged', expeditionId }, mended);
  if (lacks.length > 0) putKitsBack(db, lacks);
  return { label: 'Restock and repair' };
}
