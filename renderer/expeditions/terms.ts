import type { Outputs } from '../api/types.ts';

export type Terms = NonNullable<Outputs['expeditions']['terms']>;
