import { sum } from '#shared/collections.ts';
import {
  type Block,
  countCell,
  figures,
  moneyCell,
  table,
  ticks,
  words,
} from '#shared/documents/document.ts';
import { CATEGORIES, type Category } from '#shared/items/item.ts';
import { isKnown, type Secrets, thingsForPlayers } from '#shared/items/secrets.ts';
import { formatMoney } from '#shared/money/money.ts';
import { heavinessText } from '#shared/typed/figures.ts';
import { byName, capitalized, counted, formatNumber } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { readInventory } from '../../armory/inventory.ts';
import { type RestockLine, readRestock } from '../../armory/restock.ts';

const TALLIES = ['home', 'issued', 'away', 'cached', 'damaged'] as const;
const HEADINGS: Partial<Record<Category, string>> = {
  weapon: 'Weapons',
  shield: 'Shields',
  camp: 'Camp gear',
  tool: 'Tools',
  book: 'Books',
};

export function inventoryBlocks(db: Db, secrets: Secrets): Block[] {
  const { rows, worth, points, upkeep } = readInventory(db, { unvalued: (id) => !isKnown(secrets, id) });
  const held = rows
    .filter((row) => TALLIES.some((tally) => row[tally] > 0))
    .map((row) => ({ ...row, itemId: row.id }));
  const byCategory = Map.groupBy(thingsForPlayers(secrets, held).sort(byName), (row) => row.category);
  return [
    {
      type: 'paragraph',
      text: `The covenant's own gear is worth ${formatMoney(worth)}. Its ${counted(points, 'arms point')} cost ${formatMoney(upkeep)} a year to keep.`,
    },
    ...CATEGORIES.flatMap((category) =>
      table(
        HEADINGS[category] ?? capitalized(category),
        [
          words('Item'),
          figures('Weight', 44),
          figures('Worth, each', 58),
          ...TALLIES.map((tally) => figures(capitalized(tally))),
        ],
        (byCategory.get(category) ?? []).map((row) => {
          const known = isKnown(secrets, row.id);
          return [
            known && row.quality !== 'standard' ? `${row.name} (${row.quality})` : row.name,
            heavinessText(row),
            known ? moneyCell(row.worth) : '',
            ...TALLIES.map((tally) => countCell(row[tally])),
          ];
        }),
      ),
    ),
  ];
}

export function restockBlocks(db: Db, secrets: Secrets, expeditionId?: number): Block[] {
  const list = readRestock(db, { expeditionId });
  const [buy, repair] = [thingsForPlayers(secrets, list.buy), thingsForPlayers(secrets, list.repair)];
  const costOf = ({ itemId, cost }: RestockLine): number => (isKnown(secrets, itemId) ? cost : 0);
  const tableOf = (title: string, lines: RestockLine[]): Block[] =>
    table(
      title,
      [ticks('Done', 24), words('Item'), figures('Quantity', 50), figures('Cost', 80)],
      lines.map((line) => [
        '',
        line.name,
        formatNumber(line.quantity) + (line.bulk ? ' lb' : ''),
        moneyCell(costOf(line)),
      ]),
    );
  const all = [...buy, ...repair];
  return [
    {
      type: 'paragraph',
      text:
        all.length + list.issue.length > 0
          ? `In all, ${formatMoney(sum(all, costOf))}.`
          : 'Nothing is wanting.',
    },
    ...tableOf('To buy', buy),
    ...tableOf('To repair', repair),
    ...table(
      'To put back in the usual kit',
      [ticks('Done', 24), words('Who')],
      list.issue.map(({ name }) => ['', name]),
    ),
  ];
}
