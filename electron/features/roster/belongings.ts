import { eq } from 'drizzle-orm';
import { nameThing } from '#shared/expedition/thing.ts';
import { compareNames } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { holders } from '../../document/schema.ts';
import { readCharacter } from '../../store/characters.ts';
import { type Holding, readHoldings } from '../../store/holdings.ts';
import { readItem } from '../../store/items.ts';
import { readUsualKits, type UsualLine } from '../../store/usual-kit.ts';
import { leftBehind } from './commands.ts';

/** What is a character's concern, besides the gear they have on them. */
export interface Belongings {
  usualKit: UsualLine[];
  quarters: Holding[];
  /** Their own, in a store or in other hands. */
  elsewhere: Holding[];
  /** What must be given a place if they leave the roster, in words. */
  leftBehind: Record<'retired' | 'dead', string[]>;
}

export function readBelongings(db: Db, { id }: { id: number }): Belongings {
  const character = readCharacter(db, id);
  const places = db.select().from(holders).where(eq(holders.characterId, id)).all();
  const quarters = places.filter(({ kind }) => kind === 'quarters').map((place) => place.id);
  const inOrder = (holdings: Holding[]): Holding[] => holdings.sort((a, b) => compareNames(a.item, b.item));
  const left = (status: 'retired' | 'dead'): string[] =>
    leftBehind(db, character, status).map(({ itemId, quantity }) =>
      nameThing({ ...readItem(db, itemId), quantity }),
    );
  return {
    usualKit: (readUsualKits(db, [id]).get(id) ?? []).sort((a, b) => compareNames(a.item.name, b.item.name)),
    quarters: inOrder(readHoldings(db, { holderIds: quarters })),
    elsewhere: inOrder(
      readHoldings(db, { ownerId: id }).filter(
        ({ holderId }) => !places.some((place) => place.id === holderId),
      ),
    ),
    leftBehind: { retired: left('retired'), dead: left('dead') },
  };
}
