import { and, eq, gt, isNull, notInArray, sql } from 'drizzle-orm';
import { characterFacts, type Role, STANDING_PLACES, standIn } from '#shared/characters/character.ts';
import { mergeQuantities, sum } from '#shared/collections.ts';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { settingOut, type Traveller } from '#shared/expedition/party.ts';
import { packedGear, requirementsOf } from '#shared/expedition/requirements.ts';
import type { Item } from '#shared/items/item.ts';
import { type Bill, costOf, type Outlay, worthOf } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName, counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { balances, holders, items } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { whoIsAway } from '../../store/characters.ts';
import { movesOfKind } from '../../store/expeditions.ts';
import { mainStore } from '../../store/holders.ts';
import { readItems } from '../../store/items.ts';
import { arriving, becoming, newLot, recordEvent } from '../../store/moves.ts';
import { draftFor } from '../../store/read-draft.ts';
import { countByItem, type HeldStack, readStacks } from '../../store/stock.ts';
import { editItem } from './items.ts';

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
  cost: number;
}

/** What counts toward a target: the covenant's own, in the stores or out on loan and expected back. */
const countedStock = (db: Db): ItemCounts =>
  countByItem(
    db
      .select({ itemId: balances.itemId, quantity: sql<number>`sum(${balances.quantity})` })
      .from(balances)
      .innerJoin(holders, eq(holders.id, balances.holderId))
      .where(
        and(isNull(balances.ownerId), notInArray(holders.kind, ['cache', 'quarters', ...STANDING_PLACES])),
      )
      .groupBy(balances.itemId)
      .all(),
  );

function repairable(db: Db): HeldStack[] {
  const away = whoIsAway(db);
  return readStacks(db, eq(balances.condition, 'damaged')).filter(
    ({ kind, characterId }) => kind !== 'cache' && (characterId === null || !away.has(characterId)),
  );
}

/** What an expedition cost the covenant and has not yet been made good. Loot that it lost again is no loss. */
function lossesOf(db: Db, expeditionId: number): ItemCounts {
  const moves = movesOfKind(db, expeditionId, [
    'used',
    'lost',
    'given',
    'cached',
    'fetched',
    'found',
    'acquired',
  ]).filter(({ ownerId }) => ownerId === null);
  return countByItem(
    moves.map(({ itemId, quantity, toId, kind }) => ({
      itemId,
      quantity: toId === null || kind === 'cached' ? quantity : -quantity,
    })),
  );
}

/** Up to the targets, and after an expedition at least what it used and lost. */
function listOf(db: Db, expeditionId: number | undefined, damaged: ItemCounts): RestockList {
  const stock = countedStock(db);
  const losses = expeditionId ? lossesOf(db, expeditionId) : {};
  const targeted = db
    .select({ id: items.id })
    .from(items)
    .where(gt(items.target, 0))
    .all()
    .map(({ id }) => id);
  const wanted = [
    ...readItems(db, [...targeted, ...Object.keys({ ...losses, ...damaged }).map(Number)]).values(),
  ].sort(byName);
  const lines = (outlay: Outlay, quantityOf: (item: Item) => number): RestockLine[] =>
    wanted
      .map((item) => {
        const bill = { quantity: quantityOf(item), worth: worthOf(item) };
        return {
          itemId: item.id,
          name: item.name,
          bulk: item.bulk,
          outlay,
          ...bill,
          cost: costOf(outlay, bill),
        };
      })
      .filter(({ quantity }) => quantity > 0);
  const buy = lines('buy', ({ id, target, alwaysInStock, archived }) =>
    alwaysInStock || archived ? 0 : Math.max(target - (stock[id] ?? 0), losses[id] ?? 0),
  );
  const repair = lines('repair', ({ id }) => damaged[id] ?? 0);
  return { buy, repair, cost: sum([...buy, ...repair], ({ cost }) => cost) };
}

export const readRestock = (db: Db, { expeditionId }: { expeditionId?: number } = {}): RestockList =>
  listOf(db, expeditionId, countByItem(repairable(db)));

export function restock(db: Db, { expeditionId }: { expeditionId?: number }): Done {
  const [{ buy }, damaged] = [listOf(db, expeditionId, {}), repairable(db)];
  if (buy.length + damaged.length === 0) throw new Refusal('Nothing needs restocking or repair.');
  const bought = buy.map(({ itemId, quantity }) => arriving(newLot(itemId, quantity), mainStore(db).id));
  const mended = damaged.flatMap((stack) => becoming(stack, { condition: 'sound' }));
  if (bought.length > 0)
    recordEvent(db, { kind: 'acquired', summary: 'Restocked the stores', expeditionId }, bought);
  if (mended.length > 0)
    recordEvent(db, { kind: 'repaired', summary: 'Repaired what was damaged', expeditionId }, mended);
  return { label: 'Restock and repair' };
}

/** Raises the targets to what such a party would take, and brings the stores up to them. */
export function stockForGrogs(
  db: Db,
  { grogs, magi, days }: { grogs: number; magi: number; days: number },
): Done {
  const nameless = (role: Role, count: number): Traveller[] =>
    Array.from({ length: count }, () =>
      settingOut(standIn(characterFacts({ name: role, role, strength: 0 }), 0), []),
    );
  const { party, needs } = requirementsOf(
    draftFor(db, [...nameless('grog', grogs), ...nameless('magus', magi)], { days }),
  );
  const wanted = mergeQuantities([...packedGear(party), ...needs], ({ item }) => item.id).filter(
    ({ item }) => !item.alwaysInStock,
  );
  const stock = countedStock(db);
  for (const { item, quantity } of wanted)
    editItem(db, { id: item.id, changes: { target: Math.max(item.target, quantity) } });
  const bought = wanted
    .map(({ item, quantity }) =>
      arriving(newLot(item.id, quantity - (stock[item.id] ?? 0)), mainStore(db).id),
    )
    .filter(({ quantity }) => quantity > 0);
  const forWhom = `for ${counted(grogs, 'grog')}`;
  if (bought.length > 0)
    recordEvent(db, { kind: 'acquired', summary: `Stocked the stores ${forWhom}` }, bought);
  return { label: `Stock the stores ${forWhom}` };
}
