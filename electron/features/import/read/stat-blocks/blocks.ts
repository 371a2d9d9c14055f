import { BOLD, type Line } from '../markup/plain-lines.ts';
import type { Label } from './labels.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { findTitle } from './title.ts';

export interface Block {
  title: Piece | undefined;
  /** From its title on. */
  pieces: Piece[];
}

interface Start {
  title: Piece | undefined;
  at: number;
}

/** The labels that may come between a title and the Characteristics; any other is of the block's body. */
const PREAMBLE: (Label | null)[] = [null, 'name', 'role', 'player', 'age', 'born', 'size', 'known', 'other'];

const LINES_TO_CHARACTERISTICS = 20;

const isMarked = ({ line, label }: Piece): boolean => line.heading > 0 || label === 'name';

/** Characteristics with no label may be the rest of a wrapped line, or one line of several. */
const opensASet = ({ implied, text }: Piece, first: string): boolean =>
  !implied || (text !== '' && text.slice(0, 3).toLowerCase() === (first || 'int'));

function startsOf(pieces: Piece[]): Start[] {
  const starts: Start[] = [];
  const seen = new Set<Label>();
  let lastLabel: Label | null = null;
  let firstCharacteristic = '';
  let bodyEnd = 0;

  const startAt = (piece: Piece, label: Label, index: number): Start | null => {
    const isCharacteristics = label === 'characteristics';
    const above = pieces.slice(bodyEnd, index);
    // Virtues, Flaws and Qualities may follow one another, each under a label of its own.
    const comesRound = seen.has(label) && (isCharacteristics || lastLabel !== label);
    const isNamed = above.some((one) => one.label === 'name');
    if (starts.length > 0 && !isCharacteristics && !comesRound && !isNamed) return null;
    const title = findTitle(above.filter((one) => isCharacteristics || one.line !== piece.line));
    const start = { title, at: title ? pieces.indexOf(title, bodyEnd) : index };
    if (starts.length === 0) return { title, at: title ? start.at : 0 };
    const lacksScores = !seen.has('characteristics') && starts.at(-1)?.title !== undefined;
    if (title && isMarked(title)) return start;
    // In a list many a line looks like a title; a true one stands apart, above a block of its own.
    if (
      title?.line.apart &&
      (isCharacteristics ? !lacksScores && opensASet(piece, '') : beginsSheet(title, index))
    )
      return start;
    const justLabelled = lastLabel === label && !/\d/.test(pieces[bodyEnd - 1]?.text ?? '');
    return isCharacteristics &&
      comesRound &&
      opensASet(piece, firstCharacteristic) &&
      !(piece.implied && justLabelled)
      ? start
      : null;
  };

  /** It stands right above its block, or the block's own Characteristics follow. */
  const beginsSheet = (title: Piece, index: number): boolean => {
    const ahead = pieces.slice(index + 1, index + LINES_TO_CHARACTERISTICS);
    const next = ahead.findIndex(({ label }) => label === 'characteristics');
    if (next < 0) return title === pieces[index - 1] && !pieces[index]?.implied && !pieces[index]?.line.apart;
    return findTitle(ahead.slice(0, next).filter(({ line }) => line.apart)) === undefined;
  };

  pieces.forEach((piece, index) => {
    const { label } = piece;
    if (label === null || PREAMBLE.includes(label)) return;
    const start = startAt(piece, label, index);
    if (start) {
      starts.push(start);
      seen.clear();
      firstCharacteristic = '';
    }
    if (label === 'characteristics')
      firstCharacteristic ||= /^\p{L}{3}/u.exec(piece.text)?.[0].toLowerCase() ?? '';
    seen.add(label);
    lastLabel = label;
    bodyEnd = index + 1;
  });
  return starts;
}

/** A heading as great as the title's, with prose under it, begins something else. */
function endOf(pieces: Piece[], title: Piece | undefined): number {
  const level = title?.line.heading || BOLD;
  const body = pieces.findIndex(({ label }) => label === 'characteristics');
  const end = pieces.findIndex(
    ({ label, line }, at) =>
      at > body &&
      label === null &&
      line.heading > 0 &&
      line.heading <= Math.min(level, BOLD - 1) &&
      pieces[at + 1]?.label === null &&
      pieces[at + 2]?.label !== 'encumbrance' &&
      /^\p{Lu}.*[.!?:]$/u.test(pieces[at + 1]?.text ?? ''),
  );
  return end < 0 ? pieces.length : end;
}

/** A block begins at its Characteristics, or where a label comes round again under a new title. */
export function blocksOf(lines: readonly Line[]): Block[] {
  const pieces = piecesOf(lines);
  return startsOf(pieces).map(({ title, at }, index, starts) => {
    const own = pieces.slice(at, starts[index + 1]?.at);
    return { title, pieces: own.slice(0, endOf(own, title)) };
  });
}
