import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { payment } from '#shared/api/money-inputs.ts';
import { type Amount, COIN_KEY, type Item, itemFacts, kindOf } from '#shared/items/item.ts';
import { formatMeasure, POUND, trueWeight } from '#shared/load/weight.ts';
import { dividesByThePound, type Loot, parseCoins, parseLoot } from '#shared/loot/line.ts';
import { bookCalled, magicCalled } from '#shared/loot/magic-loot.ts';
import { isTrifle } from '#shared/loot/trifles.ts';
import { formatMoney, worthOf } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseVisLoot } from '#shared/vis/typed.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { addItem, catalogueItem, findItem, readItem, updateItem } from './items.ts';
import { suggestItems } from './name-search.ts';
import { visItemFor } from './vis.ts';

/** Some of a known item, or a typed line such as "300 lb silver". */
export const thingInput = z.object({
  itemId: input.id.optional(),
  line: input.line.optional(),
  quantity: input.quantity.optional(),
});
export type ThingInput = z.infer<typeof thingInput>;

function unweighed(db: Db, line: string, { names, quantity }: Loot): Refusal {
  const alike = suggestItems(db, { text: names[1] }).map(({ name }) => `“${name}”`);
  const instead = alike.length > 0 ? ` Or name a known item in full: ${someOf(alike)}.` : '';
  return new Refusal(
    `How heavy is it? Add a weight, as in “${line}, 1 lb${quantity > 1 ? ' each' : ''}”.${instead}`,
  );
}

/** Finds the item that a line names, or makes it. The same name at another weight is another item. */
function resolveLine(db: Db, line: string): Amount {
  // First, since a name may itself hold a number or a weight.
  const named = findItem(db, line);
  if (named) return { item: named, quantity: 1 };
  const vis = parseVisLoot(line);
  if (vis)
    return {
      item: visItemFor(db, vis, vis.weight === undefined ? {} : { weight: vis.weight }),
      quantity: vis.pawns,
    };
  const pence = parseCoins(line);
  if (pence !== null) return { item: catalogueItem(db, COIN_KEY), quantity: pence };
  const loot = parseLoot(line);
  const { item, quantity } = resolveLoot(db, line, loot);
  // The worth of bulk goods is by the pound, however they were typed.
  const worth = loot.worth === null ? null : (loot.worth * loot.quantity) / quantity;
  return { item: worth === null ? item : priced(db, item, worth), quantity };
}

/** A price fills a blank. The same name at another price is another item. */
function priced(db: Db, item: Item, pricePence: number): Item {
  input.itemInput.shape.pricePence.parse(pricePence);
  if (worthOf(item) === pricePence) return item;
  if (item.pricePence === null && item.points === 0) return updateItem(db, item, { pricePence });
  const name = `${item.name} (${formatMoney(pricePence)})`;
  return findItem(db, name) ?? addItem(db, { ...item, name, pricePence, target: 0, alwaysInStock: false });
}

function resolveLoot(db: Db, line: string, loot: Loot): Amount {
  const { names, quantity, heaviness, bulk } = loot;
  const isFood = /^(days?['’]?s? (of )?)?(food|rations?|provisions)$/i.test(names[0]);
  const known =
    names.map((name) => findItem(db, name)).find((item) => item !== undefined) ??
    (isFood ? catalogueItem(db, 'food') : undefined);
  // One nameless book is not another.
  const isKnown = known && !(kindOf(known) === 'book' && known.texts === null && known.name === 'Book');
  const magic =
    isKnown || bulk ? null : (bookCalled(names[1], { ...heaviness }) ?? magicCalled(names[1], heaviness));
  if (magic) return { item: addItem(db, input.itemInput.parse(magic)), quantity };
  if (!heaviness) {
    if (known) return { item: known, quantity };
    const trifle = itemFacts({ name: names[1] });
    if (!isTrifle(trifle) || suggestItems(db, { text: names[1] }).length > 0) throw unweighed(db, line, loot);
    return { item: addItem(db, trifle), quantity };
  }
  const facts = itemFacts({ name: names[1], ...heaviness, bulk });
  const inAll = quantity * trueWeight(facts);
  // "Silver, 50 lb" of what is already counted by the pound, and "20 lb food" of what is counted by the day.
  if (known?.bulk && dividesByThePound(inAll)) return { item: known, quantity: Math.round(inAll / POUND) };
  if (known?.key === 'food' && trueWeight(known) > 0 && inAll >= trueWeight(known))
    return { item: known, quantity: Math.floor(inAll / trueWeight(known)) };
  const alike = (item: Item): boolean => item.bulk === bulk && trueWeight(item) === trueWeight(facts);
  if (known && alike(known)) return { item: known, quantity };
  const name = known
    ? `${known.name} (${bulk ? 'by the pound' : formatMeasure(facts).split(', ')[0]})`
    : facts.name;
  return { item: findItem(db, name) ?? addItem(db, { ...facts, name }), quantity };
}

export function resolveThing(db: Db, { itemId, line = '', quantity = 1 }: ThingInput): Amount {
  const amount = itemId ? { item: readItem(db, itemId), quantity: 1 } : resolveLine(db, line);
  return {
    item: amount.item,
    quantity: (kindOf(amount.item) === 'coin' ? payment : input.quantity).parse(amount.quantity * quantity),
  };
}
