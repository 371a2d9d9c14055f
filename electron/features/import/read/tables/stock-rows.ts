import type { ColumnName } from '#shared/api/columns.ts';
import * as input from '#shared/api/inputs.ts';
import { CATEGORIES, CONDITIONS, type ItemFacts, itemFacts, QUALITIES } from '#shared/items/item.ts';
import { parseMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Heaviness, parseHeaviness, parseWhole, readCount, unlessEmpty } from '#shared/typed/figures.ts';
import { fold } from '#shared/words.ts';
import { nameSince } from '../../../../formats/origin.ts';
import { checksumOf, itemDetails, storedCount } from '../../../../formats/stock-table.ts';
import { magicReading } from '../magic-reading.ts';
import { type StockReading, withoutUnsaid } from '../reading.ts';
import type { Row } from './row.ts';

const checked = input.itemInput
  .extend({ target: input.keepingInput.shape.target })
  .omit({ name: true })
  .partial();

const UNITS =
  /(?<![a-z])(lbs?|pounds?|oz|ounces?|kgs?|kilo(gram)?s?|g|grams?|stones?|st|tons?|cwt|load)(?![a-z])/i;
/** Under Unit, these say how things are counted, and not what they weigh. */
const COUNTED_IN =
  /^(each|ea|pcs?|cop(y|ies)|(piece|pair|set|unit|sack|bag|barrel|cask|bale|bundle|coil|flask|jar|bottle|roll|suit|day|pawn)s?|box(es)?)\.?$/i;

function heavinessOf(row: Row, exported: boolean): Partial<Heaviness> {
  // The unit may be in the cell, in a column of its own, or in the heading.
  const read = (column: ColumnName, unit: string | undefined): Heaviness | null =>
    unlessEmpty(row.figure(column).replace(/^([-–—?]|n\/a|unknown)$/i, ''), (text) =>
      parseHeaviness(/[a-z]/i.test(text) ? text : `${text} ${unit ?? ''}`),
    );
  const inHeading = (column: ColumnName): string | undefined =>
    UNITS.exec(row.heading(column).replace(/^load\b/i, ''))?.[0];
  const weighed = read('Weight', row.text('Unit')?.replace(COUNTED_IN, '') || inHeading('Weight'));
  const loaded = read('Load', inHeading('Load') ?? 'Load');
  // In our own export an empty cell means that there is none; elsewhere, that it is not said.
  const unsaid = exported ? null : undefined;
  return {
    weight: weighed?.weight ?? loaded?.weight ?? unsaid,
    load: loaded?.load ?? weighed?.load ?? unsaid,
  };
}

function wordOf<Word extends string>(text: string | undefined, words: readonly Word[]): Word | undefined {
  const typed = fold(text ?? '').replace('armour', 'armor');
  return words.find((word) => word === typed || `${word}s` === typed);
}

/** "12 pcs" is twelve, and a dash is none. */
function countIn(row: Row): number | undefined {
  const typed = row.figure('Quantity');
  if (typed === '') return undefined;
  const count = /^[-–—]$/.test(typed)
    ? 0
    : readCount(typed.replace(/(?<=[\d ])[a-z]{2,7}\.?$/i, (word) => word.replace(COUNTED_IN, '')));
  if (count === null || count < 0)
    throw new Refusal(`A quantity must be a number, 0 or more, not “${row.text('Quantity')?.slice(0, 40)}”.`);
  return count;
}

/** With `magic`, the row is of vis, a book or a device, and says here only how many there are, where, and so on. */
export function readStockRow(
  row: Row,
  magic?: { facts: ItemFacts; pawns?: number },
): { stock: [StockReading]; doubts: string[] } {
  const doubts: string[] = [];
  const own = row.details(itemDetails);
  const exported = own !== null;
  const { keptTo, cache, checksum, origin, name: exportedAs, ...details } = own ?? {};

  const typed = magic?.pawns ?? countIn(row);
  const count = typed ?? 1;
  if (row.text('Quantity') === '' && !magic)
    doubts.push(`${row.name} has no quantity: it is 1, unless there are some already.`);
  if (!Number.isInteger(count))
    doubts.push(`${row.name}: a quantity of ${count} is rounded up to ${Math.ceil(count)}.`);

  const [category, quality] = magic
    ? []
    : [wordOf(row.text('Category'), CATEGORIES), wordOf(row.text('Quality'), QUALITIES)];
  const condition = /^(broken|worn out|frayed)$/i.test(row.text('Condition') ?? '')
    ? 'damaged'
    : wordOf(row.text('Condition'), CONDITIONS);
  for (const [column, word] of [
    ['Category', category],
    ['Quality', quality],
    ['Condition', condition],
  ] as const) {
    if (word || !row.text(column) || (magic && column !== 'Condition')) continue;
    // A list may have dozens of categories of its own, which one sentence covers.
    doubts.push(
      column === 'Category'
        ? `A category is kept only if it is one of ours: ${CATEGORIES.join(', ')}.`
        : `“${row.text(column)}” is no ${column.toLowerCase()} of ours, and is not kept.`,
    );
  }
  const item = checked.parse(
    withoutUnsaid({
      ...heavinessOf(row, exported),
      category,
      quality,
      pricePence: unlessEmpty(row.figure('Price'), parseMoney) ?? (exported ? null : undefined),
      target: unlessEmpty(row.figure('Target'), (text) => parseWhole('A target', text)) ?? undefined,
      notes: exported ? row.notes : row.notes?.trim() || undefined,
    }),
  );
  const name = magic?.facts.name ?? nameSince(row.name, exportedAs);
  const sectionCategory = wordOf(row.section.replace(/ (gear|equipment|items?)$/i, ''), CATEGORIES);
  const stock: StockReading = {
    ...(magic
      ? magicReading(magic.facts, item)
      : {
          item: { ...details, ...item, name },
          ifNew: sectionCategory && itemFacts({ name, category: sectionCategory }),
        }),
    quantity: (exported ? storedCount : input.count).parse(Math.ceil(count)),
    holder: row.said('Holder'),
    owner: row.said('Owner'),
    condition,
    uncounted: typed === undefined,
    cache,
    keptTo,
    exported,
    exportedAs,
    origin,
    edited: exported && checksum !== checksumOf(item),
  };
  return { stock: [stock], doubts };
}
