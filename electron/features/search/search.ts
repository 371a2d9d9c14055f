import { and, desc, eq, exists, isNotNull, or, type SQL } from 'drizzle-orm';
import { type Character, SORT_NAMES, sortOf } from '#shared/characters/character.ts';
import { byTrait, traitFinder } from '#shared/characters/traits.ts';
import { effectFigures } from '#shared/devices/effects.ts';
import { type Item, type ItemKind, kindOf } from '#shared/items/item.ts';
import { textFigures } from '#shared/library/text-words.ts';
import { byName, fold, stackName } from '#shared/words.ts';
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

const isHeld = (db: Db): SQL =>
  exists(db.select({ id: balances.id }).from(balances).where(eq(balances.itemId, items.id)));

/** The very name, then what the covenant has, then the catalogue, and last the archived. */
function itemHits(db: Db, text: string): Hit[] {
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
      desc(isHeld(db)),
      items.archived,
      ...closestFirst(items.folded, text),
    )
    .limit(MOST_HITS)
    .all();
  const held = Map.groupBy(readHoldings(db, { itemIds: found.map(({ id }) => id) }), ({ itemId }) => itemId);
  return found.map((item) => itemHit(item, held.get(item.id)));
}

const STATUS_WORDS = { draft: 'Draft', away: 'Under way', closed: 'Home' };

/** Shorter text would match half of what anyone knows. */
const SHORTEST_SOUGHT = 3;

/** Those so named, and then those in service who know it, are it or do it, the best first. */
function characterHits(db: Db, text: string): [named: Hit[], others: Hit[]] {
  const away = whoIsAway(db);
  const {
    id,
    name,
    role,
    vehicle,
    status,
    title,
    player,
    abilities,
    arts,
    personality,
    virtues,
    tough,
    greatBearer,
  } = characters;
  const hitOf = (one: Pick<Character, 'id' | 'name' | 'status'>, about: string): Hit => {
    const where = away.has(one.id) ? `away on ${away.get(one.id)?.name}` : 'at home';
    return {
      kind: 'character',
      id: one.id,
      name: one.name,
      detail: `${about}, ${one.status === 'active' ? where : one.status}`,
    };
  };
  const named = db
    .select({ id, name, role, vehicle, status })
    .from(characters)
    .where(and(onRoster, hasWords(characters.folded, text)))
    .orderBy(...closestFirst(characters.folded, text))
    .limit(MOST_HITS)
    .all()
    .map((one) => hitOf(one, SORT_NAMES[sortOf(one)].one));
  if (text.length < SHORTEST_SOUGHT) return [named, []];
  const traitOf = traitFinder(text);
  const others = db
    .select({ id, name, status, title, player, abilities, arts, personality, virtues, tough, greatBearer })
    .from(characters)
    .where(eq(status, 'active'))
    .all()
    .flatMap((one) => {
      const trait = traitOf(one);
      return trait && !named.some((hit) => hit.id === one.id) ? { ...one, trait } : [];
    })
    .sort((a, b) => byTrait(a.trait, b.trait) || byName(a, b))
    .slice(0, MOST_HITS);
  return [named, others.map((one) => hitOf(one, one.trait.text))];
}

/** Volumes by a text's subject, title or author, the best first, and enchanted things by an effect's name. */
function contentHits(db: Db, text: string): Hit[] {
  if (text.length < SHORTEST_SOUGHT) return [];
  const words = wordsOf(text);
  const fits = (said: string): boolean => {
    const folded = fold(said);
    return words.every((word) => folded.includes(word));
  };
  const { id, name, key, category, texts, effects, archived } = items;
  return db
    .select({ id, name, key, category, texts, effects })
    .from(items)
    .where(and(eq(archived, false), or(isNotNull(texts), isNotNull(effects)), isHeld(db)))
    .all()
    .flatMap((item) => {
      const found = [
        ...(item.texts ?? [])
          .filter(({ subject, type, title, author }) => fits(`${subject} ${type} ${title} ${author}`))
          .map((one) => ({
            rank: one.type === 'summa' ? 1000 + (one.level ?? 0) : (one.quality ?? 0),
            words: [
              one.title,
              `${one.subject} ${one.type}`,
              textFigures(one),
              one.author && `by ${one.author}`,
            ],
          })),
        ...(item.effects ?? [])
          .filter((effect) => fits(effect.name))
          .map((effect) => ({ rank: 0, words: [effect.name, effectFigures(effect)] })),
      ];
      const [best] = found.sort((a, b) => b.rank - a.rank);
      return best ? { item, ...best } : [];
    })
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_HITS)
    .map(({ item, words: about }) => ({
      kind: kindOf(item),
      id: item.id,
      name: item.name,
      detail: about.filter(Boolean).join(', '),
    }));
}

export function search(db: Db, { text }: { text: string }): Hit[] {
  if (fold(text) === '') return [];
  const [[named, others], things] = [characterHits(db, text), itemHits(db, text)];
  const within = contentHits(db, text).filter(({ id }) => !things.some((hit) => hit.id === id));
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
  // "Crossbow" asks for the weapon before those who can shoot it.
  const isThing = things.some(({ name }) => wordsOf(name).includes(words.at(-1) ?? ''));
  return [...named, ...(isThing ? [...things, ...others] : [...others, ...things]), ...within, ...trips];
}
