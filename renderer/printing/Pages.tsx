import { GlobalWorkerOptions, getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Problem } from '../components/Loaded.tsx';
import { messageOf } from '../components/Notices.tsx';

GlobalWorkerOptions.workerSrc = workerUrl;

async function draw(document: PDFDocumentProxy, number: number, canvas: HTMLCanvasElement): Promise<void> {
  const page = await document.getPage(number);
  const viewport = page.getViewport({ scale: 1.5 * devicePixelRatio });
  Object.assign(canvas, { width: viewport.width, height: viewport.height });
  await page.render({ canvas, viewport }).promise;
  canvas.dataset.drawn = 'true';
}

interface PageProps {
  document: PDFDocumentProxy;
  number: number;
  onFail(error: unknown): void;
}

function Page({ document, number, onFail }: PageProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target) return undefined;
    // Drawn when scrolled to, as a host's cards run to dozens of pages.
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      draw(document, number, target).catch(onFail);
    });
    watcher.observe(target);
    return () => watcher.disconnect();
  }, [document, number, onFail]);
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

type Preview = Omit<PageProps, 'number'> | { failure: string };

/** The PDF itself, drawn by pdf.js, so that the preview needs no viewer of the host's. */
export default function Pages({ pdf }: { pdf: Blob }): ReactNode {
  const [preview, setPreview] = useState<Preview | null>(null);
  useEffect(() => {
    let wanted = true;
    const show = (next: Preview): void => {
      if (wanted) setPreview(next);
    };
    // Closing or changing the preview cancels its loading and drawing, which is no fault.
    const onFail = (error: unknown): void => show({ failure: messageOf(error) });
    const loading = pdf.arrayBuffer().then((data) => getDocument({ data, useWasm: false }));
    loading.then((task) => task.promise).then((document) => show({ document, onFail }), onFail);
    return () => {
      wanted = false;
      setPreview(null);
      loading.then((task) => task.destroy()).catch(onFail);
    };
  }, [pdf]);
  if (!preview) return null;
  if ('failure' in preview)
    return (
      <Problem error={`The preview could not be drawn (${preview.failure}). Save it as a PDF to see it.`} />
    );
  return Array.from({ length: preview.document.numPages }, (_, index) => index + 1).map((number) => (
    <Page key={number} {...preview} number={number} />
  ));
}
