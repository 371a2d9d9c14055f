import type { CovenantSettings } from '#shared/covenant/settings.ts';
import type { Db } from '../../document/connection.ts';
import { covenant } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readSettings } from '../../store/settings.ts';

export function changeSettings(db: Db, changes: Partial<CovenantSettings>): Done {
  db.update(covenant)
    .set({ ...readSettings(db), ...changes })
    .run();
  return { label: "Change the covenant's settings" };
}
