import type { PDFDocumentLoadingTask, PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Problem } from '../components/Loaded.tsx';
import { messageOf } from '../components/Notices.tsx';

interface Opened {
  pageCount: number;
  draw(number: number): Promise<HTMLCanvasElement>;
  onFail(error: unknown): void;
}

function Page({ opened, number }: { opened: Opened; number: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target) return undefined;
    let wanted = true;
    // What it showed stays until the new page is whole.
    async function draw(onto: HTMLCanvasElement): Promise<void> {
      watcher.disconnect();
      const drawn = await opened.draw(number);
      if (!wanted) return;
      Object.assign(onto, { width: drawn.width, height: drawn.height });
      onto.getContext('2d')?.drawImage(drawn, 0, 0);
      onto.dataset.drawn = 'true';
    }
    // Later pages are drawn when scrolled to, as a host's cards run to dozens.
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) draw(target).catch(opened.onFail);
    });
    if (number === 1) draw(target).catch(opened.onFail);
    else watcher.observe(target);
    return () => {
      wanted = false;
      watcher.disconnect();
    };
  }, [opened, number]);
  return (
    <canvas
      ref={canvas}
      width={595}
      height={842}
      role="img"
      aria-label={`Page ${number} of ${opened.pageCount}`}
    />
  );
}

interface Props {
  pdf: Blob;
  firstOnly: boolean;
  onDrawn(pdf: Blob): void;
}

/** The PDF itself, drawn by pdf.js, so that the preview needs no viewer of the host's. */
export function Pages({ pdf, firstOnly, onDrawn }: Props): ReactNode {
  const [opened, setOpened] = useState<Opened | string | null>(null);
  useEffect(() => {
    let wanted = true;
    let task: PDFDocumentLoadingTask | undefined;
    // Closing or changing the preview cancels its loading and drawing, which is no fault.
    const onFail = (error: unknown): void => {
      if (wanted) setOpened(messageOf(error));
    };
    async function open(): Promise<void> {
      const [{ openPdf, drawPage }, data] = await Promise.all([import('./pdf-reader.ts'), pdf.arrayBuffer()]);
      if (!wanted) return;
      task = openPdf(data);
      const document: PDFDocumentProxy = await task.promise;
      const pageCount = firstOnly ? 1 : document.numPages;
      if (wanted)
        setOpened({
          pageCount,
          draw: (number) => drawPage(document, number).finally(() => onDrawn(pdf)),
          onFail,
        });
    }
    open().catch(onFail);
    return () => {
      wanted = false;
      task?.destroy().catch(onFail);
    };
  }, [pdf, firstOnly, onDrawn]);
  if (opened === null) return null;
  if (typeof opened === 'string')
    return <Problem error={`The preview could not be drawn (${opened}). Save it as a PDF to see it.`} />;
  return Array.from({ length: opened.pageCount }, (_, index) => index + 1).map((number) => (
    <Page key={number} opened={opened} number={number} />
  ));
}
