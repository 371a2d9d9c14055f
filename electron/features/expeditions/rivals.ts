import { and, eq, ne } from 'drizzle-orm';
import type { Draft, ItemCounts } from '#shared/expedition/draft.ts';
import { packedGear, requirementsOf } from '#shared/expedition/requirements.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { expeditions } from '../../document/schema.ts';
import { whoIsAway } from '../../store/characters.ts';
import { readExpedition, upToDate } from '../../store/expeditions.ts';
import { readItem } from '../../store/items.ts';
import { readDraft } from '../../store/read-draft.ts';
import { countByItem } from '../../store/stock.ts';

export interface Rival {
  id: number;
  name: string;
  /** Already on the road, and not just another draft. */
  away: boolean;
  people: string[];
  /** Things of which the stores cannot supply both. */
  things: string[];
}

function claimsOf(draft: Draft): ItemCounts {
  const { party, needs } = requirementsOf(draft);
  const counted = [...packedGear(party), ...needs].filter(({ item }) => !item.alwaysInStock);
  return countByItem(counted.map(({ item, quantity }) => ({ itemId: item.id, quantity })));
}

/** Drafts reserve nothing, so two may count on the same grog or the same saw. */
export function readRivals(db: Db, { id }: { id: number }): Rival[] {
  const draft = readDraft(db, readExpedition(db, id));
  const claims = claimsOf(draft);
  const party = draft.party.map(({ character }) => character);
  const away = whoIsAway(db);
  const onTheRoad = [...new Map([...away.values()].map((absence) => [absence.id, absence])).values()].map(
    (absence) => ({
      ...absence,
      away: true,
      people: party.filter((character) => away.get(character.id)?.id === absence.id).map(({ name }) => name),
      things: [],
    }),
  );
  const others = db
    .select()
    .from(expeditions)
    .where(and(eq(expeditions.status, 'draft'), ne(expeditions.id, id)))
    .all();
  const drafts = others.map((expedition) => {
    const other = readDraft(db, upToDate(db, expedition));
    const going = new Set(other.party.map(({ character }) => character.id));
    const contested = Object.entries(claimsOf(other))
      .map(([itemId, theirs]) => ({
        itemId: Number(itemId),
        theirs,
        stock: draft.stock[Number(itemId)] ?? 0,
      }))
      .filter(
        ({ itemId, theirs, stock }) =>
          stock > 0 && itemId in claims && (claims[itemId] ?? 0) + theirs > stock,
      );
    return {
      id: expedition.id,
      name: expedition.name,
      away: false,
      people: party.filter((character) => going.has(character.id)).map(({ name }) => name),
      things: contested
        .map(({ itemId }) => readItem(db, itemId))
        .sort(byName)
        .map(({ name }) => name),
    };
  });
  return [...onTheRoad, ...drafts].filter(({ people, things }) => people.length + things.length > 0);
}
