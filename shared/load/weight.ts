import { formatNumber } from '../words.ts';

/** Weight and Load alike, in whole twelve-thousandths of a pound: exact for pennies, ounces and thousandths. */
export type Weight = number;

export const POUND: Weight = 12_000;

/** Source: Grogs. One Load is seven pounds. */
export const ONE_LOAD: Weight = 7 * POUND;

export const fromPounds = (pounds: number): Weight => Math.round(pounds * POUND);
export const fromLoad = (load: number): Weight => Math.round(load * ONE_LOAD);
export const toPounds = (weight: Weight): number => weight / POUND;

/** Rounds down, so that a Load is never shown as reaching the next Burden row. */
export function toLoad(weight: Weight, decimals = 3): number {
  const scale = 10 ** decimals;
  return Math.floor((weight * scale) / ONE_LOAD) / scale;
}

export const formatPounds = (weight: Weight): string => `${formatNumber(toPounds(weight))} lb`;
export const formatRoundPounds = (weight: Weight): string =>
  `${formatNumber(Math.round(toPounds(weight)))} lb`;
export const formatLoad = (weight: Weight): string => formatNumber(toLoad(weight, 1));

/** How heavy one of a thing is. With neither a weight nor a Load it is unweighed, and counts nothing. */
export interface Measure {
  weight: Weight | null;
  load: Weight | null;
  unwieldy: boolean;
}

export const isUnweighed = (measure: Measure): boolean => measure.weight === null && measure.load === null;

export const trueWeight = (measure: Measure): Weight => measure.weight ?? measure.load ?? 0;

/**
 * What one of a thing adds to its carrier's Load. Source: Grogs.
 * Ruling: a stated Load stands; a thing of 7 lb or more rounds up to whole Load; lighter things count exactly.
 */
export function countedLoad({ weight, load, unwieldy }: Measure): Weight {
  if (load !== null) return load;
  if (weight === null) return 0;
  const rounded = weight < ONE_LOAD ? weight : Math.ceil(weight / ONE_LOAD) * ONE_LOAD;
  return unwieldy ? rounded + ONE_LOAD : rounded;
}

/** A thing's measure as a list shows it: "Load 2", "3.5 lb", "40 lb, Load 6". */
export function formatMeasure(measure: Measure): string {
  if (isUnweighed(measure)) return 'unweighed';
  const load = `Load ${formatNumber(toLoad(countedLoad(measure)))}`;
  if (measure.weight === null) return load;
  const pounds = formatPounds(measure.weight);
  return countedLoad(measure) === measure.weight ? pounds : `${pounds}, ${load}`;
}
