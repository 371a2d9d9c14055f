import type { Label } from './labels.ts';
import type { Piece } from './pieces.ts';
import { isProse } from './unlabelled.ts';

/** What a block has under one label. */
export interface Field {
  text: string;
  pieces: Piece[];
}

export type Fields = Partial<Record<Label, Field>>;

const UNFINISHED = /(?:[,;:&(+-]|\b(?:and|of|with|an?|the))$/i;
const UNKNOWN_LABEL = /^\p{Lu}[\p{L}'’ ]{1,45}:/u;
const NOT_TAKEN = /^[^:]{0,40}\b(?:not taken|considered|planned|dropped|removed|rejected)\b[^:]{0,20}:/i;
const LONGEST_FIELD = 20_000;
const LONGEST_ENTRY = 80;

const ONE_LINE: Label[] = ['name', 'role', 'player', 'age', 'born', 'size', 'encumbrance', 'known'];
const SCORED: Label[] = ['abilities', 'personality', 'arts', 'characteristics'];

const isUnfinished = ({ text }: Piece): boolean => UNFINISHED.test(text.slice(-6));

interface Run {
  label: Label;
  pieces: [Piece, ...Piece[]];
}

/** Whether a line carries on from the one before, and is not the prose that follows. */
function carriesOn(label: Label, last: Piece, next: Piece, inList: boolean): boolean {
  const isGear = label === 'equipment' || label === 'home';
  if (last.text === '') return isGear || !isProse(next.text);
  if (ONE_LINE.includes(label))
    return label === 'known' && (isUnfinished(last) || !next.line.apart) && !/^\p{Lu}/u.test(next.text);
  if (SCORED.includes(label) && /\d/.test(next.text)) return !isProse(next.text) || isUnfinished(last);
  if (label === 'combat' && /\b(?:init|dam|dmg|def)/i.test(next.text)) return !isProse(next.text);
  if (isUnfinished(last) || next.line.bullet) return true;
  if (next.listed && last.listed) return true;
  const isEntry = next.text.length <= LONGEST_ENTRY && !isProse(next.text);
  if (label === 'virtues' && NOT_TAKEN.test(next.text)) return false;
  if (inList && (isGear || label === 'virtues')) return isEntry || (isGear && !next.line.apart);
  if (last.text.endsWith('.') || UNKNOWN_LABEL.test(next.text)) return false;
  return !/^\p{Lu}/u.test(next.text) || (!next.line.apart && (isGear || !isProse(next.text)));
}

function fieldOf({ label, pieces: [first, ...rest] }: Run): Field {
  // Under a label that stands alone, lines without commas are a list of one thing to a line.
  const hasCommas = (piece?: Piece): boolean => /,/.test(piece?.text.replace(/\([^()]*\)/g, '') ?? '');
  const inList = first.text === '' ? !hasCommas(rest[0]) : first.implied && !hasCommas(first);
  const field = { text: first.text, pieces: [first] };
  let last = first;
  for (const next of rest) {
    if (field.text.length > LONGEST_FIELD) break;
    if (!carriesOn(label, last, next, inList)) {
      // A remark may stand among the Combat lines.
      if (label === 'combat') continue;
      break;
    }
    const opensSentence = /^\p{Lu}/u.test(next.text) && isProse(next.text);
    const isNew =
      (next.listed || inList || opensSentence) && !isUnfinished(last) && label !== 'characteristics';
    // Where each cell has a line, a score is under its name.
    const isScore = /^[-+]?\d+$/.test(next.text) && !/\d/.test(last.text);
    if (field.text !== '') field.text += isNew && !isScore ? '; ' : ' ';
    field.text += next.text;
    field.pieces.push(next);
    last = next;
  }
  return field;
}

/** Gathers each label's lines. A heading in the midst of them is a page's or a group's, and is passed over. */
export function fieldsOf(pieces: Piece[]): Fields {
  const runs: Run[] = [];
  for (const piece of pieces) {
    if (piece.label) runs.push({ label: piece.label, pieces: [piece] });
    else if (!piece.line.heading || /\d|, /.test(piece.text)) runs.at(-1)?.pieces.push(piece);
  }
  const fields: Fields = {};
  for (const run of runs) {
    if (run.label === 'other') continue;
    const { text, pieces: used } = fieldOf(run);
    const known = fields[run.label];
    if (!known) fields[run.label] = { text, pieces: used };
    else if (known.text.length <= LONGEST_FIELD) {
      known.text = [known.text, text].filter(Boolean).join(run.label === 'equipment' ? '\n' : '; ');
      known.pieces.push(...used);
    }
  }
  return fields;
}
