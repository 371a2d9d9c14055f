import { z } from 'zod';
import { settingsInput } from '#shared/api/inputs.ts';
import type { CovenantSettings } from '#shared/covenant/settings.ts';
import { everyBackup } from '../../document/backups.ts';
import type { Host } from '../../session/host.ts';
import { log, logPath } from '../../session/log.ts';
import { openCovenant } from '../../session/opening.ts';
import {
  type Context,
  command,
  nothing,
  procedure,
  query,
  router,
  ticket,
} from '../../session/procedures.ts';
import type { Session } from '../../session/session.ts';
import { readSettings } from '../../store/settings.ts';
import { readBuildPoints } from './build-points.ts';
import { listKnown, openKnown, restoreBackup, saveCopy } from './files.ts';
import { changeSettings } from './settings.ts';

export interface Status {
  host: Host['kind'];
  log: string;
  rescue: Session['rescue'];
  open: {
    path: string;
    settings: CovenantSettings;
    undo: string | null;
    redo: string | null;
    /** Why nothing can be saved, if so. */
    trouble: string | null;
    caution: string | null;
  } | null;
}

function readStatus({ session, host }: Context): Status {
  const status = { host: host.kind, log: logPath(session.folders.data), rescue: session.rescue };
  if (!session.isOpen) return { ...status, open: null };
  const [{ path, db, history }, { trouble, caution }] = [session.file, session.keeping];
  return {
    ...status,
    open: {
      path,
      trouble,
      caution,
      settings: readSettings(db),
      undo: history.next('undo'),
      redo: history.next('redo'),
    },
  };
}

const byKey = procedure.input(z.object({ key: z.string() }));

export const covenantRouter = router({
  status: procedure.query(({ ctx }) => readStatus(ctx)),
  known: procedure.query(({ ctx }) => listKnown(ctx)),
  backups: procedure.query(({ ctx }) => ctx.session.file.backups.list()),
  everyBackup: procedure.query(({ ctx }) => everyBackup(ctx.session.folders.data)),

  openKnown: byKey.mutation(({ ctx, input }) => openKnown(ctx, input.key)),
  choose: procedure.mutation(async ({ ctx }) => {
    const path = await ctx.host.chooseCovenant();
    if (path) openCovenant(ctx, path);
  }),
  close: procedure.mutation(({ ctx }) => ctx.session.show(null, ctx.viewer)),
  saveCopy: procedure.mutation(({ ctx }) => saveCopy(ctx)),
  restore: byKey.mutation(({ ctx, input }) => restoreBackup(ctx, input.key)),
  dismiss: procedure.mutation(({ ctx: { session } }) => {
    session.rescue = null;
    if (session.isOpen) session.keeping.caution = null;
  }),
  reportCrash: procedure
    .input(z.string().max(20_000))
    .mutation(({ ctx, input }) => log(ctx.session.folders.data, 'a screen failed', input)),

  progress: procedure.input(ticket).query(({ ctx, input }) => ctx.session.tasks.progressOf(input)),
  cancel: procedure.input(ticket).mutation(({ ctx, input }) => ctx.session.tasks.cancel(input)),

  undo: procedure.mutation(({ ctx }) => ctx.session.step('undo', ctx.viewer)),
  redo: procedure.mutation(({ ctx }) => ctx.session.step('redo', ctx.viewer)),
  buildPoints: query(nothing, readBuildPoints),
  changeSettings: command(settingsInput.partial(), changeSettings),
});
