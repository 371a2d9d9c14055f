import { z } from 'zod';
import type { CovenantSettings } from '#shared/covenant.ts';
import { name, settingsInput } from '#shared/inputs.ts';
import type { Host } from '../hosts/host.ts';
import { type Context, command, procedure, router } from '../procedures.ts';
import { createCovenant, listKnown, openCovenant, openKnown } from './opening.ts';
import { changeSettings, readSettings } from './settings.ts';

export interface Status {
  host: Host['kind'];
  /** Whatever a window shows is out of date once this has moved on. */
  revision: number;
  open: { path: string; settings: CovenantSettings; undo: string | null; redo: string | null } | null;
}

function readStatus({ session, host }: Context): Status {
  const status = { host: host.kind, revision: session.revision };
  if (!session.isOpen) return { ...status, open: null };
  const { path, db, history } = session.file;
  return {
    ...status,
    open: { path, settings: readSettings(db), undo: history.next('undo'), redo: history.next('redo') },
  };
}

export const covenantRouter = router({
  status: procedure.query(({ ctx }) => readStatus(ctx)),
  known: procedure.query(({ ctx }) => listKnown(ctx)),

  create: procedure.input(z.object({ name })).mutation(({ ctx, input }) => createCovenant(ctx, input.name)),
  createSample: procedure.mutation(({ ctx }) => createCovenant(ctx)),
  openKnown: procedure
    .input(z.object({ key: z.string() }))
    .mutation(({ ctx, input }) => openKnown(ctx, input.key)),
  choose: procedure.mutation(async ({ ctx }) => {
    const path = await ctx.host.chooseCovenant();
    if (path) openCovenant(ctx, path);
  }),
  close: procedure.mutation(({ ctx }) => ctx.session.show(null, ctx.viewer)),

  undo: procedure.mutation(({ ctx }) => ctx.session.step('undo', ctx.viewer)),
  redo: procedure.mutation(({ ctx }) => ctx.session.step('redo', ctx.viewer)),
  changeSettings: command(settingsInput.partial(), changeSettings),
});
