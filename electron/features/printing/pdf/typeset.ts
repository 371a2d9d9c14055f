import pdfmake from 'pdfmake';
import type { Card } from '#shared/documents/cards.ts';
import type { Document } from '#shared/documents/document.ts';
import { cardPages } from './card-pages.ts';
import { documentPages } from './document-pages.ts';
import { FACES, missingCharacters } from './fonts.ts';
import { FOOT, MARGIN, type PaperSize } from './typography.ts';

/** All that a PDF is made from: a document, cards, or the one and then the other. */
export interface Paper {
  document: Document | null;
  cards: Card[];
  footer: string;
}

export interface Typeset {
  bytes: Uint8Array<ArrayBuffer>;
  /** Characters in it that the font lacks. */
  missing: string[];
}

pdfmake.setFonts({ Garamond: FACES });
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => Object.values(FACES).includes(path));

/** The `opening` of a longer paper cannot know how many pages that has. */
export async function typeset(paper: Paper, size: PaperSize, opening = false): Promise<Typeset> {
  const { document, cards, footer } = paper;
  const pdf = pdfmake.createPdf({
    content: [document ? documentPages(document, size) : [], cardPages(cards, size, document !== null)],
    pageSize: size === 'A4' ? 'A4' : 'LETTER',
    pageMargins: [MARGIN, MARGIN, MARGIN, FOOT],
    // With no date of its own, the same document is the same bytes from every host.
    info: { title: footer, creator: 'Liber Gregis', producer: 'Liber Gregis', creationDate: new Date(0) },
    defaultStyle: { font: 'Garamond', fontSize: 10.5, lineHeight: 0.92 },
    footer: (page, pages) => ({
      margin: [MARGIN, 8, MARGIN, 0],
      fontSize: 10,
      italics: true,
      columns: [
        footer,
        { text: `Page ${page}${opening ? '' : ` of ${pages}`}`, alignment: 'right', width: 'auto' },
      ],
    }),
  });
  return { bytes: new Uint8Array(await pdf.getBuffer()), missing: missingCharacters(JSON.stringify(paper)) };
}
