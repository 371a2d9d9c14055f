import { z } from 'zod';
import { MARKUPS } from '#shared/documents/choices.ts';
import type { Table } from '#shared/documents/document.ts';
import { nothing, procedure, query, router } from '../../session/procedures.ts';
import { printer } from './answer.ts';
import { readReportYears } from './content/report.ts';
import { visStocks } from './content/vis.ts';
import { tableAsBbcode } from './markup/bbcode.ts';
import { tableAsMarkdown } from './markup/markdown.ts';
import { writeDocument } from './markup/write.ts';
import { paperOrder } from './order.ts';
import { readPaper } from './papers.ts';
import { readSecrets } from './secrets.ts';

const markup = z.enum(MARKUPS);
const cells = z.array(
  z.array(z.union([z.string(), z.object({ text: z.string(), aside: z.string().optional() })])),
);
const copied = z.object({
  columns: z.array(z.object({ heading: z.string(), kind: z.enum(['figure', 'tick']).optional() })),
  rows: cells,
  totals: cells.optional(),
});

export const printingRouter = router({
  text: query(z.object({ order: paperOrder, markup }), async (db, input, planner) =>
    writeDocument((await readPaper(db, input.order, planner)).document, input.markup),
  ),
  tableText: query(z.object({ table: copied, markup }), (_, input) => {
    const table: Table = { type: 'table', title: '', ...input.table };
    return input.markup === 'Markdown' ? tableAsMarkdown(table) : tableAsBbcode(table);
  }),
  secrets: query(nothing, readSecrets),
  visStocks: query(nothing, (db) => visStocks(db, readSecrets(db))[0] ?? null),
  reportYears: query(nothing, readReportYears),
  /** Starts the thread that sets type, or keeps it from resting, and gives a small PDF in base64. */
  warmUp: procedure.query(async ({ ctx }) =>
    Buffer.from(await printer(ctx.session).run('warmUp')).toString('base64'),
  ),
});
