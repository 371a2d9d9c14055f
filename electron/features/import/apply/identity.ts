import { isNotNull } from 'drizzle-orm';
import { type Item, type ItemFacts, kindOf } from '#shared/items/item.ts';
import { fold, numberedName } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { items } from '../../../document/schema.ts';
import { addItem, findItems, readItem } from '../../../store/items.ts';
import { isRespelling } from './listings.ts';

type Stated = Pick<ItemFacts, 'name'> & Partial<ItemFacts>;

/** What a book or a device is about, and then its figures. Both are empty for anything else. */
function contentsOf({ texts, effects }: Stated): [subjects: string, figures: string] {
  const parts = [
    ...(texts ?? []).map((one) => [
      `${one.type} ${one.subject}`,
      `${one.level} ${one.quality} ${one.author}`,
    ]),
    ...(effects ?? []).map((one) => [one.name, `${one.level}`]),
  ];
  return [fold(parts.map(([subject]) => subject).join()), fold(parts.map(([, figures]) => figures).join())];
}

export const isMagic = (item: Stated): boolean =>
  Boolean(item.vis?.art || item.texts?.length || item.effects?.length);

/** What tells a thing from the others in its file: a name for gear, Art and form for vis, and the contents of a book or device. */
export function writtenAs(item: Stated): string {
  if (item.vis?.art) return [`${fold(item.vis.art)} vis`, fold(item.vis.form)].join('\t');
  if (!isMagic(item)) return fold(item.name);
  return [fold(item.name), ...contentsOf(item), item.charges ?? ''].join('\t');
}

/** How far one entry is from being a correction of another: the least is likeliest, and null is not at all. */
export function correctionBetween(was: string, is: string): number | null {
  const [[name = '', ...facts], [newName = '', ...newFacts]] = [was.split('\t'), is.split('\t')];
  if (name !== newName)
    return facts.join() === newFacts.join() && facts.length !== 1 && isRespelling(name, newName) ? 1 : null;
  const [words, newWords] = [facts.join(' ').split(' '), newFacts.join(' ').split(' ')];
  return newWords.filter((word, index) => word !== words[index]).length;
}

/** Finds and makes items by their facts, for one import. */
export class Finder {
  readonly #db: Db;
  /** The ids of the vis, by Art and form. */
  #vis?: Map<string, { id: number }[]>;

  constructor(db: Db) {
    this.#db = db;
  }

  #visAlike(stated: Stated): { id: number }[] {
    const { id, name, vis } = items;
    this.#vis ??= Map.groupBy(
      this.#db.select({ id, name, vis }).from(items).where(isNotNull(vis)).all(),
      writtenAs,
    );
    const alike = this.#vis.get(writtenAs(stated)) ?? [];
    this.#vis.set(writtenAs(stated), alike);
    return alike;
  }

  /** A book whose texts were never entered may be any book of its name. */
  find(stated: Stated, isFree: (item: Item) => boolean = () => true): Item | undefined {
    if (stated.vis?.art) {
      const alike = this.#visAlike(stated)
        .map(({ id }) => readItem(this.#db, id))
        .filter(isFree);
      return alike.find(({ name }) => name === stated.name) ?? alike[0];
    }
    const namesakes = findItems(this.#db, stated.name).filter(isFree);
    if (!isMagic(stated)) return namesakes.find((one) => !isMagic(one)) ?? namesakes[0];
    const contents = contentsOf(stated).join();
    const alike = namesakes.filter((one) => contentsOf(one).join() === contents);
    return (
      alike.find(({ charges }) => charges === stated.charges) ??
      alike[0] ??
      namesakes.find((one) => one.key === null && !isMagic(one))
    );
  }

  /** An enchanted sword cannot have the plain sword's name, though one book may have another's. */
  add(facts: ItemFacts): Item {
    const isTaken = (name: string): boolean =>
      findItems(this.#db, name).some((one) => kindOf(one) === 'gear');
    const name = isMagic(facts) && kindOf(facts) === 'gear' ? numberedName(facts.name, isTaken) : facts.name;
    const alike = facts.vis?.art ? this.#visAlike(facts) : [];
    const item = addItem(this.#db, { ...facts, name });
    alike.push(item);
    return item;
  }
}
