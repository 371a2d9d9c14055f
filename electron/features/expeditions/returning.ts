import { and, eq } from 'drizzle-orm';
import { isStanding } from '#shared/characters/character.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { balances, loans } from '../../document/schema.ts';
import { readCharacter } from '../../store/characters.ts';
import { movesOfKind, readMemberIds } from '../../store/expeditions.ts';
import { mainStore, placeOf, readHolder } from '../../store/holders.ts';
import { type Move, moving, type Stack } from '../../store/moves.ts';
import { drawFrom, type HeldStack, readStacks, stacksHeldBy } from '../../store/stock.ts';

export const readLoans = (db: Db, expeditionId: number): Stack[] =>
  db.select().from(loans).where(eq(loans.expeditionId, expeditionId)).all();

const alive = (db: Db, characterId: number | null): boolean =>
  characterId === null || readCharacter(db, characterId).status === 'active';

const lotKey = ({ itemId, ownerId }: Pick<Stack, 'itemId' | 'ownerId'>): string => `${itemId} ${ownerId}`;

/** The places still owed something, characters before stores. What was lost from a place is not made good from another. */
function placesOwed(db: Db, expeditionId: number): Map<string, Stack[]> {
  const open = readLoans(db, expeditionId)
    .map((loan) => ({ ...loan, holder: readHolder(db, loan.holderId) }))
    .filter(({ holder }) => !holder.archived && alive(db, holder.characterId))
    .sort((a, b) => Number(a.holder.characterId === null) - Number(b.holder.characterId === null));
  const owed = Map.groupBy(open, lotKey);
  for (const gone of movesOfKind(db, expeditionId, ['used', 'lost', 'given'])) {
    const loan = owed.get(lotKey(gone))?.find(({ holderId }) => holderId === gone.fromId);
    if (loan) loan.quantity = Math.max(0, loan.quantity - gone.quantity);
  }
  return owed;
}

/** What was never lent: a member's own things stay with them, and the rest goes to the main store. */
function homeFor(db: Db, stack: HeldStack, memberIds: number[]): number {
  const { ownerId, characterId, kind, holderId } = stack;
  if (ownerId === null || !memberIds.includes(ownerId) || !alive(db, ownerId)) return mainStore(db).id;
  return ownerId === characterId && isStanding(kind) ? holderId : placeOf(db, ownerId, 'pouch');
}

/** Sends all that the party holds back to where it was before departure. */
export function returnMoves(db: Db, expeditionId: number): Move[] {
  const memberIds = readMemberIds(db, expeditionId);
  const stacks = stacksHeldBy(db, memberIds);
  const owed = placesOwed(db, expeditionId);
  const settle = (stack: Stack, fits: (loan: Stack) => boolean): Move[] =>
    (owed.get(lotKey(stack)) ?? []).filter(fits).map((loan) => {
      const quantity = Math.min(stack.quantity, loan.quantity);
      stack.quantity -= quantity;
      loan.quantity -= quantity;
      return moving({ ...stack, quantity }, loan.holderId);
    });
  return [
    ...stacks.flatMap((stack) => settle(stack, (loan) => loan.holderId === stack.holderId)),
    ...stacks.flatMap((stack) => settle(stack, () => true)),
    ...stacks.map((stack) => moving(stack, homeFor(db, stack, memberIds))),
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
