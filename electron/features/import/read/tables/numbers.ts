import type { Cell } from '../../../../formats/table.ts';
import type { ImportChoices } from '../choices.ts';

export type Decimal = NonNullable<ImportChoices['decimal']>;

const FIGURE = /\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*/;
/** With its unit. A longer cell holds no figure, and is cut so that no pattern labours over it. */
const LONGEST_FIGURE = 80;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const figureIn = (cell: Cell): string =>
  typeof cell === 'string'
    ? (FIGURE.exec(cell.slice(0, LONGEST_FIGURE))?.[0].replace(/[.,]$/, '') ?? '')
    : '';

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

const plain = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 8 });
/** How a spreadsheet writes a very small or very large number. */
const EXPONENT = /^[+-]?\d+([.,]\d+)?e[+-]?\d{1,2}$/i;
/** As an East Asian keyboard types figures. */
const FULL_WIDTH = /[\uff0b-\uff19]/g;
const GROUPED = {
  point: /^(\d+|\d{1,3}([,'’\s]\d{3})+)(\.\d*)?$/,
  comma: /^(\d+|\d{1,3}([.'’\s]\d{3})+)(,\d*)?$/,
};

/** A cell with its figure in the plain form, "1234.5", and any unit left as it is. */
export function plainFigure(cell: Cell, decimal: Decimal): string {
  if (typeof cell === 'number') return plain.format(cell);
  const text = String(cell ?? '')
    .trim()
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'));
  if (text.length > LONGEST_FIGURE) return `${text.slice(0, LONGEST_FIGURE)}…`;
  if (EXPONENT.test(text)) return plainFigure(Number(text.replace(',', '.')), decimal);
  return text.replace(FIGURE, (figure) => {
    const mark = markShownBy(figure) ?? decimal;
    // "1,2,3" is no number, and is left for the cell's reader to refuse.
    if (!GROUPED[mark].test(figure.trim())) return figure;
    return figure.replace(mark === 'comma' ? /[.'’\s]/g : /[,'’\s]/g, '').replace(',', '.');
  });
}
