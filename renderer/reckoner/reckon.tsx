import type { ReactNode } from 'react';
import { Problem } from '../components/Loaded.tsx';

/** Shows what follows from the typed values, or why they cannot be read. */
export function reckon(answer: () => ReactNode): ReactNode {
  try {
    return answer();
  } catch (error) {
    return <Problem error={error} />;
  }
}
