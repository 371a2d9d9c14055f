import { artCalled } from '#shared/magic/arts.ts';
import { spellFiguresAmong } from '#shared/typed/spell-figures.ts';
import { type Marks, type Span, wholeOf } from '../markup/marks.ts';
import { BOLD, type Line } from '../markup/plain-lines.ts';
import { labelCalled } from '../stat-blocks/labels.ts';
import { Passage, type Setting, type Title } from './passage.ts';
import {
  isOfBooks,
  isOfDevices,
  isOfSpells,
  ONE_DEVICE,
  type Topic,
  topicCalled,
  topicOfHeading,
  topicOpening,
} from './topics.ts';
import { isTitleCase, matchAt, trimmed } from './wording.ts';

/** A label has the bold and the unmarked titles under it, but no true heading. */
const [LABEL, UNMARKED, RUN_IN] = [BOLD - 0.5, BOLD + 1, BOLD + 2];

const WORDS_AND_COLON = String.raw`(\p{L}[\p{L}'’&, -]{0,60}?(?: ?\([^()]{0,40}\))?) ?: ?`;
const OPENING_LABEL = new RegExp(WORDS_AND_COLON, 'yu');
const LATER_LABEL = new RegExp(`(?<=[.;)\\d] |\\p{Ll} (?=Vis:))(?=\\p{Lu})${WORDS_AND_COLON}`, 'gu');
/** What is said of one book, device or source, and so does not name another. */
const FIELD =
  /^(?:[RDT]|range|duration|target|pen(?:etration)?|uses?.*|charges|trigger|effects?(?: name)?|design|base|modifications?|cost|total.*|level|arts?|requisites?|attunements?|description|notes?|seasons?|pawns|yield|type|location|form|materials?|shape.*|spell focus|build points)$/i;
const OF_THE_COVENANT =
  /^(?:(?:the )?covenant|library|vis (?:sources|stocks)|hooks|boons|aura|build points)/i;
const MOST_LABELS = 100;
const PAWNS = /\b(?:a|one|two|three|four|five|six) pawns?\b|\d ?(?:pawns?|\p{L}+(?: per | a |\/)year)\b/iu;

const hasFigures = (text: string): boolean =>
  PAWNS.test(text) || spellFiguresAmong(text.slice(0, 400)).some(({ level }) => level !== null);

/** Copied from a page, a title is only a short line in capitals between two sentences. */
const standsAlone = (line: Line, above: Line | undefined, below: Line | undefined): boolean =>
  line.text.length <= 60 &&
  !line.bullet &&
  line.cells.length === 0 &&
  /^\p{Lu}[^\d,:;()]*[\p{L}'’]$/u.test(line.text) &&
  isTitleCase(line.text) &&
  !/\b(?:and|of|the|an?|to|by|on|in)$/.test(line.text) &&
  (line.apart ||
    !above ||
    above.heading > 0 ||
    /[.!?:)\d]$/.test(above.text) ||
    (above.text.length <= 40 && isTitleCase(above.text))) &&
  /^[\p{Lu}\d]/u.test(below?.text ?? '');

interface Scope {
  level: number;
  topic: Topic | null;
  caption: string;
}

/** Follows a text's headings and labels, and parts it where they stand. */
class Outline<Owner> {
  readonly passages: Passage<Owner>[] = [];
  readonly #marks: Marks;
  #scopes: Scope[] = [];
  /** A sidebar may break into a list of spells, which goes on under the next Art. */
  #lastList: Scope | undefined;
  #owner: Owner | undefined;
  /** The last one, even after their block has ended. */
  #lastOwner: Owner | undefined;
  #current: Passage<Owner> | null = null;
  /** Where the text stood when a sidebar broke into it. */
  #interrupted: { scopes: Scope[]; owner: Owner | undefined; count: number } | null = null;

  constructor(marks: Marks) {
    this.#marks = marks;
    this.#begin(null, false);
  }

  get topic(): Topic | null {
    return this.#scopes.at(-1)?.topic ?? null;
  }

  #begin(title: Title | null, announced: boolean): void {
    const caption = this.#scopes.at(-1)?.caption ?? '';
    const setting: Setting<Owner> = { topic: this.topic, caption, announced, title, owner: this.#owner };
    this.#current = new Passage(setting, this.#marks);
    this.passages.push(this.#current);
  }

  #enter(level: number, own?: Omit<Scope, 'level'>): void {
    this.#scopes = this.#scopes.filter((scope) => scope.level < level);
    const scope = { topic: null, caption: '', ...this.#scopes.at(-1), ...own, level };
    this.#scopes.push(scope);
    if (own && own.topic !== 'other') this.#lastList = isOfSpells(own.topic) ? scope : undefined;
  }

  /** The headings of a sidebar hold only within it. */
  followSidebars({ quoted }: Line): void {
    if (quoted) {
      this.#interrupted ??= { scopes: this.#scopes, owner: this.#owner, count: this.passages.length };
      return;
    }
    if (this.#interrupted && this.#interrupted.count < this.passages.length && this.#current?.text !== '') {
      [this.#scopes, this.#owner] = [this.#interrupted.scopes, this.#interrupted.owner];
      this.#begin(null, false);
    }
    this.#interrupted = null;
  }

  enterBlock(owner: Owner): void {
    [this.#owner, this.#lastOwner] = [owner, owner];
    this.#enter(LABEL, { topic: 'other', caption: '' });
    this.#begin(null, false);
  }

  announce(topic: Topic, span: Span, level: number): void {
    const caption = span.line.text.slice(span.start, span.end);
    if (OF_THE_COVENANT.test(caption)) [this.#owner, this.#lastOwner] = [undefined, undefined];
    else if (topic === 'talisman') this.#owner = this.#lastOwner;
    // A library's spells are its lab texts.
    const isShelved =
      /^spells:?$/i.test(caption) &&
      !this.#owner &&
      isOfBooks(this.#scopes.findLast((scope) => scope.level < level)?.topic ?? null);
    this.#enter(level, { topic: isShelved ? 'lab texts' : topic, caption });
    if (topic !== 'other' || isShelved) this.#marks.set(span, 'known');
    const named =
      (topic === 'talisman' || topic === 'sources' || ONE_DEVICE.test(caption)) &&
      /(?::| -) (.+)/.exec(caption)?.[1];
    this.#begin(named ? { text: trimmed(named), level, span } : null, true);
  }

  title(span: Span, level: number): void {
    const text = trimmed(span.line.text.slice(span.start, span.end));
    this.#enter(level, artCalled(text) ? this.#lastList : undefined);
    if (level < LABEL && this.topic !== 'talisman') this.#owner = undefined;
    this.#begin({ text, level, span }, false);
  }

  /** Whether these words, before a colon, begin a passage. */
  label(words: string, span: Span, mayName: boolean): boolean {
    const topic = topicCalled(words);
    const ofSheet = labelCalled(words);
    if (topic) this.announce(topic, span, LABEL);
    else if (ofSheet && (this.#owner ? !FIELD.test(words) : ofSheet === 'characteristics')) {
      this.#enter(LABEL, { topic: 'other', caption: words });
      // The Equipment is the stat block's to read.
      if (ofSheet === 'equipment' || ofSheet === 'home') this.#current = null;
      else this.#begin(null, false);
    } else if (
      mayName &&
      !FIELD.test(words) &&
      !artCalled(words) &&
      isTitleCase(words) &&
      spellFiguresAmong(words).length === 0
    )
      this.title(span, RUN_IN);
    else return false;
    return true;
  }

  /** A name that has its figures on its own line is an entry of a list, and the next entry is not under it. */
  beginLine(line: Line): void {
    const title = this.#current?.setting.title;
    if (
      title?.level !== RUN_IN ||
      !hasFigures(title.span.line.text) ||
      !(line.bullet || hasFigures(line.text))
    )
      return;
    if (spellFiguresAmong(line.text.slice(0, 40))[0]?.start === 0) return;
    this.#enter(RUN_IN);
    this.#begin(null, false);
  }

  add(span: Span): void {
    if (!this.#current && span.start === 0 && span.line.apart && !span.line.bullet) this.#begin(null, false);
    this.#current?.add(span);
  }
}

function addLine<Owner>(outline: Outline<Owner>, line: Line, from: number): void {
  const { text } = line;
  let at = from;
  outline.beginLine(line);
  // "Enchanted Items: Lamp: It shines."
  for (let count = 0; count < 2; count += 1) {
    const [whole, words = ''] = matchAt(OPENING_LABEL, text, at) ?? [];
    const mayName = isOfDevices(outline.topic) || outline.topic === 'sources';
    if (!whole || !outline.label(words, { line, start: at, end: at + whole.length }, mayName)) break;
    at += whole.length;
  }
  for (const { index, 1: words = '', 0: whole } of text.includes(':')
    ? text.matchAll(LATER_LABEL).take(MOST_LABELS)
    : []) {
    if (index < at || !(topicCalled(words) ?? labelCalled(words))) continue;
    outline.add({ line, start: at, end: index - 1 });
    at = index;
    if (outline.label(words, { line, start: index, end: index + whole.length }, false)) at += whole.length;
  }
  outline.add({ line, start: at, end: text.length });
}

/** A text in passages, each with what its headings say of it. `owners` has the line that begins each stat block. */
export function passagesOf<Owner>(
  all: readonly Line[],
  marks: Marks,
  owners: ReadonlyMap<Line, Owner>,
): Passage<Owner>[] {
  const outline = new Outline<Owner>(marks);
  const lines = all.filter(({ aside }) => !aside);
  for (const [index, line] of lines.entries()) {
    const { text, heading, cells } = line;
    const owner = owners.get(line);
    outline.followSidebars(line);
    const isCaption = cells.length === 0 || cells.filter(Boolean).length === 1;
    const topic = heading
      ? topicOfHeading(text)
      : isCaption && /^\p{Lu}/u.test(text)
        ? topicCalled(text)
        : undefined;
    const inList = isOfSpells(outline.topic) || isOfBooks(outline.topic);
    // One story seed is a sidebar, whatever its heading's level.
    const level = heading && heading < BOLD && !/^story (?:seed|hook):/i.test(text) ? heading : LABEL;
    let from = 0;
    if (topic) {
      outline.announce(topic, wholeOf(line), level);
      continue;
    }
    if (heading && (hasFigures(text) || /\bquality:? \d/i.test(text))) {
      const opening = topicOpening(text);
      from = opening && text[opening.words.length] !== ':' ? opening.words.length : 0;
      if (opening && from > 0) outline.announce(opening.topic, { line, start: 0, end: from }, level);
    } else if (
      heading ||
      (standsAlone(line, lines[index - 1], lines[index + 1]) && (!inList || artCalled(text)))
    ) {
      outline.title(wholeOf(line), heading || UNMARKED);
      from = text.length;
    }
    if (owner) outline.enterBlock(owner);
    if (from < text.length) addLine(outline, line, from);
  }
  return outline.passages;
}
