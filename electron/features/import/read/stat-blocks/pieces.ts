import { type Span, wholeOf } from '../markup/marks.ts';
import { type Line, MOST_LINES, tooManyLines } from '../markup/plain-lines.ts';
import { type Label, labelsIn } from './labels.ts';
import { type Grid, gridHeadedBy, looseRowOf, rowOf } from './rows.ts';
import { impliedLabel, isCombatLine } from './unlabelled.ts';

/** A line, or the part of one that a label begins. */
export interface Piece extends Span {
  label: Label | null;
  /** The label is not written, but follows from the text. */
  implied: boolean;
  /** Without the label. */
  text: string;
  /** It is an entry of a list or a row of a table. */
  listed: boolean;
}

/** No line of a sheet is so long, and so a longer one is left unread. */
const LONGEST_LINE = 20_000;

function divided(line: Line, section: Label | null): Piece[] {
  const text = looseRowOf(line, section);
  const listed = line.bullet || line.cells.length > 0;
  const labels = labelsIn(text);
  const piece = (label: Label | null, start: number, from: number, end = text.length): Piece => ({
    ...(text === line.text ? { line, start, end } : wholeOf(line)),
    label,
    implied: label !== null && start === from,
    text: text.slice(from, end).trim(),
    listed,
  });
  const pieces = labels.map(({ label, start, end }, index) => {
    const found = piece(label, start, end, labels[index + 1]?.start);
    // "Shield: Round".
    if (/^shield/i.test(text.slice(start, end)) && /^(?:round|heater|kite|infantry)$/i.test(found.text))
      return { ...found, text: `${found.text} shield` };
    // A wiki may put its Combat lines under "Weapons".
    const isCombat = label === 'equipment' && isCombatLine(found.text) && !found.text.includes('(');
    return isCombat ? { ...found, label: 'combat' as const } : found;
  });
  const [first] = labels;
  if (first?.start === 0) return pieces;
  const opening = text.slice(0, first?.start).trim();
  // "Partial metal scale, Soak +9".
  const namesArmor = first?.label === 'soak' && !/\d/.test(opening) && section !== 'equipment';
  const label = namesArmor ? 'soak' : impliedLabel(opening, section);
  return [piece(label, 0, 0, first?.start), ...pieces];
}

/** Gives each line its label, and a table's rows the words that a stat block would use. */
export function piecesOf(lines: readonly Line[]): Piece[] {
  const pieces: Piece[] = [];
  let section: Label | null = null;
  let grid: Grid | null = null;
  for (const line of lines) {
    if (line.aside) continue;
    const whole: Piece = { ...wholeOf(line), label: null, implied: false, text: '', listed: true };
    if (line.text.length > LONGEST_LINE) {
      pieces.push({ ...whole, label: 'other' });
      continue;
    }
    const headed: Grid | null = gridHeadedBy(line, section);
    const row: string | null = grid && !headed ? rowOf(grid, line) : null;
    grid = headed ?? (row === null ? null : grid);
    let found: Piece[];
    if (headed) found = [{ ...whole, label: headed.label, implied: headed.label === section }];
    else found = row === null ? divided(line, section) : [{ ...whole, text: row }];
    for (const piece of found) {
      section = piece.label ?? section;
      pieces.push(piece);
    }
    if (pieces.length > MOST_LINES * 2) throw tooManyLines();
  }
  return pieces;
}
