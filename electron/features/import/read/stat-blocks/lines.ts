import { decodeHTMLStrict } from 'entities/decode';

/** A line of pasted text, with its markup taken off. */
export interface Line {
  text: string;
  /** It was marked as a heading, or stood alone in bold. */
  heading: boolean;
  bullet: boolean;
  /** A blank line comes before it. */
  apart: boolean;
}

/** HTML, forum and wiki markup become Markdown, and a scanner's characters become a typist's. */
const asMarkdown = (text: string): string =>
  text
    .toWellFormed()
    .replace(/<!--[^<>]{0,500}>|(?<=\])\(<[^<>\n]{0,500}>\)/g, (found) =>
      found.startsWith('(') ? '(#)' : '',
    )
    .replace(/<h[1-6]\b[^<>]{0,200}>/gi, '\n# ')
    .replace(/<li\b[^<>]{0,200}>|\[\*\]/gi, '\n- ')
    .replace(/<(?:br ?\/?|\/(?:p|div|tr|h[1-6]))>(?:[ \t]{0,9}\r?\n)?|\r\n?|[\f\u2028\u2029]/gi, '\n')
    .replace(/<\/?(?:b|strong)>|\[\/?b\]|'''/gi, '**')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(
      /<\/?[a-z][^<>\n]{0,200}>|\[\/?(?:[iu]|size|color|list|quote|url)(?:=[^[\]\n]{0,200})?\]|''/gi,
      '',
    )
    .replace(
      /\[\[(?:[^[\]|\n]{0,200}\|)?([^[\]\n]{0,200})\]\]|\[([^[\]\n]{0,200})\]\((?:http|[#/])[^()\s]{0,500}\)/g,
      '$1$2',
    )
    .replace(/&#?\w{1,30};/g, (entity) => decodeHTMLStrict(entity).replace('\u00a0', ' '))
    .replace(/[\u2010-\u2015\u2212\ufe63]|\u00ad(?=\n)/g, '-')
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '');

const HEADING = /^(?:#|={1,6}[^=]|h[1-6]\. |\*\*[^*]+\*\*$|__[^_]+__$)/;
/** A dash before a bare figure is a minus that a line break has parted from its score. */
const BULLET = /^(?:[*•·▪]|\d{1,2}\.|[-+](?! \d+(?:$|[,;( ]+(?:$|\p{L}+ [-+\d]|\())))[ \t]/u;
const FOOTNOTE = /^(?:\\\*|[†‡])/;

/** Page numbers, and the titles that run along the top of the books' pages. */
const RUNNING_HEAD =
  /^(?:(?:page )?\d{2,3}|(?:\d{1,3} )?(?:ars magica|chapter \w+|houses of hermes|realms of power|lords of men|city & guild)\b[^,()]{0,50}|grogs|covenants)$/i;

const FIGURE = /^[-+ ]*\d[-+\d ()]*$/;

/** A table's row as a line of a list: "Size: 0", "Ride 2 (in battle)", "Int Per Str". */
function fromRow(row: string): string {
  const cells = row
    .replaceAll('*', '')
    .split('|')
    .map((cell) => cell.trim());
  const [first = '', second = '', ...rest] = cells.filter((cell) => cell !== '');
  if (rest.length === 0) return second === '' ? first : `${first.replace(/:$/, '')}: ${second}`;
  if (rest.length > 4 || FIGURE.test(first)) return [first, second, ...rest].join(' ');
  return FIGURE.test(second)
    ? `${first} ${second} (${rest.join(' ')})`
    : `${first} (${second} ${rest.join(' ')})`;
}

function readLine(raw: string, apart: boolean): Line | null {
  const unquoted = raw.replace(/^[\s>]+/, '').trimEnd();
  const marked = unquoted.startsWith('|') ? `• ${fromRow(unquoted)}` : unquoted;
  if (FOOTNOTE.test(marked)) return null;
  const heading = HEADING.test(marked);
  const bullet = BULLET.test(marked);
  const text = (bullet ? marked.replace(BULLET, '') : marked)
    .replace(/^h[1-6]\. |^#+|^=+|[#=]{1,6}$|[*_`\\†‡]/g, '')
    .replace(/[\s|\p{Cc}]{2,}|[^\S ]|[|\p{Cc}]/gu, ' ')
    .trim();
  return /[\p{L}\d]/u.test(text) && !RUNNING_HEAD.test(text) ? { text, heading, bullet, apart } : null;
}

/** "War-" and "rior" are one word, but "Long-" and "Winded" keep their hyphen. */
const breaksWord = (end: string, next: string): boolean =>
  (/\p{L}-$/u.test(end) && /^\p{Ll}/u.test(next)) ||
  (/\p{Lu}{2}-$/u.test(end) && /^\p{Lu}{2}[^:]*$/u.test(next));

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let apart = true;
  let unfinished: { line: Line; start: string } | null = null;
  let previous = '';
  for (const raw of asMarkdown(text).split('\n')) {
    const line = readLine(raw, apart);
    apart = line === null;
    if (line === null) continue;
    if (unfinished && breaksWord(previous.slice(-3), line.text)) {
      unfinished.start += previous.slice(0, -1);
      unfinished.line.text = unfinished.start + line.text;
    } else {
      lines.push(line);
      unfinished = line.text.endsWith('-') ? { line, start: '' } : null;
    }
    previous = line.text;
  }
  return lines;
}
