import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { APPLICATION_ID, readPragma, type Sqlite } from './connection.ts';

const DAMAGED = 'is damaged or cut short';

function faultOf(sqlite: Sqlite, newestFormat: number): string | null {
  if (readPragma(sqlite, 'application_id') !== APPLICATION_ID)
    return statSync(sqlite.name).size === 0 ? 'is empty' : 'is not a covenant file';
  if (readPragma(sqlite, 'user_version') > newestFormat)
    return 'was saved by a newer Liber Gregis, and needs that to open it';
  if (readPragma(sqlite, 'user_version') < 1) return DAMAGED;
  // A stored trigger would fire in spite of trusted_schema.
  if (sqlite.prepare(`SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')`).get()) {
    return 'holds triggers or views that Liber Gregis did not write';
  }
  const whole =
    statSync(sqlite.name).size >= readPragma(sqlite, 'page_count') * readPragma(sqlite, 'page_size');
  return whole && sqlite.pragma('quick_check(1)', { simple: true }) === 'ok' ? null : DAMAGED;
}

const refusal = (sqlite: Sqlite, fault: string): Refusal =>
  new Refusal(`${basename(sqlite.name)} ${fault}. It has been left untouched.`);

/** Refuses, before anything is written, a file that is not a sound covenant of a format we know. */
export function inspect(sqlite: Sqlite, newestFormat: number): void {
  let fault: string | null;
  try {
    fault = faultOf(sqlite, newestFormat);
  } catch (error) {
    const code = String((error as NodeJS.ErrnoException).code);
    if (!/CORRUPT|NOTADB/.test(code)) throw error;
    fault = code.includes('CORRUPT') ? DAMAGED : 'is not a covenant file';
  }
  if (fault) throw refusal(sqlite, fault);
}

/** To SQLite a file is sound even if another program has dropped one of its tables. */
export function requireTables(sqlite: Sqlite, tables: string[]): void {
  const present = sqlite.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  const missing = tables.find((table) => !present.includes(table));
  if (missing) throw refusal(sqlite, `is damaged: it has no table of ${missing}`);
}
