import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { APPLICATION_ID, readPragma, type Sqlite } from './connection.ts';

/** Refuses, before anything is written, a file that is not a sound covenant of a format we know. */
export function inspect(sqlite: Sqlite, newestFormat: number): void {
  const file = basename(sqlite.name);
  if (readPragma(sqlite, 'application_id') !== APPLICATION_ID)
    throw new Refusal(`${file} is not a covenant file.`);
  if (readPragma(sqlite, 'user_version') > newestFormat) {
    throw new Refusal(`${file} was saved by a newer Liber Gregis. Upgrade to open it.`);
  }
  // A stored trigger would fire in spite of trusted_schema.
  if (sqlite.prepare(`SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')`).get()) {
    throw new Refusal(
      `${file} holds triggers or views that Liber Gregis did not write, so it was not opened.`,
    );
  }
  if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new Refusal(`${file} is damaged.`);
}
