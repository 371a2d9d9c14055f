import type { Heading, PhrasingContent, RootContent, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import {
  type Block,
  type Cell,
  type Document,
  richCell,
  type Table,
  withoutTicks,
} from '#shared/documents/document.ts';

const text = (value: string): PhrasingContent => ({ type: 'text', value: value.replace(/\s*\n\s*/g, ' ') });
const strong = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });
const paragraph = (...children: PhrasingContent[]): RootContent & { type: 'paragraph' } => ({
  type: 'paragraph',
  children,
});

const heading = (title: string | undefined, depth: number): RootContent[] =>
  title ? [{ type: 'heading', depth: depth as Heading['depth'], children: [text(title)] }] : [];

const list = (lines: PhrasingContent[][]): RootContent => ({
  type: 'list',
  spread: false,
  children: lines.map((line) => ({ type: 'listItem', children: [paragraph(...line)] })),
});

const row = (cells: Cell[], isTotal = false): TableRow => ({
  type: 'tableRow',
  children: cells.map(richCell).map(({ text: words, aside }) => ({
    type: 'tableCell',
    children: [isTotal && words ? strong(words) : text(aside ? `${words} (${aside})` : words)],
  })),
});

const tableOf = ({ columns, rows, totals = [] }: Table): RootContent => ({
  type: 'table',
  align: columns.map(({ kind }) => (kind === 'figure' ? 'right' : null)),
  children: [
    row(columns.map((column) => column.heading)),
    ...rows.map((cells) => row(cells)),
    ...totals.map((cells) => row(cells, true)),
  ],
});

function blockOf(block: Block, depth: number): RootContent[] {
  switch (block.type) {
    case 'table':
      return [...heading(block.title, depth), tableOf(withoutTicks(block))];
    case 'paragraph':
    case 'tally':
      return [...heading(block.title, depth), paragraph(text(block.text))];
    case 'facts':
      return [list(block.facts.map(([name, value]) => [strong(`${name}:`), text(` ${value}`)]))];
    case 'list':
      return [...heading(block.title, depth), list(block.lines.map((line) => [text(line)]))];
    case 'fold':
      return block.blocks.flatMap((inner) => blockOf(inner, depth));
    case 'ruled':
      return [];
  }
}

const written = (children: RootContent[]): string =>
  toMarkdown(
    { type: 'root', children },
    { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] },
  );

export const tableAsMarkdown = (table: Table): string => written([tableOf(withoutTicks(table))]);

export const documentAsMarkdown = ({ above, title, edition, sections }: Document): string =>
  written([
    ...heading(title, 1),
    paragraph(text(`${above} · ${edition}`)),
    ...sections.flatMap((section) => [
      ...heading(section.title, 2),
      ...section.blocks.flatMap((block) => blockOf(block, section.title ? 3 : 2)),
    ]),
  ]);
