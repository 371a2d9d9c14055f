import { signed } from '../words.ts';
import { type Bearer, effectiveStrength, loadForBurden } from './encumbrance.ts';
import { formatLoad, formatPounds, type Weight } from './weight.ts';

export type Effort = 'carry' | 'lift' | 'drag';

/** Source: Grogs. Each limit is the table row for Strength plus this. */
const ROWS_ABOVE_STRENGTH: Record<Effort, number> = { carry: 5, lift: 7, drag: 12 };

/** A pulley for lifting, a lever for dragging. Nothing helps to carry. */
const AID_STRENGTH: Record<Effort, number> = { carry: 0, lift: 3, drag: 3 };

/** Ruling: limits use signed Strength, stop at the row's own value, and ignore Great Bearer. */
export const limitOf = (bearer: Bearer, effort: Effort, aided = false): Weight =>
  loadForBurden(limitRow(bearer, effort, aided));

export const limitRow = (bearer: Bearer, effort: Effort, aided = false): number =>
  effectiveStrength(bearer) + ROWS_ABOVE_STRENGTH[effort] + (aided ? AID_STRENGTH[effort] : 0);

export const limitWorking = (bearer: Bearer, effort: Effort): string =>
  `Strength ${signed(effectiveStrength(bearer))} + ${ROWS_ABOVE_STRENGTH[effort]} = Burden ${limitRow(bearer, effort)}, which is Load ${formatLoad(limitOf(bearer, effort))}, ${formatPounds(limitOf(bearer, effort))}`;

export const limitsOf = (bearer: Bearer): Record<Effort, Weight> => ({
  carry: limitOf(bearer, 'carry'),
  lift: limitOf(bearer, 'lift'),
  drag: limitOf(bearer, 'drag'),
});
