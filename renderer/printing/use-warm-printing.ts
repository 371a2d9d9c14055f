import { useEffect } from 'react';
import { send } from '../api/client.ts';

/** The first screen is left alone this long. */
const FIRST_MS = 2000;
/** Sooner than the thread that sets type would rest. */
const AGAIN_MS = 45_000;

let rehearsed = false;

async function warm(): Promise<void> {
  if (document.hidden) return;
  const specimen = await send.printing.warmUp.query();
  if (rehearsed) return;
  rehearsed = true;
  await (await import('./pdf-reader.ts')).rehearse(specimen);
}

/** Readies all that a print preview needs while the window is idle, and keeps it ready while the window is seen. */
export function useWarmPrinting(): void {
  useEffect(() => {
    // If this fails, so will the preview, which says why.
    const quietly = (): void => void warm().catch(() => undefined);
    const [first, again] = [setTimeout(quietly, FIRST_MS), setInterval(quietly, AGAIN_MS)];
    return () => {
      clearTimeout(first);
      clearInterval(again);
    };
  }, []);
}
