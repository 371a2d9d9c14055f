import { z } from 'zod';
import { line } from '#shared/api/inputs.ts';
import { query, router } from '../../session/procedures.ts';
import { search } from './search.ts';

export const searchRouter = router({ find: query(z.object({ text: line }), search) });
