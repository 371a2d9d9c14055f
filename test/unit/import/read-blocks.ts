import { plainLines } from '#electron/features/import/read/markup/plain-lines.ts';
import { readText } from '#electron/features/import/read/read-text.ts';
import { characterFacts } from '#shared/characters/character.ts';

const read = (text, role?) => readText('a.txt', plainLines(text), { role });

/** Each block as the roster would have it, with the blanks filled in. */
export const readStatBlocks = (text, role?) =>
  (read(text, role)?.characters ?? []).map((reading) => ({
    gear: [],
    ...reading,
    character: characterFacts({ role: 'grog', ...reading.character }),
  }));

/** The words that the review marks as not read. */
export const unreadIn = (text) =>
  read(text).texts[0].lines.flatMap(({ parts }) =>
    parts.flatMap(({ text, mark }) => (mark === 'unread' ? text.trim() : [])),
  );
