import { BOUNDS } from '../bounds.ts';
import { fromPounds } from '../load/weight.ts';
import { ARTS } from '../magic/arts.ts';
import type { BookText, Effect, VisFacts } from '../magic/facts.ts';
import { capitalized } from '../words.ts';
import { type ItemFacts, itemFacts } from './item.ts';

const clipped = (name: string): string => name.slice(0, BOUNDS.nameLength).trim();

/** "Corpus vis (satyr horns)". Estimate: vis weighs nothing unless a weight is given. */
export function visItem(
  { art, form = '' }: Pick<VisFacts, 'art'> & Partial<VisFacts>,
  known: Partial<ItemFacts> = {},
): ItemFacts {
  const name = clipped(`${art ? `${art} vis` : 'Vis, Art unknown'}${form && ` (${form})`}`);
  return itemFacts({ name, weight: 0, ...known, category: 'vis', vis: { art, form } });
}

export const bookText = (known: Pick<BookText, 'type' | 'subject'> & Partial<BookText>): BookText => ({
  title: '',
  technique: null,
  form: null,
  level: null,
  quality: null,
  author: '',
  language: '',
  ...known,
});

export const isOnArt = ({ subject }: BookText): boolean => ARTS.some((art) => art === subject);

export const isSpellText = ({ type }: Pick<BookText, 'type'>): boolean =>
  type === 'lab text' || type === 'casting tablet';

/** What a text is called when nobody has titled it: "Creo summa", or the spell's name. */
export const plainTitle = (text: BookText): string =>
  capitalized(isSpellText(text) ? text.subject || text.type : `${text.subject} ${text.type}`.trim());

/** Estimate: a volume weighs 5 lb, and a loose lab text or tablet half a pound. */
export function bookItem(texts: BookText[], { name, ...known }: Partial<ItemFacts> = {}): ItemFacts {
  const [first, second] = texts;
  return itemFacts({
    name: clipped(name || first?.title || (first ? plainTitle(first) : 'Book')),
    weight: fromPounds(first && !second && isSpellText(first) ? 0.5 : 5),
    estimate: known.weight === undefined,
    ...known,
    category: 'book',
    texts: first ? texts : null,
  });
}

export const deviceEffect = (known: Pick<Effect, 'name'> & Partial<Effect>): Effect => ({
  technique: null,
  form: null,
  requisites: [],
  level: null,
  penetration: 0,
  trigger: '',
  usesPerDay: null,
  ...known,
});

/** Estimate: a device weighs nothing unless a weight is given. */
export const deviceItem = (name: string, effects: Effect[], known: Partial<ItemFacts> = {}): ItemFacts =>
  itemFacts({
    name: clipped(name),
    weight: 0,
    category: 'enchanted',
    ...known,
    effects: effects.length > 0 ? effects : null,
  });
