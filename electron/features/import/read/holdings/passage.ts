import type { Mark, Marks, Span } from '../markup/marks.ts';
import type { Line } from '../markup/plain-lines.ts';
import type { Topic } from './topics.ts';
import { trimmed } from './wording.ts';

export interface Title {
  text: string;
  /** A heading's, from 1. One that is not marked as a heading is below them all. */
  level: number;
  span: Span;
}

/** Of a passage's text. */
export interface Stretch {
  start: number;
  end: number;
  text: string;
}

export function split(whole: Stretch, separator: string): Stretch[] {
  let { start } = whole;
  return whole.text.split(separator).map((text) => {
    const part = { start, end: start + text.length, text };
    start = part.end + separator.length;
    return part;
  });
}

/** Where a passage stands in its text. */
export interface Setting<Owner> {
  topic: Topic | null;
  /** The words that announced the topic. */
  caption: string;
  /** The passage stands right under those words. */
  announced: boolean;
  title: Title | null;
  /** The character in whose stat block it is. */
  owner: Owner | undefined;
}

const UNFINISHED = /(?:[,;&(+-]|\b(?:and|of|with|an?|the|on|by|to|for|in|per|level|quality))$/i;
const FINISHED = /[.!?:]["”)]?$/;
const OPEN_BRACKET = /\([^()]*$/;
const MOST_ITALICS = 30;
/** A book may be set out with each fact on a line of its own. */
const OF_A_BOOK = /^(?:title|author|type|subject|level|quality|language): [^:]{1,100}$/i;
const NUMBERED = /^[IVX]{1,5}[.)] /;

/** The older editions accent some of the Arts, and scanning takes an I for an l. */
const withPlainArts = (text: string): string =>
  text
    .replace(/Intéllego|Imáginem|Animál/g, (art) => art.replace('é', 'e').replace('á', 'a'))
    .replace(
      /(?<=\b(?:Cr|In|Mu|Pe|Re)(?:\([^()]{2,12}\))?)l(?=[gm] ?[(\d])|\bl(?=n(?:[A-Z][a-z]){1,2} ?[(\d])/g,
      'I',
    )
    .replaceAll('Imagonem', 'Imaginem');

/** The lines under one heading or label as one text, with broken lines mended and a blank line between paragraphs. */
export class Passage<Owner = unknown> {
  readonly setting: Setting<Owner>;
  readonly #marks: Marks;
  readonly #parts: { at: number; span: Span }[] = [];
  readonly #entries = new Set<number>();
  #text = '';
  #ending = '';

  constructor(setting: Setting<Owner>, marks: Marks) {
    this.setting = setting;
    this.#marks = marks;
  }

  get text(): string {
    return this.#text;
  }

  /** What stands between the text so far and a line. */
  #breakBefore({ text, apart, bullet, cells }: Line): '' | ' ' | '; ' | '\n' | '\n\n' {
    const last = this.#parts.at(-1)?.span.line;
    if (!last) return '';
    if (OF_A_BOOK.test(text) && OF_A_BOOK.test(last.text) && !/^title/i.test(text)) return '; ';
    if (bullet || cells.length > 0 || last.cells.length > 0 || NUMBERED.test(text)) return '\n\n';
    const ending = this.#ending;
    if (UNFINISHED.test(ending.slice(-10))) return ' ';
    if (!FINISHED.test(ending) && (/^\p{Ll}+(?!-\p{Lu})\b/u.test(text) || OPEN_BRACKET.test(ending)))
      return ' ';
    return apart ? '\n\n' : '\n';
  }

  add(span: Span): void {
    const { line, start, end } = span;
    const text = withPlainArts(line.text.slice(start, end));
    if (text === '') return;
    this.#text += this.#breakBefore(line);
    if (line.bullet || NUMBERED.test(line.text)) this.#entries.add(this.#text.length);
    this.#parts.push({ at: this.#text.length, span });
    this.#text += text;
    this.#ending = text.slice(-80).trimEnd();
  }

  /** Whether a paragraph is an entry of a list. */
  isListed({ start }: Stretch): boolean {
    return this.#entries.has(start);
  }

  paragraphs(): Stretch[] {
    return split({ start: 0, end: this.#text.length, text: this.#text }, '\n\n');
  }

  /** Which of its lines a place is in. */
  #partAt(start: number): number {
    let [low, high] = [0, this.#parts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#parts[middle]?.at ?? 0) <= start) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** What is in italics on the line of a place, but for the books that it cites. */
  italicsAt(start: number): string[] {
    const { italics = [], text = '' } = this.#parts[this.#partAt(start)]?.span.line ?? {};
    if (italics.length > MOST_ITALICS) return [];
    return italics.map(trimmed).filter((words) => !text.includes(`${words}, page`));
  }

  mark(start: number, end: number, mark: Mark = 'read'): void {
    let low = this.#partAt(start);
    for (let part = this.#parts[low]; part && part.at < end; part = this.#parts[++low]) {
      const { at, span } = part;
      const [from, to] = [span.start + Math.max(0, start - at), Math.min(span.end, span.start + end - at)];
      if (from < to) this.#marks.set({ line: span.line, start: from, end: to }, mark);
    }
  }

  markTitle(mark: Mark = 'read'): void {
    if (this.setting.title) this.#marks.set(this.setting.title.span, mark);
  }
}
