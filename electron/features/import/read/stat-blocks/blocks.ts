import { BOLD, type Line } from '../markup/plain-lines.ts';
import { type Characteristic, readCharacteristics, readScore } from './characteristics.ts';
import type { Label } from './labels.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { findTitle, namesAnother } from './title.ts';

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

const scoredIn = ({ text }: Piece): Characteristic[] =>
  [...readCharacteristics(text)].flatMap(([name, written]) => (readScore(written) === null ? [] : name));

function startsOf(pieces: Piece[]): Start[] {
  const starts: Start[] = [];
  const seen = new Set<Label>();
  const scored = new Set<Characteristic>();
  let lastLabel: Label | null = null;
  let bodyEnd = 0;

  /** Characteristics with no label may be the rest of a wrapped line, or one line of several; but nobody has two sets. */
  function opensASet(piece: Piece): boolean {
    if (!piece.implied) return true;
    const [names, [first]] = [scoredIn(piece), scored];
    const again = names.filter((name) => scored.has(name));
    return again.length > 1 || (again.length > 0 && (again[0] === first || again[0] === 'Intelligence'));
  }

  /** Other Characteristics follow, with no nearer title; or it stands right above a block that has none. */
  function beginsSheet(title: Piece, index: number, comesRound: boolean): boolean {
    const ahead = pieces.slice(index + 1, index + LINES_TO_CHARACTERISTICS);
    const next = ahead.find(({ label }) => label === 'characteristics');
    if (!next)
      return (
        comesRound && title === pieces[index - 1] && !pieces[index]?.implied && !pieces[index]?.line.apart
      );
    const between = ahead.slice(0, ahead.indexOf(next));
    const nearer = findTitle(between.filter((one) => one.line.apart || isMarked(one)));
    return scored.size > 0 && opensASet(next) && nearer === undefined;
  }

  function startAt(piece: Piece, label: Label, index: number): Start | null {
    const isCharacteristics = label === 'characteristics';
    const title = findTitle(
      pieces.slice(bodyEnd, index).filter((one) => isCharacteristics || one.line !== piece.line),
    );
    const start = { title, at: title ? pieces.indexOf(title, bodyEnd) : index };
    if (starts.length === 0) return { title, at: title ? start.at : 0 };
    if (title?.label === 'name') return start;
    if (isCharacteristics) {
      if (title && isMarked(title)) return start;
      // A sheet may come to its scores after a list, whose last line is no title.
      if (!seen.has(label)) {
        const standsAbove = title?.line.apart && !['virtues', 'personality'].includes(lastLabel ?? '');
        return standsAbove ? start : null;
      }
      if (title?.line.apart && lastLabel !== label && scoredIn(piece).length > 0) return start;
      return opensASet(piece) && (scored.size > 0 || !piece.implied) ? start : null;
    }
    // Virtues, Flaws and Qualities may follow one another, each under a label of its own.
    const comesRound = seen.has(label) && lastLabel !== label;
    if (!title || (!title.line.apart && !isMarked(title))) return null;
    // In a list many a line looks like a title.
    return (comesRound && isMarked(title)) || beginsSheet(title, index, comesRound) ? start : null;
  }

  pieces.forEach((piece, index) => {
    const { label } = piece;
    if (label === null && lastLabel === 'characteristics' && piece.listed)
      for (const name of scoredIn(piece)) scored.add(name);
    if (label === null || PREAMBLE.includes(label)) return;
    const start = startAt(piece, label, index);
    if (start) {
      starts.push(start);
      seen.clear();
      scored.clear();
    }
    if (label === 'characteristics') for (const name of scoredIn(piece)) scored.add(name);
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

/** What stands under another's name is not this character's, even where it makes no block of its own. */
function beforeAnother(pieces: Piece[]): Piece[] {
  const body = pieces.findIndex(({ label }) => label === 'characteristics');
  const end = pieces.findIndex((piece, at) => body >= 0 && at > body && namesAnother(piece, pieces[at + 1]));
  return end < 0 ? pieces : pieces.slice(0, end);
}

/** A block begins at its Characteristics, or where a label comes round again under a new title. */
export function blocksOf(lines: readonly Line[]): Block[] {
  const pieces = piecesOf(lines);
  return startsOf(pieces).map(({ title, at }, index, starts) => {
    const own = pieces.slice(at, starts[index + 1]?.at);
    return { title, pieces: beforeAnother(own.slice(0, endOf(own, title))) };
  });
}
