import { useEffect } from 'react';
import { attempt } from '../components/Notices.tsx';
import { reviewFiles } from './ImportDialog.tsx';

/** Files dropped anywhere on the window go to the import review. */
export function useDroppedFiles(): void {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void attempt(reviewFiles([...event.dataTransfer.files]));
    };
    addEventListener('dragover', take, listening);
    addEventListener('drop', take, listening);
    return () => listening.abort();
  }, []);
}
