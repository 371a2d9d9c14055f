import { sum } from '#shared/collections.ts';
import { isArms, kindOf } from '#shared/items/item.ts';
import { formatMoney, worthOf } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import type { EventKind } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter, requireInService, requireWithinReach } from '../../store/characters.ts';
import { type GearPlace, issuing, usualPlace } from '../../store/gear.ts';
import { describeHolder, mainStore, placeOf, readHolder, requireStore } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import { requireNotBorrowed } from '../../store/loans.ts';
import {
  arriving,
  becoming,
  type Entry,
  type Lot,
  type Move,
  moving,
  newLot,
  recordEvent,
  type Stack,
} from '../../store/moves.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';
import { owe, paySilver, receivingMoves } from '../../store/silver.ts';
import { describeLots } from '../../store/stock.ts';

export function acquire(
  db: Db,
  {
    things,
    storeId,
    paid = 0,
    ...entry
  }: Entry & { things: ThingInput[]; storeId?: number; paid?: number | 'its worth' },
): Done {
  const store = storeId ? requireStore(db, storeId) : mainStore(db);
  const lots = things.map((thing) => {
    const { item, quantity } = resolveThing(db, thing);
    return newLot(item.id, quantity);
  });
  const what = describeLots(db, lots);
  const worth = (lot: Lot): number => {
    const item = readItem(db, lot.itemId);
    return kindOf(item) === 'coin' ? 0 : worthOf(item) * lot.quantity;
  };
  const pence = paid === 'its worth' ? Math.round(sum(lots, worth)) : paid;
  const price = pence > 0 ? ` for ${formatMoney(pence)}` : '';
  const summary = pence > 0 ? `Bought ${what}${price}` : `Acquired ${what} for ${store.name}`;
  const unpaid = paySilver(
    db,
    { ...entry, kind: 'acquired', summary, pence },
    lots.map((lot) => arriving(lot, store.id)),
  );
  owe(db, what, unpaid, unpaid);
  return { label: `${pence > 0 ? 'Buy' : 'Acquire'} ${what}${price}` };
}

export type StockAction =
  | { kind: 'move'; storeId: number }
  | { kind: 'issue'; characterId: number; place?: GearPlace }
  /** To null is to the covenant. */
  | { kind: 'give'; characterId: number | null }
  | { kind: 'sell'; pence: number }
  | { kind: 'use' | 'damage' | 'repair' | 'write-off' };

interface StockEffect {
  kind: EventKind;
  /** For Undo, and for the ledger. */
  verbs: [string, string];
  ending?: string;
  moves: (stack: Stack) => Move | Move[];
}

function changeOfCondition(db: Db, stack: Stack, condition: Lot['condition']): Move[] {
  if (stack.condition !== condition) return becoming(stack, { condition });
  throw new Refusal(
    `${readItem(db, stack.itemId).name} in ${describeHolder(readHolder(db, stack.holderId))} is ${condition} already.`,
  );
}

export function effectOf(db: Db, action: StockAction, stacks: readonly Stack[]): StockEffect {
  const heldBySomeone = (stack: Stack): boolean => readHolder(db, stack.holderId).characterId !== null;
  switch (action.kind) {
    case 'move': {
      const store = requireStore(db, action.storeId);
      const moves = (stack: Stack): Move => moving(stack, store.id);
      return stacks.every(heldBySomeone)
        ? { kind: 'taken-back', verbs: ['Take back', 'Took back'], ending: `into ${store.name}`, moves }
        : { kind: 'moved', verbs: ['Move', 'Moved'], ending: `to ${store.name}`, moves };
    }
    case 'issue': {
      const { characterId, place } = action;
      const character = requireInService(db, characterId);
      return {
        kind: 'issued',
        verbs: ['Issue', 'Issued'],
        ending: `to ${place ? describeHolder({ ...character, kind: place }) : character.name}`,
        moves: (stack) => issuing(db, stack, character, place ?? usualPlace(readItem(db, stack.itemId))),
      };
    }
    case 'give': {
      requireNotBorrowed(db, stacks);
      const owner = action.characterId === null ? null : requireInService(db, action.characterId);
      const destination = (stack: Stack): number =>
        owner && readHolder(db, stack.holderId).characterId !== owner.id
          ? placeOf(db, owner.id, isArms(readItem(db, stack.itemId)) ? 'worn' : 'pouch')
          : stack.holderId;
      const ending = owner ? `to ${owner.name} to keep` : 'to the covenant';
      return {
        kind: 'given',
        verbs: ['Give', 'Gave'],
        ending,
        moves: (stack) => becoming(stack, { ownerId: action.characterId }, destination(stack)),
      };
    }
    case 'sell':
      requireNotBorrowed(db, stacks);
      if (stacks.some(({ itemId }) => kindOf(readItem(db, itemId)) === 'coin'))
        throw new Refusal('Silver is not sold. Pay it out from the treasury.');
      if (stacks.some(({ ownerId }) => ownerId !== null && readCharacter(db, ownerId).status !== 'dead'))
        throw new Refusal(
          "Only the covenant's own things are sold for its treasury. Give it to the covenant first, or write it off.",
        );
      return {
        kind: 'sold',
        verbs: ['Sell', 'Sold'],
        ending: `for ${formatMoney(action.pence)}`,
        moves: (stack) => moving(stack, null),
      };
    case 'use':
      return { kind: 'used', verbs: ['Use up', 'Used up'], moves: (stack) => moving(stack, null) };
    case 'write-off':
      return { kind: 'lost', verbs: ['Write off', 'Wrote off'], moves: (stack) => moving(stack, null) };
    case 'damage':
      return {
        kind: 'damaged',
        verbs: ['Damage', 'Damaged'],
        moves: (stack) => changeOfCondition(db, stack, 'damaged'),
      };
    case 'repair':
      return {
        kind: 'repaired',
        verbs: ['Repair', 'Repaired'],
        moves: (stack) => changeOfCondition(db, stack, 'sound'),
      };
  }
}

/** One action on one stack or many, at home. What is on the road is dealt with at the table. */
export function actOnStock(
  db: Db,
  { action, stacks, ...entry }: Entry & { action: StockAction; stacks: Stack[] },
): Done {
  const { kind, verbs, ending, moves } = effectOf(db, action, stacks);
  const [label = '', summary = ''] = verbs.map((verb) =>
    [verb, describeLots(db, stacks), ending].join(' ').trim(),
  );
  const changes = stacks.flatMap(moves);
  requireWithinReach(db, changes);
  if (changes.every(({ fromId, toId }) => fromId === toId)) throw new Refusal('It is there already.');
  recordEvent(
    db,
    { ...entry, kind, summary },
    action.kind === 'sell' ? [...changes, ...receivingMoves(db, action.pence)] : changes,
  );
  return { label };
}
