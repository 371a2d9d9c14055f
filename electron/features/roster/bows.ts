import { eq } from 'drizzle-orm';
import { isPerson } from '#shared/characters/character.ts';
import { sum } from '#shared/collections.ts';
import { isBow, isCrossbow } from '#shared/combat/bows.ts';
import { matchBows } from '#shared/combat/matching.ts';
import { isTrainedIn } from '#shared/combat/wielding.ts';
import type { Item, ItemFacts } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Total } from '#shared/total.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { characters, items } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacters, whoIsAway } from '../../store/characters.ts';
import { readGear, stackOf } from '../../store/gear.ts';
import { mainStore, placeOf } from '../../store/holders.ts';
import { readItems } from '../../store/items.ts';
import { moving, recordEvent, type Stack } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import { availableStacks } from '../../store/stock.ts';

export interface BowProposal {
  id: number;
  name: string;
  has: string[];
  /** Null for an archer whom nothing suits. */
  takes: string | null;
  damage: Total | null;
  changes: boolean;
}

const shoots = (item: Item): boolean => isBow(item) || isCrossbow(item);

/** Among those at home. An archer with a bow of their own keeps it and is left out. */
function match(db: Db): { proposals: BowProposal[]; changes: { stack: Stack; toId: number | null }[] } {
  const away = whoIsAway(db);
  const people = readCharacters(db, eq(characters.status, 'active')).filter(
    (one) => isPerson(one) && !away.has(one.id),
  );
  const gear = readGear(
    db,
    people.map(({ id }) => id),
  );
  const archers = people
    .map((character) => {
      const carried = gear.get(character.id) ?? [];
      const bows = carried.filter(({ item }) => shoots(item));
      // Having a bow shows the training, whether or not the Ability is entered.
      const uses = (item: ItemFacts): boolean =>
        isTrainedIn(character, item) || bows.some((bow) => bow.item.weapon?.ability === item.weapon?.ability);
      return { id: character.id, character, carried, bows, uses };
    })
    .filter(({ bows }) => bows.every(({ ownerId }) => ownerId === null));

  const weapons = readItems(
    db,
    db
      .select({ id: items.id })
      .from(items)
      .where(eq(items.category, 'weapon'))
      .all()
      .map(({ id }) => id),
  );
  const stored = availableStacks(
    db,
    [...weapons.values()].filter(shoots).map(({ id }) => id),
  );
  const pool = [
    ...archers.flatMap(({ id, bows }) =>
      bows
        .filter(({ condition }) => condition === 'sound')
        .map((bow) => ({ ...stackOf(bow), item: weapons.get(bow.item.id) ?? bow.item, archerId: id })),
    ),
    ...stored.map((stack) => ({
      ...stack,
      item: requireRow(weapons.get(stack.itemId), 'item'),
      archerId: null,
    })),
  ];
  const kinds = [...new Set(pool.map(({ item }) => item))];
  const candidates = archers.filter(({ bows, uses }) => bows.length > 0 || kinds.some(uses));
  const matches = matchBows(candidates, pool, readSettings(db).houseRules);

  const proposals = candidates.map(({ id, character, bows }): BowProposal => {
    const found = matches.find(({ archer }) => archer.id === id);
    return {
      id,
      name: character.name,
      has: bows.map(({ item }) => item.name),
      takes: found?.bow.item.name ?? null,
      damage: found?.damage ?? null,
      changes: found ? !found.kept : bows.length > 0,
    };
  });
  const changing = new Set(proposals.filter(({ changes }) => changes).map(({ id }) => id));
  const issued = matches
    .filter(({ kept }) => !kept)
    .map(({ archer, bow }) => ({ stack: { ...bow, quantity: 1 }, toId: archer.id }));
  const returned = pool
    .filter(({ archerId }) => archerId !== null && changing.has(archerId))
    .map((bow) => ({
      stack: { ...bow, quantity: bow.quantity - sum(matches, (one) => Number(one.bow === bow)) },
      toId: null,
    }));
  return { proposals, changes: [...returned, ...issued] };
}

export const proposeBows = (db: Db): BowProposal[] => match(db).proposals;

export function issueBows(db: Db): Done {
  const { changes } = match(db);
  if (changes.length === 0) throw new Refusal('The bows are in the best hands already.');
  recordEvent(
    db,
    { kind: 'issued', summary: 'The bows were matched to the archers' },
    changes.map(({ stack, toId }) =>
      moving(stack, toId === null ? mainStore(db).id : placeOf(db, toId, 'worn')),
    ),
  );
  return { label: 'Match bows to archers' };
}
