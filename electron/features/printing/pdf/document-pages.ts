import type { Content } from 'pdfmake/interfaces.js';
import type { Block, Document } from '#shared/documents/document.ts';
import { ledgerTable } from './ledger-table.ts';
import { boxes, heading, inRuns, type PaperSize, rule, textWidth, titleBlock } from './typography.ts';

const BOXES_TO_A_ROW = 10;
/** In characters. Anything longer may need more than a page. */
const SHORT_TEXT = 1000;

const titled = (title: string | undefined, text: string, ...more: Content[]): Content => ({
  unbreakable: text.length < SHORT_TEXT,
  stack: [title ? heading(title) : [], { text, marginTop: title ? 0 : 4 }, ...more],
});

function tally({ title, text, boxes: labels }: Extract<Block, { type: 'tally' }>): Content {
  const rows = inRuns(labels, BOXES_TO_A_ROW).map(
    (run): Content => ({
      unbreakable: true,
      marginTop: 3,
      columns: run.map(([label, aside]) => ({
        width: `${100 / BOXES_TO_A_ROW}%`,
        columns: [{ ...boxes(1), width: 11 }, { stack: [label, { text: aside, italics: true }] }],
      })),
    }),
  );
  return [titled(title, text, rows.slice(0, 1)), rows.slice(1)];
}

const ruled = (title: string, width: number): Content[] => [
  heading(title),
  ...Array.from({ length: 4 }, () => rule(width, 0.25, 15)),
];

function blockOf(block: Block, size: PaperSize): Content {
  switch (block.type) {
    case 'table':
      return ledgerTable(size, block);
    case 'paragraph':
      return titled(block.title, block.text);
    case 'facts':
      return {
        text: block.facts.flatMap(([name, value]) => [
          { text: `${name}\u00a0`, italics: true },
          `${value}.\u2003`,
        ]),
      };
    case 'list':
      return ledgerTable(size, {
        type: 'table',
        title: block.title,
        columns: [{ heading: '' }],
        rows: block.lines.map((line) => [line]),
      });
    case 'fold':
      return blocksOf(block.blocks, size);
    case 'tally':
      return tally(block);
    case 'ruled':
      return { unbreakable: true, stack: ruled(block.title, textWidth(size)) };
  }
}

function blocksOf(blocks: Block[], size: PaperSize): Content {
  // A short paragraph stands beside ruled lines, which keeps a small party's manifest to one page.
  const standsBeside = (index: number): boolean => {
    const block = blocks[index];
    return (
      blocks[index - 1]?.type === 'ruled' && block?.type === 'paragraph' && block.text.length < SHORT_TEXT
    );
  };
  const half = textWidth(size) / 2;
  return blocks.map((block, index): Content => {
    const next = blocks[index + 1];
    if (standsBeside(index)) return [];
    if (block.type !== 'ruled' || !next || !standsBeside(index + 1)) return blockOf(block, size);
    const lines = { stack: ruled(block.title, half), width: half };
    return { unbreakable: true, columnGap: 24, columns: [blockOf(next, size), lines] };
  });
}

/** On paper each block's own title is heading enough, so sections run on. */
export const documentPages = ({ above, title, edition, sections }: Document, size: PaperSize): Content => [
  titleBlock(size, above, title, edition),
  sections.map(({ blocks }) => blocksOf(blocks, size)),
];
