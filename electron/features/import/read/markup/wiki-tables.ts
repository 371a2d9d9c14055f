import type { TakeLine } from './tags.ts';

const STYLE = /^ ?(?:[\w-]{1,20} ?= ?(?:"[^"]{0,200}"|[\w%#]{1,30}) ?){1,9}\|/;

/** MediaWiki may give each cell a line of its own; this passes each row on as one line. */
export function joiningWikiRows(take: TakeLine): TakeLine {
  let row: { text: string; number: number } | null = null;
  let inTable = false;
  return (text, number) => {
    if (row && text.trim() === '') return;
    const isCells = inTable && /^(?:!|\|(?![-}+](?!\d)))/.test(text);
    if (isCells) {
      row ??= { text: '', number };
      for (const cell of text.slice(1).split(/\|\||!!/)) row.text += `|${cell.replace(STYLE, '')}`;
      return;
    }
    if (row) take(row.text, row.number);
    row = null;
    if (text.startsWith('{|')) inTable = true;
    else if (text.startsWith('|}')) inTable = false;
    else if (!inTable || !text.startsWith('|-')) take(inTable ? text.replace(/^\|\+/, '') : text, number);
  };
}
