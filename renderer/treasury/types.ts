import type { Outputs } from '../api/types.ts';

export type Basis = Outputs['treasury']['basis'];
export type Purse = Outputs['treasury']['purse'];
