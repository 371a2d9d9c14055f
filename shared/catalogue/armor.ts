import { type ItemFacts, itemFacts } from '../items/item.ts';
import { fromLoad } from '../load/weight.ts';

type Row = [
  key: string,
  name: string,
  protection: number,
  load: number,
  points: number,
  pricePence: number | null,
];

const ROWS: Row[] = [
  ['quilted-fur-partial', 'Quilted or fur armor', 1, 2, 2, null],
  ['heavy-leather-partial', 'Partial heavy leather armor', 2, 3, 2, 15],
  ['metal-reinforced-leather-partial', 'Partial metal reinforced leather armor', 2, 2, 8, null],
  ['metal-reinforced-leather-full', 'Full metal reinforced leather armor', 4, 4, 16, null],
  ['leather-scale-partial', 'Partial leather scale armor', 3, 3, 8, 60],
  ['leather-scale-full', 'Full leather scale armor', 5, 5, 16, 120],
  ['metal-scale-partial', 'Partial metal scale armor', 4, 4, 8, null],
  ['metal-scale-full', 'Full metal scale armor', 7, 7, 16, null],
  ['chain-mail-partial', 'Partial chain mail', 6, 4, 32, 240],
  ['chain-mail-full', 'Full chain mail', 9, 6, 64, 480],
];

export const ARMOR: ItemFacts[] = ROWS.map(([key, name, protection, load, points, pricePence]) =>
  itemFacts({ key, name, protection, points, pricePence, category: 'armor', load: fromLoad(load) }),
);
