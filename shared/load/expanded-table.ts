import { loadForBurden } from './encumbrance.ts';
import { toLoad, toPounds } from './weight.ts';

export interface TableRow {
  load: number;
  pounds: number;
  burden: number;
}

/** Where a Burden begins, in the units the book prints. */
export function tableRow(burden: number): TableRow {
  const weight = loadForBurden(burden);
  return { load: toLoad(weight), pounds: toPounds(weight), burden };
}

/** Source: Grogs, which prints Burden 0 to 25. */
export const EXPANDED_TABLE: readonly TableRow[] = Array.from({ length: 26 }, (_, burden) =>
  tableRow(burden),
);
