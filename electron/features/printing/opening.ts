import type { Block } from '#shared/documents/document.ts';
import type { Paper } from './pdf/typeset.ts';

/** More than any page holds. */
const [MOST_LINES, MOST_CARDS] = [56, 4];

/** Enough of a paper to fill its first page, which can be shown while the rest is set. */
export function openingOf(paper: Paper): Paper {
  const { document, cards } = paper;
  if (!document) return { ...paper, cards: cards.slice(0, MOST_CARDS) };
  let room = MOST_LINES;
  function take<T>(lines: T[]): T[] {
    const taken = lines.slice(0, room);
    room -= taken.length;
    return taken;
  }
  const shortened = (block: Block): Block[] => {
    if (room === 0) return [];
    if (block.type === 'table') return [{ ...block, rows: take(block.rows) }];
    return [block.type === 'list' ? { ...block, lines: take(block.lines) } : block];
  };
  const sections = document.sections.map((section) => ({
    ...section,
    blocks: section.blocks.flatMap(shortened),
  }));
  return { ...paper, document: { ...document, sections }, cards: [] };
}
