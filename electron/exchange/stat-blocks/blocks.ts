import { opensWithCharacteristic } from './characteristics.ts';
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

const standsOut = (title: Piece | undefined): boolean =>
  title !== undefined && (title.heading || title.apart || title.label === 'name');

/** The first Characteristic named, by which a second set of them is told from the rest of the first. */
const openingOf = ({ text }: Piece): string =>
  opensWithCharacteristic(text) ? text.slice(0, 3).toLowerCase() : '';

function startsOf(pieces: Piece[]): Start[] {
  const starts: Start[] = [];
  let seen = new Set<string>();
  let lastLabel: Label | null = null;
  let bodyEnd = 0;
  pieces.forEach((piece, index) => {
    const { label } = piece;
    if (label === null || PREAMBLE.includes(label)) return;
    const isCharacteristics = label === 'characteristics';
    const opening = isCharacteristics ? openingOf(piece) : '';
    // Virtues, Flaws and Qualities may follow one another, each under a label of its own.
    const comesRound = seen.has(label) && !(label === 'virtues' && lastLabel === label);
    if (starts.length === 0 || isCharacteristics || comesRound) {
      const title = findTitle(pieces.slice(bodyEnd, index));
      const runsOn = lastLabel === label && opening !== '' && !seen.has(opening) && !title;
      if (starts.length === 0 || standsOut(title) || (isCharacteristics && seen.has(label) && !runsOn)) {
        starts.push({ title, at: title ? pieces.indexOf(title, bodyEnd) : starts.length && index });
        seen = new Set();
      }
    }
    seen.add(label).add(opening);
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
