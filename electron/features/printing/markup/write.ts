import type { Markup } from '#shared/documents/choices.ts';
import type { Document } from '#shared/documents/document.ts';
import { Refusal } from '#shared/refusal.ts';
import { documentAsBbcode } from './bbcode.ts';
import { documentAsHtml } from './html.ts';
import { documentAsMarkdown } from './markdown.ts';

const WRITERS = { Markdown: documentAsMarkdown, BBCode: documentAsBbcode, HTML: documentAsHtml };

export function writeDocument(
  document: Document | null,
  markup: Markup | 'HTML',
  previewNonce?: string,
): string {
  if (!document) throw new Refusal('Cards are made only as a PDF.');
  return WRITERS[markup](document, previewNonce);
}
