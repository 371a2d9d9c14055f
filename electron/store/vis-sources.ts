import { eq } from 'drizzle-orm';
import type { VisSource, VisSourceFacts } from '#shared/vis/sources.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { inserter, requireRow, updater } from '../document/rows.ts';
import { visHarvests, visSources } from '../document/schema.ts';

const [insertRow, updateRow] = [inserter(visSources), updater(visSources)];

export const readVisSources = (db: Db): VisSource[] => db.select().from(visSources).all().sort(byName);

export const readVisSource = (db: Db, id: number): VisSource =>
  requireRow(db.select().from(visSources).where(eq(visSources.id, id)).get(), 'vis source');

export const addVisSource = (db: Db, facts: VisSourceFacts): VisSource =>
  readVisSource(db, insertRow(db, { ...facts, id: undefined }));

export function updateVisSource(db: Db, source: VisSource): void {
  updateRow(db, source);
}

/** What it gave stays in the ledger. */
export function removeVisSource(db: Db, id: number): void {
  db.delete(visHarvests).where(eq(visHarvests.sourceId, id)).run();
  db.delete(visSources).where(eq(visSources.id, id)).run();
}
