import type { Inputs } from '../api/types.ts';

export type Sources = Inputs['import']['accept']['sources'];
