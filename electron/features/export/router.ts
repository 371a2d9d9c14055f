import { z } from 'zod';
import type { writeWorkbook } from '../../formats/workbook.ts';
import type { Context } from '../../session/procedures.ts';
import { procedure, router } from '../../session/procedures.ts';
import { EXPORTS, exportFile } from './export.ts';

export async function answerExport({ session, host }: Context, body: unknown): Promise<Response> {
  const { what } = z.object({ what: z.enum(EXPORTS) }).parse(body);
  const exporter = session.worker<{ writeWorkbook: typeof writeWorkbook }>('export');
  const file = await exportFile(session.file.db, what, (tables, whole) =>
    exporter.run('writeWorkbook', tables, whole),
  );
  exporter.stop();
  return host.deliver(file, 'save');
}

export const exportRouter = router({
  stop: procedure.mutation(({ ctx }) => ctx.session.worker('export').stop()),
});
