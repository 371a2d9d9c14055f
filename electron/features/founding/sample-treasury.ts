import { pounds } from '#shared/money/money.ts';
import { folk } from '#shared/treasury/covenfolk.ts';
import type { Db } from '../../document/connection.ts';
import { hireStaff, saveRow } from '../treasury/entries.ts';
import { countSilver, pay, receive } from '../treasury/payments.ts';

export function addSampleTreasury(db: Db): void {
  saveRow(db, 'income', { name: 'The eel fishery', pence: pounds(60) });
  saveRow(db, 'income', { name: 'Tolls on the causeway', pence: pounds(15) });
  for (const row of [
    folk({ kind: 'laborer', count: 24 }),
    folk({ kind: 'dependent', count: 6 }),
    folk({ kind: 'servant' }),
    ...['blacksmith', 'brewer', 'thatcher'].map((craft) => folk({ kind: 'craftsman', craft, score: 5 })),
  ])
    saveRow(db, 'folk', row);
  saveRow(db, 'lab', { name: 'Ignatius', upkeep: 2, use: 'typical', spare: false });
  saveRow(db, 'magic', {
    name: 'The tireless loom',
    kind: 'device',
    amount: 3,
    craft: 'weaver',
    savesOn: null,
  });
  hireStaff(db);
  countSilver(db, { pence: pounds(85) });
  receive(db, { pence: pounds(5), what: 'from the abbot of Thorney' });
  pay(db, { pence: 144, what: 'for a mule' });
}
