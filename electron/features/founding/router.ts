import { z } from 'zod';
import { name } from '#shared/api/inputs.ts';
import { procedure, router } from '../../session/procedures.ts';
import { createCovenant } from './create.ts';

export const foundingRouter = router({
  create: procedure.input(z.object({ name })).mutation(({ ctx, input }) => createCovenant(ctx, input.name)),
  sample: procedure.mutation(({ ctx }) => createCovenant(ctx, null)),
});
