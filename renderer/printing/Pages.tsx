import { GlobalWorkerOptions, getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { type ReactNode, useEffect, useRef, useState } from 'react';

GlobalWorkerOptions.workerSrc = workerUrl;

function Page({ document, number }: { document: PDFDocumentProxy; number: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target) return undefined;
    // Drawn when scrolled to, as a host's cards run to dozens of pages.
    const watcher = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      const page = await document.getPage(number);
      const viewport = page.getViewport({ scale: 1.5 * devicePixelRatio });
      Object.assign(target, { width: viewport.width, height: viewport.height });
      await page.render({ canvas: target, viewport }).promise;
      target.dataset.drawn = 'true';
    });
    watcher.observe(target);
    return () => watcher.disconnect();
  }, [document, number]);
  return (
    <canvas
      ref={canvas}
      width={595}
      height={842}
      role="img"
      aria-label={`Page ${number} of ${document.numPages}`}
    />
  );
}

/** The PDF itself, drawn by pdf.js, so that the preview needs no viewer of the host's. */
export default function Pages({ pdf }: { pdf: Blob }): ReactNode {
  const [document, setDocument] = useState<PDFDocumentProxy | null>(null);
  useEffect(() => {
    const loading = pdf.arrayBuffer().then((data) => getDocument({ data, useWasm: false }));
    // Closing the dialog early cancels the loading, which is no fault.
    loading.then((task) => task.promise).then(setDocument, () => undefined);
    return () => {
      setDocument(null);
      void loading.then((task) => task.destroy());
    };
  }, [pdf]);
  return (
    document &&
    Array.from({ length: document.numPages }, (_, index) => index + 1).map((number) => (
      <Page key={number} document={document} number={number} />
    ))
  );
}
