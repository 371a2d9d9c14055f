import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import type { Item } from '#shared/items/item.ts';
import type { Art } from '#shared/magic/arts.ts';
import { Refusal } from '#shared/refusal.ts';
import type { PawnsByArt } from '#shared/vis/charter.ts';
import { type Purse, pawnsOf, type VisAmount, visOf } from '#shared/vis/pawns.ts';
import { capitalized } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { balances, holders, items } from '../../document/schema.ts';
import { type Absence, readCharacter, requireInService } from '../../store/characters.ts';
import { mainStore, placeOf } from '../../store/holders.ts';
import { readItems } from '../../store/items.ts';
import { type HeldStack, readStacks } from '../../store/stock.ts';
import { isVis, reserveId, reserveStore } from '../../store/vis.ts';
import { tripFinder } from '../../store/whereabouts.ts';

export interface VisLot extends HeldStack {
  item: Item;
  art: Art | null;
  purse: Purse;
  awayOn: Absence | null;
  /** Not on the road, cached or lent out. */
  atHome: boolean;
}

const IS_BORROWED = sql`${balances.ownerId} IN (SELECT id FROM characters WHERE status = 'outsider')`;

/** The players do not know what it is, so no proposal may hand it out. */
const isHidden = ({ item }: VisLot): boolean => item.secret || item.unidentifiedAs !== null;

/**
 * All the vis, in the order in which it is drawn on: what is in the stores first, and what is secret last.
 * Given a purse, it leaves out what any other character owns.
 */
export function readVisLots(db: Db, within?: Purse): VisLot[] {
  const [reserve, tripOf] = [reserveId(db), tripFinder(db)];
  const rank = (lot: VisLot): number => 2 * Number(isHidden(lot)) + Number(lot.kind !== 'store');
  const isOwned =
    within &&
    or(isNull(balances.ownerId), typeof within === 'number' ? eq(balances.ownerId, within) : IS_BORROWED);
  const stacks = readStacks(
    db,
    and(inArray(balances.itemId, db.select({ id: items.id }).from(items).where(isVis)), isOwned || undefined),
  );
  const known = readItems(
    db,
    stacks.map(({ itemId }) => itemId),
  );
  return stacks
    .map((stack): VisLot => {
      const [item, awayOn] = [requireRow(known.get(stack.itemId), 'item'), tripOf(stack)];
      return {
        ...stack,
        item,
        art: visOf(item).art,
        purse: stack.ownerId ?? (stack.holderId === reserve ? 'reserve' : 'covenant'),
        awayOn,
        atHome: !awayOn && stack.kind !== 'cache' && stack.kind !== 'outsider',
      };
    })
    .sort((a, b) => rank(a) - rank(b));
}

export const pawnsIn = (lots: readonly VisLot[]): number => sum(lots, ({ quantity }) => quantity);

export function pawnsByArt(lots: readonly VisLot[]): PawnsByArt {
  const pawns: PawnsByArt = {};
  for (const { art, quantity } of lots) if (art) pawns[art] = (pawns[art] ?? 0) + quantity;
  return pawns;
}

export const purseName = (db: Db, purse: Purse): string =>
  typeof purse === 'number' ? readCharacter(db, purse).name : `the ${purse}`;

/** What wages and the Aegis may be paid from. */
export const isFree = (lot: VisLot): boolean =>
  lot.purse === 'covenant' && lot.kind === 'store' && !isHidden(lot);

/** Takes pawns from the lots that are to hand, remembering what is gone, and says why if there are too few. */
export function visDrawer(
  db: Db,
  purse: Purse,
  toHand: (lot: VisLot) => boolean = (lot) => lot.purse === purse && lot.atHome,
): (amount: VisAmount) => VisLot[] {
  const all = readVisLots(db, purse);
  const left = all
    .filter(toHand)
    .map((lot) => ({ ...lot }))
    .sort((a, b) => Number(a.purse !== purse) - Number(b.purse !== purse));
  const asked = new Map<Art | null, number>();
  return ({ art, pawns }) => {
    asked.set(art, (asked.get(art) ?? 0) + pawns);
    let needed = pawns;
    const drawn = left.flatMap((lot) => {
      const quantity = lot.art === art ? Math.min(needed, lot.quantity) : 0;
      needed -= quantity;
      lot.quantity -= quantity;
      return quantity > 0 ? [{ ...lot, quantity }] : [];
    });
    if (needed === 0) return drawn;
    const ofArt = all.filter((lot) => lot.art === art);
    const has = pawnsIn(ofArt.filter(toHand));
    const elsewhere = pawnsIn(ofArt.filter((lot) => lot.purse === purse && !toHand(lot)));
    const reserved = purse === 'covenant' ? pawnsIn(ofArt.filter((lot) => lot.purse === 'reserve')) : 0;
    throw new Refusal(
      [
        `${capitalized(purseName(db, purse))} has ${has > 0 ? `only ${pawnsOf(has, art)}` : `no ${art ?? 'such'} vis`} to hand, not ${asked.get(art)}.`,
        elsewhere > 0 && `Elsewhere or set apart: ${elsewhere}.`,
        reserved > 0 && `In the reserve: ${reserved}.`,
      ]
        .filter(Boolean)
        .join(' '),
    );
  };
}

/** Where a purse keeps what it gains: a magus in the sanctum, and the covenant in the store that has most of its vis. */
export function keepingOf(db: Db, purse: Purse): { holderId: number; ownerId: number | null } {
  if (purse === 'reserve') return { holderId: reserveStore(db).id, ownerId: null };
  if (purse !== 'covenant')
    return { holderId: placeOf(db, requireInService(db, purse).id, 'quarters'), ownerId: purse };
  const fullest = db
    .select({ id: balances.holderId })
    .from(items)
    .crossJoin(balances)
    .crossJoin(holders)
    .where(
      and(
        isVis,
        eq(balances.itemId, items.id),
        isNull(balances.ownerId),
        eq(holders.id, balances.holderId),
        eq(holders.kind, 'store'),
        eq(holders.reserve, false),
      ),
    )
    .groupBy(balances.holderId)
    .orderBy(sql`sum(${balances.quantity}) DESC`, balances.holderId)
    .get();
  return { holderId: fullest?.id ?? mainStore(db).id, ownerId: null };
}
