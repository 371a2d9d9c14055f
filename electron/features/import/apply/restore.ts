import * as input from '#shared/api/inputs.ts';
import type { Db } from '../../../document/connection.ts';
import { altered, writeWhole } from '../../../document/whole.ts';
import { explain } from '../../../explain.ts';
import type { WholeCovenant } from '../../../formats/whole-shape.ts';
import { readCharacters } from '../../../store/characters.ts';
import { readItems } from '../../../store/items.ts';
import { checkCovenant } from '../../ledger/check.ts';

/** Two histories cannot be merged, so a whole covenant comes only into one where nothing has happened yet. */
export const isBlank = (db: Db): boolean =>
  !db.$client
    .prepare(
      `SELECT 1 FROM events UNION ALL SELECT 1 FROM characters UNION ALL SELECT 1 FROM items WHERE key ISNULL LIMIT 1`,
    )
    .get();

/** SQLite would keep a Strength of "abc", so the rows that people might edit are held to the app's own rules. */
function unreadable(db: Db): string | null {
  try {
    for (const character of readCharacters(db)) input.characterInput.parse(character);
    for (const item of readItems(db).values()) input.itemInput.parse(item);
    return null;
  } catch (error) {
    return explain(error) ?? 'a character or an item cannot be read.';
  }
}

export function restoreWhole(db: Db, whole: WholeCovenant): void {
  writeWhole(db, whole);
  const fault = unreadable(db) ?? checkCovenant(db)[0];
  if (fault) throw altered(fault);
}
