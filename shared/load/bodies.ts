import { fromLoad, fromPounds, type Weight } from './weight.ts';

/** Figures for a run of Sizes, from the smallest up. */
interface SizeTable {
  smallest: number;
  figures: number[];
}

/** Source: Grogs, for Size 0. The rest are estimates. */
const BODY_LOAD: SizeTable = { smallest: -3, figures: [3, 5, 10, 21, 46, 98, 210] };

/** The pounds at which each Size begins. */
const LEAST_POUNDS: SizeTable = { smallest: -4, figures: [5, 10, 22, 46, 100, 215, 465, 1000, 2150, 4600] };

/** Ruling: past either end of a table, three Sizes make a tenfold difference, as they do within it. */
function atSize(table: SizeTable, size: number): number {
  const row = size - table.smallest;
  if (row < 0) return atSize(table, size + 3) / 10;
  if (row >= table.figures.length) return atSize(table, size - 3) * 10;
  return table.figures[row] ?? 0;
}

/** What a rider, or someone fallen, adds to a bearer's Load, before any gear. */
export const bodyLoad = (size: number): Weight => fromLoad(atSize(BODY_LOAD, size));

export const weightRange = (size: number): { least: Weight; most: Weight } => ({
  least: fromPounds(atSize(LEAST_POUNDS, size)),
  most: fromPounds(atSize(LEAST_POUNDS, size + 1)),
});
