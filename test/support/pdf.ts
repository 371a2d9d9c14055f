import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { readPaper } from '#electron/features/printing/papers.ts';
import { typeset } from '#electron/features/printing/pdf/typeset.ts';

export const paperOf = ({ session }, order) => readPaper(session.file.db, order, session.planner);

/** A document set as a PDF and read back. */
export async function print(covenant, order, size = 'A4') {
  const { bytes, missing } = await typeset(await paperOf(covenant, order), size);
  const pages = await readPdf(bytes);
  return { missing, pages, flat: pages.map((page) => page.flat).join(' ') };
}

/** Each page's size, its pieces of text with their places, and its text as lines. */
export async function readPdf(bytes) {
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const pdf = await task.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const pieces = items
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform, width: length }) => ({
        text: str,
        x: transform[4],
        y: height - transform[5],
        length,
        size: transform[0],
      }));
    const text = items.map(({ str, hasEOL }) => str + (hasEOL ? '\n' : '')).join('');
    pages.push({ width, height, pieces, text, flat: text.replace(/\s+/g, ' ') });
  }
  await task.destroy();
  return pages;
}
