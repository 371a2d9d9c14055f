import { mergeQuantities, remembering } from '#shared/collections.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { counted, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { readCharacter } from '../../store/characters.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import type { Lot, Move } from '../../store/moves.ts';

export function describeLot(db: Db, { itemId, quantity, condition, ownerId }: Lot): string {
  const marks = [
    condition === 'damaged' && 'damaged',
    ownerId && `${readCharacter(db, ownerId).name}'s own`,
  ].filter(Boolean);
  return (
    nameThing({ ...readItem(db, itemId), quantity }) + (marks.length > 0 ? ` (${marks.join(', ')})` : '')
  );
}

const journey = (what: string, from?: string | null, to?: string | null): string =>
  [what, from && `from ${from}`, to && `to ${to}`].filter(Boolean).join(' ');

export function describeMove(db: Db, move: Move): string {
  const [from, to] = [move.fromId, move.toId].map((id) =>
    id === null ? null : describeHolder(readHolder(db, id)),
  );
  return journey(describeLot(db, move), from, to);
}

export interface PackLine {
  /** "5 packs from Armory to Wat, Hob and 3 more". */
  text: string;
  contents: string[];
}

/** Fewer kinds of thing than this, going into or out of a pack together, are not the pack itself. */
const KINDS_IN_A_PACK = 3;

/** Sets apart the moves of whole packs, as one line. */
export function foldPacks(db: Db, moves: readonly Move[]): { packs: PackLine | null; loose: Move[] } {
  const holderOf = remembering((id: number) => readHolder(db, id));
  const packOf = ({ fromId, toId }: Move): number | undefined =>
    [fromId, toId].find((id): id is number => id !== null && holderOf(id).kind === 'pack');
  const packs = [...Map.groupBy(moves, packOf)].filter(
    ([id, those]) => id !== undefined && new Set(those.map(({ itemId }) => itemId)).size >= KINDS_IN_A_PACK,
  );
  const packed = new Set(packs.flatMap(([, those]) => those));
  const namesAt = (end: 'fromId' | 'toId'): string => {
    const ids = new Set([...packed].flatMap((move) => move[end] ?? []));
    return someOf([...new Set([...ids].map((id) => holderOf(id).name))]);
  };
  const contents = mergeQuantities(packed, (lot) => `${lot.itemId} ${lot.condition} ${lot.ownerId}`);
  return {
    packs:
      packs.length === 0
        ? null
        : {
            text: journey(counted(packs.length, 'pack'), namesAt('fromId'), namesAt('toId')),
            contents: contents.map((lot) => describeLot(db, lot)),
          },
    loose: moves.filter((move) => !packed.has(move)),
  };
}
