import type { Outputs } from '../api/types.ts';

export type Sheet = Outputs['roster']['sheet'];
