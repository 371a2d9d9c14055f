import { z } from 'zod';
import { line } from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { command, procedure, query, router } from '../../session/procedures.ts';
import { search } from './search.ts';
import { previewLines, runLines } from './typed-lines.ts';

const typed = z.object({ text: z.string().max(BOUNDS.notesLength, 'That is too many lines at once.') });

export const searchRouter = router({
  find: query(z.object({ text: line }), search),
  preview: procedure.input(typed).query(({ ctx, input }) => previewLines(ctx.session, input.text)),
  run: command(typed, runLines),
});
