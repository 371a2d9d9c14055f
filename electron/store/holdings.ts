import { and, eq } from 'drizzle-orm';
import { remembering } from '#shared/collections.ts';
import type { Item } from '#shared/items/item.ts';
import { isUnweighed, trueWeight, type Weight } from '#shared/load/weight.ts';
import type { Db } from '../document/connection.ts';
import { among, requireRow } from '../document/rows.ts';
import { balances, type HolderKind } from '../document/schema.ts';
import { readCharacter, whoIsAway } from './characters.ts';
import { describeHolder, readHolder } from './holders.ts';
import { readItem, readItems } from './items.ts';
import type { Stack } from './moves.ts';
import { readStacks } from './stock.ts';

export interface Holding extends Stack {
  item: string;
  /** Of one; null if it was never entered. */
  weight: Weight | null;
  notes: string;
  holder: string;
  place: HolderKind;
  owner: string | null;
  /** The expedition it is on, if any. */
  awayOn: { id: number; name: string } | null;
}

/** Where these items are, or what these holders have, and whose it is. */
export function readHoldings(
  db: Db,
  { itemIds, holderIds, ownerId }: { itemIds?: number[]; holderIds?: number[]; ownerId?: number } = {},
): Holding[] {
  const away = whoIsAway(db);
  const stacks = readStacks(
    db,
    and(
      itemIds && among(balances.itemId, itemIds),
      holderIds && among(balances.holderId, holderIds),
      ownerId ? eq(balances.ownerId, ownerId) : undefined,
    ),
  );
  const items = readItems(
    db,
    stacks.map(({ itemId }) => itemId),
  );
  const holderName = remembering((id: number) => describeHolder(readHolder(db, id)));
  const ownerName = remembering((id: number) => readCharacter(db, id).name);
  return stacks.map(({ kind, characterId, ...stack }) => {
    const item = requireRow(items.get(stack.itemId), 'item');
    return {
      ...stack,
      item: item.name,
      weight: isUnweighed(item) ? null : trueWeight(item),
      notes: item.notes,
      place: kind,
      holder: holderName(stack.holderId),
      owner: stack.ownerId === null ? null : ownerName(stack.ownerId),
      awayOn: (characterId === null || kind === 'quarters' ? null : away.get(characterId)) ?? null,
    };
  });
}

export const readItemRecord = (db: Db, { id }: { id: number }): { item: Item; holdings: Holding[] } => ({
  item: readItem(db, id),
  holdings: readHoldings(db, { itemIds: [id] }),
});
