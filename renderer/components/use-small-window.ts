import { useSyncExternalStore } from 'react';

const small = matchMedia('(width < 75rem)');

function subscribe(changed: () => void): () => void {
  small.addEventListener('change', changed);
  return () => small.removeEventListener('change', changed);
}

/** For what a style sheet cannot do, such as leaving a column out of a table. */
export const useSmallWindow = (): boolean => useSyncExternalStore(subscribe, () => small.matches);
