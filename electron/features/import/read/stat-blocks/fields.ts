import type { Label, Piece } from './labels.ts';

/** The text under each label that a block has. */
export type Fields = Partial<Record<Label, string>>;

const UNFINISHED = /(?:[,;:&(+-]|\b(?:and|of|with|an?|the))$/i;
const UNKNOWN_LABEL = /^\p{Lu}[\p{L}'’ ]{1,30}:/u;

interface Field {
  label: Label;
  pieces: [Piece, ...Piece[]];
}

/** Whether a line carries on from the one before, and is not the prose that follows a block. */
function carriesOn(last: Piece, next: Piece): boolean {
  if (last.text === '' || next.bullet || UNFINISHED.test(last.text.slice(-6))) return true;
  if (last.text.endsWith('.') || UNKNOWN_LABEL.test(next.text)) return false;
  return !next.apart || !/^\p{Lu}/u.test(next.text);
}

function textOf({ pieces }: Field, enclosed: boolean): string {
  let [last, ...rest] = pieces;
  // Under a label that stands alone, lines without commas are a list of one thing to a line.
  const oneToALine = last.text === '' && !rest[0]?.text.includes(',');
  let text = last.text;
  for (const next of rest) {
    if (!enclosed && !carriesOn(last, next)) break;
    const newThing = (next.bullet || oneToALine) && !UNFINISHED.test(last.text.slice(-6));
    if (text !== '') text += newThing ? '; ' : ' ';
    text += next.text;
    last = next;
  }
  return text;
}

/** Gathers each label's lines. A heading in the midst of them is a page's, and is passed over. */
export function fieldsOf(pieces: Piece[]): Fields {
  const found: Field[] = [];
  for (const piece of pieces) {
    if (piece.label) found.push({ label: piece.label, pieces: [piece] });
    else if (!piece.heading) found.at(-1)?.pieces.push(piece);
  }
  const fields: Fields = {};
  found.forEach((field, index) => {
    if (field.label === 'other') return;
    const next = found[index + 1]?.label;
    const enclosed =
      field.label === 'combat' || (next !== undefined && (next !== 'other' || field.label === 'virtues'));
    const text = textOf(field, enclosed);
    const known = fields[field.label];
    fields[field.label] = known ? `${known}; ${text}` : text;
  });
  return fields;
}
