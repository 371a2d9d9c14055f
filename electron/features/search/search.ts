import { and, desc, eq, exists } from 'drizzle-orm';
import { ROLE_NAMES } from '#shared/characters/character.ts';
import { type Item, type ItemKind, kindOf } from '#shared/items/item.ts';
import { fold, stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { balances, characters, expeditions, items } from '../../document/schema.ts';
import { onRoster, whoIsAway } from '../../store/characters.ts';
import { type Holding, readHoldings } from '../../store/holdings.ts';
import { closestFirst, hasWords, isNamed, wordsOf } from '../../store/name-search.ts';

export interface Hit {
  kind: ItemKind | 'character' | 'expedition';
  id: number;
  name: string;
  /** For an item, who holds it. */
  detail: string;
}

/** Of each kind. Typing more narrows the list. */
const MOST_HITS = 50;

function itemHit(
  item: Pick<Item, 'id' | 'name' | 'archived' | 'key' | 'category'>,
  held: Holding[] = [],
): Hit {
  const { id, name, archived } = item;
  // Those on the road first: "who has the saw?" is asked at the table.
  const holdings = held.toSorted((a, b) => Number(b.awayOn !== null) - Number(a.awayOn !== null));
  const named = holdings
    .slice(0, 4)
    .map(({ holder, quantity, condition }) =>
      stackName(condition === 'sound' ? holder : `${holder}, damaged`, quantity),
    );
  const more = holdings.length > named.length ? [`${holdings.length - named.length} more`] : [];
  const none = archived ? 'Archived' : 'None in the covenant';
  return { kind: kindOf(item), id, name, detail: [...named, ...more].join(' · ') || none };
}

/** The very name, then what the covenant has, then the catalogue, and last the archived. */
function itemHits(db: Db, text: string): Hit[] {
  const isHeld = exists(db.select({ id: balances.id }).from(balances).where(eq(balances.itemId, items.id)));
  const found = db
    .select({
      id: items.id,
      name: items.name,
      archived: items.archived,
      key: items.key,
      category: items.category,
    })
    .from(items)
    .where(hasWords(items.folded, text))
    .orderBy(
      desc(isNamed(items.folded, text)),
      desc(isHeld),
      items.archived,
      ...closestFirst(items.folded, text),
    )
    .limit(MOST_HITS)
    .all();
  const held = Map.groupBy(readHoldings(db, { itemIds: found.map(({ id }) => id) }), ({ itemId }) => itemId);
  return found.map((item) => itemHit(item, held.get(item.id)));
}

const STATUS_WORDS = { draft: 'Draft', away: 'Under way', closed: 'Home' };

export function search(db: Db, { text }: { text: string }): Hit[] {
  if (fold(text) === '') return [];
  const away = whoIsAway(db);
  const people = db
    .select()
    .from(characters)
    .where(and(onRoster, hasWords(characters.folded, text)))
    .orderBy(...closestFirst(characters.folded, text))
    .limit(MOST_HITS)
    .all()
    .map(({ id, name, role, status }): Hit => {
      const where = away.has(id) ? `away on ${away.get(id)?.name}` : 'at home';
      return {
        kind: 'character',
        id,
        name,
        detail: `${ROLE_NAMES[role].one}, ${status === 'active' ? where : status}`,
      };
    });
  const words = wordsOf(text);
  const trips = db
    .select({
      id: expeditions.id,
      name: expeditions.name,
      destination: expeditions.destination,
      status: expeditions.status,
    })
    .from(expeditions)
    .orderBy(desc(expeditions.id))
    .all()
    .filter(({ name, destination }) => words.every((word) => fold(`${name} ${destination}`).includes(word)))
    .slice(0, MOST_HITS)
    .map(({ id, name, status }): Hit => ({ kind: 'expedition', id, name, detail: STATUS_WORDS[status] }));
  return [...people, ...itemHits(db, text), ...trips];
}
