import { join } from 'node:path';
import { inject } from 'vitest';

export const sample = (path) => join(inject('samples'), path);
