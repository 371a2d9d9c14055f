import { and, desc } from 'drizzle-orm';
import { ROLE_NAMES } from '#shared/characters/character.ts';
import type { Item } from '#shared/items/item.ts';
import { fold, stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters, expeditions } from '../../document/schema.ts';
import { onRoster, whoIsAway } from '../../store/characters.ts';
import { readHoldings } from '../../store/holdings.ts';
import { closestFirst, hasWords, matchingItems, wordsOf } from '../../store/name-search.ts';

export interface Hit {
  kind: 'item' | 'character' | 'expedition';
  id: number;
  name: string;
  /** For an item, who holds it. */
  detail: string;
}

function itemHit(db: Db, { id, name }: Item): Hit {
  // Those on the road first: "who has the saw?" is asked at the table.
  const holdings = readHoldings(db, { itemIds: [id] }).sort(
    (a, b) => Number(b.awayOn !== null) - Number(a.awayOn !== null),
  );
  const named = holdings
    .slice(0, 4)
    .map(({ holder, quantity, condition }) =>
      stackName(condition === 'sound' ? holder : `${holder}, damaged`, quantity),
    );
  const more = holdings.length > named.length ? [`${holdings.length - named.length} more`] : [];
  return { kind: 'item', id, name, detail: [...named, ...more].join(' · ') || 'None in the covenant' };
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
    .limit(6)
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
    .slice(0, 6)
    .map(({ id, name, status }): Hit => ({ kind: 'expedition', id, name, detail: STATUS_WORDS[status] }));
  return [...people, ...matchingItems(db, text, 8).map((item) => itemHit(db, item)), ...trips];
}
