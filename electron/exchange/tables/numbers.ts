import type { ImportChoices } from '../choices.ts';
import type { Cell } from './layout.ts';

type Decimal = NonNullable<ImportChoices['decimal']>;

const FIGURE = /\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*/;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const figureIn = (cell: Cell): string =>
  typeof cell === 'string' ? (FIGURE.exec(cell)?.[0].replace(/[.,]$/, '') ?? '') : '';

function markShownBy(figure: string): Decimal | null {
  const marks = figure.replace(/[^.,]/g, '');
  if (marks === '' || TWO_WAYS.test(figure)) return null;
  // A mark that repeats groups thousands; otherwise the last is the decimal mark.
  const groups = marks.length > 1 && new Set(marks).size === 1;
  return marks.endsWith(',') !== groups ? 'comma' : 'point';
}

/**
 * The decimal mark that a table's figures show, or the figure that could be read either way.
 * A table split by commas writes its decimals with points, and nobody counts things to three decimals.
 */
export function decimalOf(
  measures: Cell[],
  counts: Cell[],
  separator?: string,
): { decimal: Decimal } | { ambiguous: string } {
  const [measured, counted] = [measures.map(figureIn), counts.map(figureIn)];
  const shown = new Set([...measured, ...counted].map(markShownBy));
  shown.delete(null);
  const [only] = shown;
  if (only && shown.size === 1) return { decimal: only };
  const open = [
    ...measured.filter((figure) => !(separator === ',' && figure.includes('.'))),
    ...counted.filter((figure) => figure.includes('.')),
  ];
  const ambiguous = open.find((figure) => TWO_WAYS.test(figure));
  return ambiguous ? { ambiguous } : { decimal: 'point' };
}

/** A cell with its figure in the plain form, "1234.5", and any unit left as it is. */
export function plainFigure(cell: Cell, decimal: Decimal): string {
  if (typeof cell !== 'string') return typeof cell === 'number' ? String(Number(cell.toFixed(8))) : '';
  return cell.trim().replace(FIGURE, (figure) => {
    const comma = (markShownBy(figure) ?? decimal) === 'comma';
    return figure.replace(comma ? /[.'’\s]/g : /[,'’\s]/g, '').replace(',', '.');
  });
}
