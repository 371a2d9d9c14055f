import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { DEFAULT_SETTINGS } from '#shared/covenant/settings.ts';
import type { Db } from '../../document/connection.ts';
import { covenant } from '../../document/schema.ts';
import { addStore } from '../../store/holders.ts';
import { addItem } from '../../store/items.ts';
import { restoreKit } from '../armory/kits.ts';

/** A new covenant: the catalogue, the two kits and one empty store. */
export function foundCovenant(db: Db, name: string): void {
  db.insert(covenant)
    .values({ name, ...DEFAULT_SETTINGS })
    .run();
  for (const facts of CATALOGUE) addItem(db, facts);
  restoreKit(db, 'pack');
  restoreKit(db, 'shared');
  addStore(db, 'store', 'Armory');
}
