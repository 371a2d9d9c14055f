import { eq } from 'drizzle-orm';
import { isPerson } from '#shared/characters/character.ts';
import { isBow, isCrossbow } from '#shared/combat/bows.ts';
import { type Archer, matchBows } from '#shared/combat/matching.ts';
import { isTrainedIn } from '#shared/combat/wielding.ts';
import type { Item, ItemFacts } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Total } from '#shared/total.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { characters, items } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacters, whoIsAway } from '../../store/characters.ts';
import { type HeldGear, readGear, stackOf } from '../../store/gear.ts';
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

const abilityOf = ({ weapon }: ItemFacts): string | undefined => weapon?.ability;
const shoots = (item: Item): boolean => isBow(item) || isCrossbow(item);

/** The one bow that an archer puts up: a damaged one that they have no other of its kind for, or else their best. */
function bowInUse(archer: Archer, bows: readonly HeldGear[], houseRules: boolean): HeldGear | undefined {
  const sound = bows.filter(({ condition }) => condition === 'sound');
  const broken = bows.find((bow) => !sound.some(({ item }) => abilityOf(item) === abilityOf(bow.item)));
  const stacks = sound.map((bow) => ({ ...bow, archerId: archer.id }));
  return broken ?? matchBows([archer], stacks, houseRules)[0]?.bow ?? sound[0];
}

/** Among those at home. An archer with a bow of their own keeps it and is left out; a second weapon stays where it is. */
function match(db: Db): { proposals: BowProposal[]; changes: { stack: Stack; toId: number | null }[] } {
  const [away, { houseRules }] = [whoIsAway(db), readSettings(db)];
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
      const archer = { id: character.id, character, carried };
      const inUse = bowInUse(archer, bows, houseRules);
      // Having a bow shows the training, whether or not the Ability is entered.
      const uses = (item: ItemFacts): boolean =>
        (inUse && abilityOf(inUse.item) === abilityOf(item)) ||
        (isTrainedIn(character, item) && !bows.some((bow) => abilityOf(bow.item) === abilityOf(item)));
      return { ...archer, bows, inUse, uses };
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
    ...archers.flatMap(({ id, inUse }) =>
      inUse?.condition === 'sound'
        ? [{ ...stackOf(inUse), quantity: 1, item: weapons.get(inUse.item.id) ?? inUse.item, archerId: id }]
        : [],
    ),
    ...stored.map((stack) => ({
      ...stack,
      item: requireRow(weapons.get(stack.itemId), 'item'),
      archerId: null,
    })),
  ];
  const kinds = [...new Set(pool.map(({ item }) => item))];
  const candidates = archers.filter(({ bows, uses }) => bows.length > 0 || kinds.some(uses));
  const matches = matchBows(candidates, pool, houseRules);
  const passedOn = new Set(matches.map(({ bow }) => bow.archerId));
  const matchOf = new Map(matches.map((found) => [found.archer.id, found]));

  const changes: { stack: Stack; toId: number | null }[] = [];
  const proposals = candidates.map(({ id, character, bows, inUse }): BowProposal => {
    const found = matchOf.get(id);
    // A damaged bow is handed in only for a sound one.
    const differs = found ? !found.kept : inUse?.condition === 'sound';
    if (differs && inUse && !passedOn.has(id))
      changes.push({ stack: { ...stackOf(inUse), quantity: 1 }, toId: null });
    if (differs && found) changes.push({ stack: { ...found.bow, quantity: 1 }, toId: id });
    return {
      id,
      name: character.name,
      has: bows.map(({ item, condition }) => (condition === 'sound' ? item.name : `${item.name} (damaged)`)),
      takes: found?.bow.item.name ?? null,
      damage: found?.damage ?? null,
      changes: differs,
    };
  });
  return { proposals, changes };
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
