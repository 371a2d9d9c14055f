import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { HEAD_BYTES, requireImportSize } from '#shared/bounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/words.ts';
import type { Caller } from '../../app/router.ts';
import { writeSafely } from '../../document/write-safely.ts';
import { exportFile } from '../../features/export/export.ts';
import type { ImportChoices } from '../../features/import/read/choices.ts';
import { unreadStretches } from '../../features/import/read/markup/marks.ts';
import type { Session } from '../../session/session.ts';
import { say } from './printable.ts';

export async function importFrom(
  api: Caller,
  session: Session,
  paths: string[],
  { dryRun, ...choices }: ImportChoices & { dryRun?: boolean },
): Promise<void> {
  const sized = paths.map(async (path) => {
    const { size } = statSync(path);
    // A pipe has no size, and can be read only once.
    return { size, head: size > 0 ? await buffer(createReadStream(path, { end: HEAD_BYTES })) : Buffer.of() };
  });
  requireImportSize(await Promise.all(sized));
  const request = {
    choices,
    sources: paths.map((path) => ({ name: basename(path), base64: readFileSync(path, 'base64') })),
  };
  // The command line has no undo, so there is always a backup from just before.
  if (!dryRun && !session.keeping.opened())
    throw new Refusal(`${session.keeping.caution} Nothing was imported.`);
  const { results, doubts, texts, questions, absent, summary, contents, obstacle } = await (dryRun
    ? api.import.review(request)
    : api.import.accept(request));
  if (obstacle) throw new Refusal(obstacle);
  const lines = results.flatMap(({ name, action, details, doubts: own }) => [
    `${name}: ${[action, ...details].join('; ')}`,
    ...own.map((doubt) => `  ? ${doubt}`),
  ]);
  say(
    [
      ...lines,
      ...doubts.map((doubt) => `? ${doubt}`),
      ...texts.flatMap(unreadStretches).map((stretch) => `? ${stretch}`),
      ...questions.map(({ text, options }) => `? ${text} Taken as: ${options[0]?.[1]}.`),
      ...absent.map(({ name }) => `? ${name} is no longer in the file, and stays.`),
      ...(contents.length > 0 ? [`Read: ${listed(contents)}.`] : []),
      `${summary}.${dryRun ? ' This was a dry run, so nothing was saved.' : ''}`,
    ].join('\n'),
  );
}

export async function exportTo(session: Session, out: string, table = 'stock'): Promise<void> {
  if (table !== 'stock' && table !== 'roster')
    throw new Refusal(`For the ${table}, ${out} must end in .html, .md or .pdf.`);
  const what = ({ '.csv': table, '.xlsx': 'xlsx', '.json': 'json' } as const)[extname(out).toLowerCase()];
  if (!what)
    throw new Refusal(`${out} must end in .csv, .xlsx or .json, or for the players in .html, .md or .pdf.`);
  writeSafely(out, (await exportFile(session.file.db, what)).bytes);
  say(`Wrote ${out}`);
}
