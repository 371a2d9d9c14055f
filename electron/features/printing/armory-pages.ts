import type { Content } from 'pdfmake/interfaces.js';
import { CATEGORIES, type Category } from '#shared/items/item.ts';
import { formatMoney } from '#shared/money/money.ts';
import { heavinessText } from '#shared/typed/figures.ts';
import { capitalized, counted, formatNumber } from '#shared/words.ts';
import type { Inventory } from '../armory/inventory.ts';
import type { RestockLine, RestockList } from '../armory/restock.ts';
import { boxes, type LedgerColumn, ledgerTable, type PaperSize, titleBlock } from './typography.ts';

const TALLIES = {
  home: 'Home',
  issued: 'Issued',
  away: 'Away',
  cached: 'Cached',
  damaged: 'Damaged',
} as const;
const HEADINGS: Partial<Record<Category, string>> = {
  weapon: 'Weapons',
  shield: 'Shields',
  camp: 'Camp gear',
  tool: 'Tools',
  book: 'Books',
};
const tallies = Object.keys(TALLIES) as (keyof typeof TALLIES)[];

export function inventoryPages(
  { rows, worth, points, upkeep }: Inventory,
  above: string,
  size: PaperSize,
): Content {
  const held = Map.groupBy(
    rows.filter((row) => tallies.some((tally) => row[tally] > 0)),
    (row) => row.category,
  );
  const columns: LedgerColumn[] = [
    ['Item', 'rest'],
    ['Weight', 44, 'right'],
    ['Worth, each', 58, 'right'],
    ...tallies.map((tally): LedgerColumn => [TALLIES[tally], 40, 'right']),
  ];
  return [
    titleBlock(size, above, 'Armory inventory'),
    `The covenant's own gear is worth ${formatMoney(worth)}. Its ${counted(points, 'arms point')} cost ${formatMoney(upkeep)} a year to keep.`,
    CATEGORIES.filter((category) => held.has(category)).map((category) =>
      ledgerTable(
        size,
        HEADINGS[category] ?? capitalized(category),
        columns,
        (held.get(category) ?? []).map((row) => [
          row.quality === 'standard' ? row.name : `${row.name} (${row.quality})`,
          heavinessText(row),
          row.worth > 0 ? formatMoney(row.worth) : '',
          ...tallies.map((tally) => (row[tally] > 0 ? formatNumber(row[tally]) : '')),
        ]),
      ),
    ),
  ];
}

export function restockPages({ buy, repair, cost }: RestockList, above: string, size: PaperSize): Content {
  const columns: LedgerColumn[] = [
    ['Done', 24],
    ['Item', 'rest'],
    ['Quantity', 50, 'right'],
    ['Cost', 80, 'right'],
  ];
  const table = (title: string, lines: RestockLine[]): Content =>
    lines.length > 0
      ? ledgerTable(
          size,
          title,
          columns,
          lines.map((line) => [
            boxes(1),
            line.name,
            formatNumber(line.quantity) + (line.bulk ? ' lb' : ''),
            formatMoney(line.cost),
          ]),
        )
      : [];
  return [
    titleBlock(size, above, 'Restock list'),
    buy.length + repair.length > 0 ? `In all, ${formatMoney(cost)}.` : 'Nothing is wanting.',
    table('To buy', buy),
    table('To repair', repair),
  ];
}
