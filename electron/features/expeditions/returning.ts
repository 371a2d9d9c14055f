import { and, eq } from 'drizzle-orm';
import { isStanding } from '#shared/characters/character.ts';
import { remembering } from '#shared/collections.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { balances, origins } from '../../document/schema.ts';
import { readCharacter } from '../../store/characters.ts';
import { asFirstCarried, movesOfKind, readMemberIds } from '../../store/expeditions.ts';
import { mainStore, placeOf, readHolder } from '../../store/holders.ts';
import { type Move, moving, type Stack } from '../../store/moves.ts';
import { drawFrom, type HeldStack, readStacks, stacksHeldBy } from '../../store/stock.ts';

export const readOrigins = (db: Db, expeditionId: number): Stack[] =>
  db.select().from(origins).where(eq(origins.expeditionId, expeditionId)).all();

const alive = (db: Db, characterId: number | null): boolean =>
  characterId === null || readCharacter(db, characterId).status === 'active';

const lotKey = ({ itemId, ownerId }: Pick<Stack, 'itemId' | 'ownerId'>): string => `${itemId} ${ownerId}`;

const placeKey = (stack: Pick<Stack, 'itemId' | 'ownerId' | 'holderId'>): string =>
  `${lotKey(stack)} ${stack.holderId}`;

/** Takes up to so many off the last of these origins, which are dropped once settled, and says how many off each. */
function settle(owed: Stack[], quantity: number): Stack[] {
  const settled: Stack[] = [];
  let left = quantity;
  for (let origin = owed.at(-1); origin && left > 0; origin = owed.at(-1)) {
    const taken = Math.min(left, origin.quantity);
    left -= taken;
    origin.quantity -= taken;
    if (taken > 0) settled.push({ ...origin, quantity: taken });
    if (origin.quantity === 0) owed.pop();
  }
  return settled;
}

/** The origins whose places are still there, with characters last, so that they are settled first. */
function standingOrigins(db: Db, expeditionId: number): Stack[] {
  const holderOf = remembering((id: number) => readHolder(db, id));
  const isOpen = remembering((id: number) => !holderOf(id).archived && alive(db, holderOf(id).characterId));
  const fromStore = ({ holderId }: Stack): number => Number(holderOf(holderId).characterId === null);
  return readOrigins(db, expeditionId)
    .filter(({ holderId }) => isOpen(holderId))
    .sort((a, b) => fromStore(a) - fromStore(b))
    .reverse();
}

/** What was never lent: a member's own things stay with them, and the rest goes to the main store. */
function homeFor(db: Db, stack: HeldStack, memberIds: Set<number>): number {
  const { ownerId, characterId, kind, holderId } = stack;
  if (ownerId === null || !memberIds.has(ownerId) || !alive(db, ownerId)) return mainStore(db).id;
  return ownerId === characterId && isStanding(kind) ? holderId : placeOf(db, ownerId, 'pouch');
}

/** Sends all that the party holds back to where it was before departure. */
export function returnMoves(db: Db, expeditionId: number): Move[] {
  const memberIds = new Set(readMemberIds(db, expeditionId));
  const stacks = stacksHeldBy(db, [...memberIds]);
  const [open, asCarried] = [standingOrigins(db, expeditionId), asFirstCarried(db, expeditionId)];
  const [byPlace, byLot] = [Map.groupBy(open, placeKey), Map.groupBy(open, lotKey)];
  // What was lost from a place is not made good from another.
  for (const { fromId, ...gone } of movesOfKind(db, expeditionId, ['used', 'lost', 'given']).map(asCarried))
    if (fromId !== null) settle(byPlace.get(placeKey({ ...gone, holderId: fromId })) ?? [], gone.quantity);

  const sendBack = (stack: Stack, owed: Stack[] = []): Move[] =>
    settle(owed, stack.quantity).map(({ holderId, quantity }) => {
      stack.quantity -= quantity;
      return moving({ ...stack, quantity }, holderId);
    });
  return [
    ...stacks.flatMap((stack) => sendBack(stack, byPlace.get(placeKey(asCarried(stack))))),
    ...stacks.flatMap((stack) => sendBack(stack, byLot.get(lotKey(asCarried(stack))))),
    ...stacks
      .filter(({ quantity }) => quantity > 0)
      .map((stack) => moving(stack, homeFor(db, stack, memberIds))),
  ];
}

/** Pack-grogs get their arms back, as far as the stores still have them. */
export function rearmMoves(db: Db, expeditionId: number): Move[] {
  const laidUp = movesOfKind(db, expeditionId, ['laid-up']);
  const stored = readStacks(
    db,
    and(
      among(
        balances.itemId,
        laidUp.map(({ itemId }) => itemId),
      ),
      among(
        balances.holderId,
        laidUp.flatMap(({ toId }) => toId ?? []),
      ),
    ),
  );
  const draw = drawFrom(stored);
  return laidUp.flatMap(({ fromId, itemId, quantity, ownerId, condition }) =>
    fromId !== null && alive(db, readHolder(db, fromId).characterId)
      ? draw(itemId, quantity, (stack) => stack.ownerId === ownerId && stack.condition === condition).map(
          (stack) => moving(stack, fromId),
        )
      : [],
  );
}
