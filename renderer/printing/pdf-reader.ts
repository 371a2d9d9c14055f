import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
  PDFWorker,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerUrl;

// One for every preview, since starting it takes longer than drawing a page.
const worker = new PDFWorker();

export const openPdf = (data: ArrayBuffer | Uint8Array): PDFDocumentLoadingTask =>
  getDocument({ data, worker, useWasm: false });

export async function drawPage(pdf: PDFDocumentProxy, number: number): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1.5 * devicePixelRatio });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  });
  // For print, which draws at a stretch and not a little in each frame.
  await page.render({ canvas, viewport, intent: 'print' }).promise;
  return canvas;
}

/** Draws a page that nobody sees, so that the first that somebody does is as quick as the rest. */
export async function rehearse(base64: string): Promise<void> {
  const task = openPdf(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  await drawPage(await task.promise, 1);
  await task.destroy();
}
