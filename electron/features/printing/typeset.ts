import pdfmake from 'pdfmake';
import type { Content } from 'pdfmake/interfaces.js';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import { describeRevision } from '#shared/expedition/manifest-words.ts';
import type { Inventory } from '../armory/inventory.ts';
import type { RestockList } from '../armory/restock.ts';
import { inventoryPages, restockPages } from './armory-pages.ts';
import { cardPages } from './card-pages.ts';
import { FACES, missingCharacters } from './fonts.ts';
import { manifestPages } from './manifest-pages.ts';
import { MARGIN, type PaperSize } from './typography.ts';

/** All that a document is made from. `above` is the line over its title. */
export type Paper =
  | { kind: 'all' | 'manifest' | 'cards'; manifest: FullManifest }
  | { kind: 'inventory'; above: string; inventory: Inventory }
  | { kind: 'restock'; above: string; list: RestockList };

export interface Typeset {
  bytes: Uint8Array<ArrayBuffer>;
  /** Characters in it that the font lacks. */
  missing: string[];
}

pdfmake.setFonts({ Garamond: FACES });
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => Object.values(FACES).includes(path));

function pagesOf(paper: Paper, size: PaperSize): { content: Content; footer: string } {
  if (paper.kind === 'inventory')
    return {
      content: inventoryPages(paper.inventory, paper.above, size),
      footer: `${paper.above} · Armory inventory`,
    };
  if (paper.kind === 'restock')
    return { content: restockPages(paper.list, paper.above, size), footer: `${paper.above} · Restock list` };
  const { kind, manifest } = paper;
  const name = manifest.name.length > 70 ? `${manifest.name.slice(0, 70).toWellFormed()}…` : manifest.name;
  return {
    content: [
      kind === 'cards' ? [] : manifestPages(manifest, size),
      kind === 'manifest' ? [] : cardPages(manifest, size, kind === 'all'),
    ],
    footer: `${name} · ${describeRevision(manifest)}`,
  };
}

export async function typeset(paper: Paper, size: PaperSize): Promise<Typeset> {
  const { content, footer } = pagesOf(paper, size);
  const missing = missingCharacters(JSON.stringify(content));
  const pdf = pdfmake.createPdf({
    content,
    pageSize: size === 'A4' ? 'A4' : 'LETTER',
    pageMargins: [MARGIN, MARGIN, MARGIN, 46],
    // With no date of its own, the same document is the same bytes from every host.
    info: { title: footer, creator: 'Liber Gregis', producer: 'Liber Gregis', creationDate: new Date(0) },
    defaultStyle: { font: 'Garamond', fontSize: 10.5, lineHeight: 0.92 },
    footer: (page, pages) => ({
      margin: [MARGIN, 8, MARGIN, 0],
      fontSize: 10,
      italics: true,
      columns: [footer, { text: `Page ${page} of ${pages}`, alignment: 'right', width: 'auto' }],
    }),
  });
  return { bytes: new Uint8Array(await pdf.getBuffer()), missing };
}
