import { createContext, use } from 'react';
import type { Outputs } from './types.ts';

export type Status = Outputs['covenant']['status'];
export type OpenCovenant = NonNullable<Status['open']> & Pick<Status, 'log'>;

export const CovenantContext = createContext<OpenCovenant | null>(null);

export function useCovenant(): OpenCovenant {
  const covenant = use(CovenantContext);
  if (!covenant) throw new Error('No covenant is open.');
  return covenant;
}
