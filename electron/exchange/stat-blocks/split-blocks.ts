export interface Block {
  name: string;
  /** The text after each label, by the label in lower case. */
  fields: Map<string, string>;
}

const LABELS = [
  'characteristics',
  'size',
  'age',
  'decrepitude',
  'warping(?: score)?',
  'confidence(?: score)?',
  'virtues(?: (?:and|&) flaws)?',
  'flaws',
  'qualities',
  'personality(?: traits)?',
  'reputations?',
  'combat',
  'soak',
  'fatigue(?: levels)?',
  'wounds?(?: penalties)?',
  'abilities',
  'arts',
  'twilight scars',
  'equipment',
  'encumbrance',
  'spells known',
  'powers',
  'appearance',
  'vis',
  'natural weapons',
  'pretenses',
  '(?:magic|faerie|infernal|divine) might',
  'season',
].join('|');
const LABEL = new RegExp(String.raw`(?<![\p{L}(\[])(${LABELS}) ?:`, 'giu');
const STARTS_WITH_LABEL = new RegExp(`^(${LABELS}) ?:`, 'i');
const PAGE_HEADER = /^(ars magica\b.*|page \d+|\d+|[-=|: ]+)$/i;

interface Line {
  text: string;
  /** Marked up as a heading, or wholly in bold. */
  heading: boolean;
  afterGap: boolean;
}

/** The words alone: no Markdown, HTML or wiki markup, plain minus signs, and no page headers. */
function linesOf(source: string): Line[] {
  const lines: Line[] = [];
  let afterGap = true;
  const unbroken = source.replace(/\r\n?/g, '\n').replace(/(\p{Ll})-\n[\n> ]{0,6}(?=\p{Ll})/gu, '$1');
  for (const raw of unbroken.split(/\n|<br ?\/?>|<\/(?:p|h\d|li|div)>/i)) {
    const unquoted = raw.replace(/^[>\s]+/, '').trimEnd();
    const text = unquoted
      .replace(/<\/?\w[^<>]{0,200}>|\[\/?[biu]\]|'{2,}|[*_\\†#=|]/g, '')
      .replace(/&amp;/g, '&')
      .replace(/[−–—‐]/g, '-')
      .replace(/’/g, "'")
      .replace(/(?:\s|&nbsp;)+/g, ' ')
      .replace(/^ ?[-•] /, '')
      .trim();
    if (text !== '' && !PAGE_HEADER.test(text)) {
      lines.push({
        text,
        afterGap,
        heading: /^(#|==|<h\d)|^\*\*[^*:]+\*\*$/i.test(unquoted) && !STARTS_WITH_LABEL.test(text),
      });
    }
    afterGap = text === '';
  }
  return lines;
}

const SMALL_WORDS = /(?<= )(Of|The|A|An|And|Ex|De)(?= )/g;
const titleCase = (name: string): string =>
  name === name.toUpperCase()
    ? name
        .toLowerCase()
        .replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase())
        .replace(SMALL_WORDS, (word) => word.toLowerCase())
    : name;

/** Which line names the block that starts here: the nearest heading, or else the nearest line that could be a name. */
function nameLine(lines: Line[], start: number, earliest: number): number {
  const couldName = ({ text }: Line): boolean =>
    text.length <= 80 && !STARTS_WITH_LABEL.test(text) && !/\b(init|defense) [+-]?\d/i.test(text);
  let plain = -1;
  for (let index = start - 1; index >= Math.max(earliest, start - 12); index--) {
    const line = lines[index];
    if (!line || /^(equipment|encumbrance|abilities) ?:/i.test(line.text)) break;
    if (line.heading && plain < start - 1) return index;
    if (plain < 0 && couldName(line) && !line.text.endsWith('.')) plain = index;
  }
  return plain;
}

function fieldsOf(lines: Line[]): Block['fields'] {
  // A gap ends a field, unless the line before it plainly runs on. Combat lines stand apart anyway.
  const text = lines
    .map(({ text: words, afterGap }, index) =>
      afterGap && !/([,;:&]|\band)$/.test(lines[index - 1]?.text ?? '') ? `\n${words}` : ` ${words}`,
    )
    .join('');
  const [, ...parts] = text.split(LABEL);
  const fields: Block['fields'] = new Map();
  for (let index = 0; index < parts.length; index += 2) {
    const label = (parts[index] ?? '').toLowerCase().split(' ')[0] ?? '';
    if (!fields.has(label)) fields.set(label, (parts[index + 1] ?? '').trim());
  }
  fields.set('all', text);
  return fields;
}

/** Every block has a line of Characteristics, with its name somewhere above. */
export function splitBlocks(source: string): Block[] {
  const lines = linesOf(source).flatMap((line) => {
    const [before, after] = line.text.split(/(?<=.)(?=\bcharacteristics ?:)/i, 2);
    return after && before
      ? [
          { ...line, text: before.trim() },
          { text: after, heading: false, afterGap: false },
        ]
      : [line];
  });
  const starts = lines.flatMap(({ text }, index) => (/^characteristics ?:/i.test(text) ? [index] : []));
  const names = starts.map((start, block) => nameLine(lines, start, (starts[block - 1] ?? -1) + 1));
  const firsts = starts.map((start, block) => ((names[block] ?? -1) < 0 ? start : (names[block] ?? start)));
  return starts.map((_, block) => ({
    name: titleCase(lines[names[block] ?? -1]?.text.replace(/^name ?: ?/i, '').replace(/:$/, '') ?? ''),
    fields: fieldsOf(lines.slice(firsts[block], firsts[block + 1])),
  }));
}
