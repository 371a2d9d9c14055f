import { explain } from '../../../explain.ts';
import type { Reading } from './reading.ts';

/** Reads one row or entry. If it cannot be read, the reading says why, and the others go on. */
export function orReported(
  as: 'faults' | 'unreadable',
  where: string,
  read: () => Partial<Reading>,
): Partial<Reading> {
  try {
    return read();
  } catch (error) {
    const cause = explain(error);
    if (cause === null) throw error;
    return { [as]: [`${where}${as === 'unreadable' ? ' is left out' : ''}: ${cause}`] };
  }
}
