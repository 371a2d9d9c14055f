import { extname } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { writeSafely } from '../../document/write-safely.ts';
import { writeDocument } from '../../features/printing/markup/write.ts';
import { readPaper } from '../../features/printing/papers.ts';
import type { Paper } from '../../features/printing/pdf/typeset.ts';
import type { PaperSize } from '../../features/printing/pdf/typography.ts';
import type { Session } from '../../session/session.ts';
import { say, warn } from './printable.ts';

export const DOCUMENTS = ['handout', 'report', 'catalogue', 'cards', 'inventory'] as const;

/** What each ending can hold; the first is meant when none is named. */
const HELD_BY: Record<string, readonly (typeof DOCUMENTS)[number][]> = {
  '.html': ['handout'],
  '.md': ['handout', 'report', 'catalogue', 'inventory'],
  '.pdf': ['report', 'catalogue', 'cards', 'inventory'],
};

export const isDocument = (out: string): boolean => extname(out).toLowerCase() in HELD_BY;

export async function writePdf(out: string, paper: Paper, size: PaperSize): Promise<void> {
  const { bytes, missing } = await (await import('../../features/printing/pdf/typeset.ts')).typeset(
    paper,
    size,
  );
  if (missing.length > 0)
    warn(`The print font lacks these characters, which come out as boxes: ${missing.join(' ')}`);
  writeSafely(out, bytes);
}

export async function exportDocument(
  { file, planner }: Session,
  out: string,
  { what, year, paper: size }: { what?: string; year?: number; paper: PaperSize },
): Promise<void> {
  const ending = extname(out).toLowerCase();
  const held = HELD_BY[ending] ?? [];
  const kind = held.find((one) => one === (what ?? one));
  if (!kind) throw new Refusal(`A ${ending} file takes --what ${held.join('|')}.`);
  if (year !== undefined && kind !== 'report') throw new Refusal('Only --what report takes a --year.');
  const paper = await readPaper(
    file.db,
    kind === 'report' ? { kind, year } : { kind: kind === 'cards' ? 'roster' : kind },
    planner,
  );
  if (ending === '.pdf') await writePdf(out, paper, size);
  else writeSafely(out, Buffer.from(writeDocument(paper.document, ending === '.md' ? 'Markdown' : 'HTML')));
  say(`Wrote ${out}`);
}
