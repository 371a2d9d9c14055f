import { acquire } from '#electron/features/armory/actions.ts';
import { addVolume } from '#electron/features/library/volumes.ts';
import { lend } from '#electron/features/loans/commands.ts';
import { saveFolk } from '#electron/features/treasury/entries.ts';
import { borrowSilver } from '#electron/features/treasury/payments.ts';
import { gainVis } from '#electron/features/vis/commands.ts';
import { addStore } from '#electron/store/holders.ts';
import { addItem } from '#electron/store/items.ts';
import { borrow, usualDue } from '#electron/store/loans.ts';
import { itemFacts } from '#shared/items/item.ts';
import { bookText } from '#shared/items/magic.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { folk } from '#shared/treasury/covenfolk.ts';

/** So many each of what a covenant has few of: stores, outsiders, loans, debts, rows of folk, forms of vis and texts in a volume. */
export function addOddShapes(db, count) {
  const many = (make) => Array.from({ length: count }, (_, index) => make(index));
  const due = usualDue(db);
  many((index) => {
    const { id: itemId } = addItem(db, itemFacts({ name: `Curio ${index}`, weight: 12_000 }));
    const storeId = addStore(db, 'store', `Niche ${index}`);
    acquire(db, { things: [{ itemId, quantity: 3 }], storeId });
    if (index % 2) borrow(db, { itemId, quantity: 1, from: `Lender ${index}`, due, storeId });
    else lend(db, { itemId, quantity: 1, to: `Borrower ${index}`, due });
    borrowSilver(db, { pence: 10 + index, from: `Creditor ${index}` });
    saveFolk(db, { ...folk({ kind: 'craftsman', craft: `Craft ${index}`, score: 4 }), characterId: null });
  });
  const amounts = many((index) => ({ art: ARTS[index % ARTS.length], form: `dew ${index}`, pawns: 2 }));
  gainVis(db, { purse: 'covenant', amounts });
  const texts = many((index) => bookText({ type: 'lab text', subject: `Spell ${index}`, level: 5 }));
  addVolume(db, {
    volume: { name: 'A great book', texts, weight: null, notes: '', secret: false, precious: false },
  });
}
