import { type Fields, fieldsOf } from './fields.ts';
import { type Label, type Piece, piecesOf } from './labels.ts';
import { linesOf } from './lines.ts';
import { findTitle, nameFrom } from './title.ts';

export interface Block {
  /** Empty if nothing above the block names it. */
  name: string;
  fields: Fields;
}

interface Start {
  title: Piece | undefined;
  at: number;
}

/** The labels that may come between a title and the Characteristics; any other is of the block's body. */
const PREAMBLE: (Label | null)[] = [null, 'name', 'size', 'other'];

/** In a list or a table many a line looks like a title; a true one is marked, or stands right above its block. */
const standsOut = (title: Piece, lineAbove: Piece | undefined): boolean =>
  title.heading || title.label === 'name' || (title.apart && title === lineAbove);

/** Characteristics with no label may be the rest of a wrapped line, or one line of several. */
const opensASet = ({ implied, text }: Piece): boolean => !implied || /^(?:int|cun)/i.test(text);

function startsOf(pieces: Piece[]): Start[] {
  const starts: Start[] = [];
  const seen = new Set<Label>();
  let lastLabel: Label | null = null;
  let bodyEnd = 0;

  const startAt = (piece: Piece, label: Label, index: number): Start | null => {
    const isCharacteristics = label === 'characteristics';
    // Virtues, Flaws and Qualities may follow one another, each under a label of its own.
    const comesRound = seen.has(label) && !(label === 'virtues' && lastLabel === label);
    if (starts.length > 0 && !isCharacteristics && !comesRound) return null;
    const title = findTitle(pieces.slice(bodyEnd, index));
    const start = { title, at: title ? pieces.indexOf(title, bodyEnd) : index };
    if (starts.length === 0) return { title, at: title ? start.at : 0 };
    if (title && standsOut(title, pieces[index - 1])) return start;
    const justLabelled = lastLabel === label && !/\d/.test(pieces[bodyEnd - 1]?.text ?? '');
    return isCharacteristics && comesRound && opensASet(piece) && !(piece.implied && justLabelled)
      ? start
      : null;
  };

  pieces.forEach((piece, index) => {
    const { label } = piece;
    if (label === null || PREAMBLE.includes(label)) return;
    const start = startAt(piece, label, index);
    if (start) {
      starts.push(start);
      seen.clear();
    }
    seen.add(label);
    lastLabel = label;
    bodyEnd = index + 1;
  });
  return starts;
}

/** A block begins at its Characteristics, or where a label comes round again under a new title. */
export function blocksOf(text: string): Block[] {
  const pieces = linesOf(text).flatMap(piecesOf);
  return startsOf(pieces).map(({ title, at }, index, starts) => ({
    name: title ? nameFrom(title) : '',
    fields: fieldsOf(pieces.slice(at, starts[index + 1]?.at)),
  }));
}
