import {
  type Block,
  type Cell,
  type Document,
  richCell,
  type Table,
  withoutTicks,
} from '#shared/documents/document.ts';

/** Forums agree on no escape, but none reads a tag that starts with a zero-width space. */
const text = (words: string): string => words.replaceAll('[', '[\u200b').replace(/\s*\n\s*/g, ' ');
const bold = (words: string): string => words && `[b]${text(words)}[/b]`;

const list = (lines: string[]): string =>
  ['[list]', ...lines.map((line) => `[*]${line}`), '[/list]'].join('\n');

// Not every forum knows [th].
const row = (cells: Cell[], write: (words: string) => string): string =>
  `[tr]${cells
    .map(richCell)
    .map(({ text: words, aside }) => `[td]${write(aside ? `${words} (${aside})` : words)}[/td]`)
    .join('')}[/tr]`;

export function tableAsBbcode(table: Table): string {
  const { columns, rows, totals = [] } = withoutTicks(table);
  const headings = columns.map(({ heading }) => heading);
  return [
    '[table]',
    row(headings, bold),
    ...rows.map((cells) => row(cells, text)),
    ...totals.map((cells) => row(cells, bold)),
    '[/table]',
  ].join('\n');
}

function blockOf(block: Block): string[] {
  switch (block.type) {
    case 'table':
      return [bold(block.title), tableAsBbcode(block)];
    case 'paragraph':
    case 'tally':
      return [bold(block.title ?? ''), text(block.text)];
    case 'facts':
      return [list(block.facts.map(([name, value]) => `${bold(`${name}:`)} ${text(value)}`))];
    case 'list':
      return [bold(block.title), list(block.lines.map(text))];
    case 'fold':
      return block.blocks.flatMap(blockOf);
    case 'ruled':
      return [];
  }
}

export const documentAsBbcode = ({ above, title, edition, sections }: Document): string =>
  `${[
    `[u]${bold(title)}[/u]`,
    `[i]${text(`${above} · ${edition}`)}[/i]`,
    ...sections.flatMap((section) => [
      section.title && `[u]${bold(section.title)}[/u]`,
      ...section.blocks.flatMap(blockOf),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n')}\n`;
