import type { ImportChoices } from './choices.ts';
import { Marks } from './markup/marks.ts';
import type { Line } from './markup/plain-lines.ts';
import type { Reading } from './reading.ts';
import { readStatBlocks } from './stat-blocks/read-stat-blocks.ts';

/** What there is to be found in a text, and the text with that marked. Null if there is nothing. */
export function readText(
  name: string,
  lines: readonly Line[],
  choices: ImportChoices,
): Partial<Reading> | null {
  const marks = new Marks(lines);
  const characters = readStatBlocks(lines, marks, choices.role);
  return characters.length > 0 ? { characters, texts: [marks.shown(name)] } : null;
}
