import { z } from 'zod';
import type { ColumnName } from '#shared/columns.ts';
import * as input from '#shared/inputs.ts';
import { CATEGORIES, CONDITIONS, QUALITIES } from '#shared/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseMoney } from '#shared/rules/money.ts';
import { type Heaviness, parseHeaviness, parseWhole, readNumber, unlessEmpty } from '#shared/typed.ts';
import { fold } from '#shared/words.ts';
import type { Reading, StockReading } from '../reading.ts';
import type { Row } from './read-table.ts';

/** What our export keeps in its last column, so that the others stay few and easy to edit. */
export const itemDetails = input.itemInput
  .pick({
    key: true,
    unwieldy: true,
    bulk: true,
    points: true,
    estimate: true,
    weapon: true,
    protection: true,
    rating: true,
    ruleset: true,
    bonus: true,
  })
  .extend({ alwaysInStock: z.boolean(), archived: z.boolean(), keptTo: z.array(z.string()).nullable() })
  .partial();

const checked = input.itemInput
  .extend({ target: input.keepingInput.shape.target })
  .partial()
  .required({ name: true });

export const withoutUnsaid = <T extends object>(facts: T): T =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as T;

function heavinessOf(row: Row, exported: boolean): Partial<Heaviness> {
  const figure = (column: ColumnName): string => row.figure(column).replace(/^([-–—?]|n\/a|unknown)$/i, '');
  // The unit may be in the cell, in a column of its own, or in the heading.
  const unit = /[a-z]/i.test(figure('Weight'))
    ? ''
    : row.text('Unit') || /(?<![a-z])(oz|ounces|kg|g|grams|load)(?![a-z])/i.exec(row.heading('Weight'))?.[0];
  const weighed = unlessEmpty(figure('Weight'), (text) => parseHeaviness(`${text} ${unit ?? ''}`));
  const loaded = unlessEmpty(figure('Load'), (text) =>
    parseHeaviness(/[a-z]/i.test(text) ? text : `Load ${text}`),
  );
  // In our own export an empty cell means that there is none; elsewhere, that it is not said.
  const unsaid = exported ? null : undefined;
  return {
    weight: weighed?.weight ?? loaded?.weight ?? unsaid,
    load: loaded?.load ?? weighed?.load ?? unsaid,
  };
}

function wordOf<Word extends string>(row: Row, column: ColumnName, words: readonly Word[]): Word | undefined {
  const typed = fold(row.text(column) ?? '').replace('armour', 'armor');
  return words.find((word) => word === typed || `${word}s` === typed);
}

export function readStockRow(row: Row): Partial<Reading> {
  const doubts: string[] = [];
  const exported = Boolean(row.text('Details'));
  const { keptTo, ...details } = itemDetails.parse(JSON.parse(row.text('Details') || '{}'));

  const typed = row.figure('Quantity');
  const count = typed === '' ? 1 : readNumber(typed);
  if (count === null || count < 0)
    throw new Refusal(`A quantity must be a number, 0 or more, not “${row.text('Quantity')}”.`);
  if (row.text('Quantity') === '') doubts.push(`${row.name} has no quantity, and is taken as 1.`);
  if (!Number.isInteger(count))
    doubts.push(`${row.name}: a quantity of ${count} is rounded up to ${Math.ceil(count)}.`);

  const [category, quality] = [wordOf(row, 'Category', CATEGORIES), wordOf(row, 'Quality', QUALITIES)];
  const condition = /^(broken|worn out|frayed)$/i.test(row.text('Condition') ?? '')
    ? 'damaged'
    : wordOf(row, 'Condition', CONDITIONS);
  for (const [column, word] of [
    ['Category', category],
    ['Quality', quality],
    ['Condition', condition],
  ] as const) {
    if (!word && row.text(column))
      doubts.push(`“${row.text(column)}” is no ${column.toLowerCase()} of ours, and is not kept.`);
  }
  const item = checked.parse(
    withoutUnsaid({
      ...heavinessOf(row, exported),
      name: row.name,
      category,
      quality,
      pricePence: unlessEmpty(row.figure('Price'), parseMoney) ?? (exported ? null : undefined),
      target: unlessEmpty(row.figure('Target'), (text) => parseWhole('A target', text)) ?? undefined,
      notes: exported ? row.notes : row.notes?.trim() || undefined,
    }),
  );
  const stock: StockReading = {
    item: { ...details, ...item },
    quantity: input.count.parse(Math.ceil(count)),
    holder: row.text('Holder') || undefined,
    owner: row.text('Owner') || undefined,
    condition,
    uncounted: typed === '',
    keptTo,
    exported,
  };
  return { stock: [stock], doubts };
}
