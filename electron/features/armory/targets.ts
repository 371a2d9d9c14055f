import { and, eq, gt, notInArray, sql } from 'drizzle-orm';
import { characterFacts, type Role, STANDING_PLACES, standIn } from '#shared/characters/character.ts';
import { mergeQuantities } from '#shared/collections.ts';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { settingOut, type Traveller } from '#shared/expedition/party.ts';
import { kitTaker, packedGear, requirementsOf } from '#shared/expedition/requirements.ts';
import type { Item } from '#shared/items/item.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { balances, holders, items } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { mainStore } from '../../store/holders.ts';
import { readItem, updateItem } from '../../store/items.ts';
import { readLiberGregis } from '../../store/kits.ts';
import { arriving, newLot, recordEvent } from '../../store/moves.ts';
import { draftFor } from '../../store/read-draft.ts';
import { countByItem, ownedByCovenant } from '../../store/stock.ts';

/** What counts toward a target: the covenant's own and sound, in the stores or out on loan and expected back. */
export const countedStock = (db: Db, itemIds?: number[]): ItemCounts =>
  countByItem(
    db
      .select({ itemId: balances.itemId, quantity: sql<number>`sum(${balances.quantity})` })
      .from(balances)
      .innerJoin(holders, eq(holders.id, balances.holderId))
      .where(
        and(
          itemIds && among(balances.itemId, itemIds),
          ownedByCovenant,
          eq(balances.condition, 'sound'),
          notInArray(holders.kind, ['cache', 'quarters', ...STANDING_PLACES]),
        ),
      )
      .groupBy(balances.itemId)
      .all(),
  );

const readTargets = (db: Db): ItemCounts =>
  countByItem(
    db.select({ itemId: items.id, quantity: items.target }).from(items).where(gt(items.target, 0)).all(),
  );

/** The lines of the liber gregis such as "mattock or shovel". */
const eitherOr = (db: Db): { item: Item; or: Item }[] =>
  Object.values(readLiberGregis(db))
    .flat()
    .flatMap(({ item, or }) => (or ? [{ item, or }] : []));

/** The items whose stock bears on any target. */
export const targetedIds = (db: Db): number[] => [
  ...Object.keys(readTargets(db)).map(Number),
  ...eitherOr(db).flatMap(({ item, or }) => [item.id, or.id]),
];

const excess = (counts: ItemCounts, over: ItemCounts): ItemCounts =>
  Object.fromEntries(
    Object.entries(counts).map(([id, count]) => [id, Math.max(0, count - (over[Number(id)] ?? 0))]),
  );

/** How far this stock is below each target. Spare shovels stand in for mattocks, and the other way about. */
export function shortOfTargets(db: Db, stock: ItemCounts): ItemCounts {
  const targets = readTargets(db);
  const [short, spare] = [excess(targets, stock), excess(stock, targets)];
  const makeDo = (wanted: number, instead: number): void => {
    const count = Math.min(short[wanted] ?? 0, spare[instead] ?? 0);
    short[wanted] = (short[wanted] ?? 0) - count;
    spare[instead] = (spare[instead] ?? 0) - count;
  };
  for (const { item, or } of eitherOr(db)) {
    makeDo(item.id, or.id);
    makeDo(or.id, item.id);
  }
  return short;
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
  const [targets, stock, choices] = [readTargets(db), countedStock(db), eitherOr(db)];
  // Packed from the targets, so that an either-or line counts both of its own before raising one.
  const { party, needs } = requirementsOf({
    ...draftFor(db, [...nameless('grog', grogs), ...nameless('magus', magi)], { days }),
    stock: targets,
  });
  const take = kitTaker(excess(stock, targets));
  const wanted = mergeQuantities([...packedGear(party), ...needs], ({ item }) => item.id).filter(
    ({ item }) => !item.alwaysInStock,
  );
  const rises = wanted.flatMap(({ item, quantity }) =>
    take({
      item,
      or: choices.find((line) => line.item.id === item.id)?.or ?? null,
      count: Math.max(0, quantity - item.target),
      perMagus: false,
      spread: false,
    }),
  );
  for (const { item, quantity } of rises) {
    const now = readItem(db, item.id);
    updateItem(db, now, { target: now.target + quantity });
  }
  const [short, storeId] = [shortOfTargets(db, stock), mainStore(db).id];
  const bought = [...new Set([...wanted, ...rises].map(({ item }) => item.id))]
    .map((id) => arriving(newLot(id, short[id] ?? 0), storeId))
    .filter(({ quantity }) => quantity > 0);
  const forWhom = `for ${counted(grogs, 'grog')}`;
  if (bought.length > 0)
    recordEvent(db, { kind: 'acquired', summary: `Stocked the stores ${forWhom}` }, bought);
  return { label: `Stock the stores ${forWhom}` };
}
