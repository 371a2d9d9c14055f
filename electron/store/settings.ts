import type { CovenantSettings } from '#shared/covenant/settings.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Db, perFile } from '../document/connection.ts';
import { covenant } from '../document/schema.ts';

const selectSettings = perFile((db) => db.select().from(covenant).prepare());

export function readSettings(db: Db): CovenantSettings {
  const row = selectSettings(db).get();
  if (!row) throw new Refusal('The covenant file is damaged: it has no settings.');
  const { id: _id, ...settings } = row;
  return settings;
}
