import { expect } from 'vitest';
import { bookText } from '#shared/items/magic.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { recordsOf } from '../../support/covenant.ts';

export async function commands({ api, upTo, chance, pick, stack, anyone, everyone }) {
  const { volumes } = await api.library.list();
  const loan = pick(await api.loans.list());
  const due = (await api.covenant.status()).open.settings.date + upTo(4);
  const text = () =>
    bookText({
      type: pick(['summa', 'tractatus', 'lab text']),
      subject: pick(ARTS),
      level: 1 + upTo(20),
      quality: 5 + upTo(9),
    });
  const book = pick(volumes.filter(({ texts }) => texts.length > 0));
  const borrower = () => pick(['Durenmar', 'the abbot', pick(everyone).name]);
  return {
    add: () =>
      api.library.add({
        volume: { name: '', texts: [text()], weight: null, notes: '', secret: chance(0.2), precious: false },
        ...pick([{}, { ownerId: anyone() }, { loan: { from: 'Fengheld', due } }]),
      }),
    lend: () =>
      api.loans.lend({
        itemId: book && chance(0.7) ? book.id : stack().itemId,
        quantity: 1,
        to: borrower(),
        due,
      }),
    borrow: () => api.loans.borrow({ itemId: stack().itemId, quantity: 1 + upTo(2), from: 'Fengheld', due }),
    ...(book && {
      edit: () =>
        api.library.edit({ id: book.id, changes: { texts: [text(), ...book.texts.slice(upTo(1))] } }),
      markRead: () =>
        api.library.markRead({
          id: book.id,
          work: book.texts[0].work,
          characterId: anyone(),
          read: chance(0.8),
        }),
      async typedLine() {
        const line = { text: `lend ${book.name} to ${borrower()}` };
        const { labels } = await api.search.preview(line);
        expect((await api.search.run(line)).labels).toEqual(labels);
      },
    }),
    ...(loan && {
      return: () => api.loans.return(loan),
      extend: () => api.loans.extend({ id: loan.id, due }),
      writeOff: () => api.loans.writeOff(loan),
    }),
  };
}

/** Lending changes where a thing is, and never how many there are or whose. */
export function invariants({ tables, before, command }) {
  if (!/^library\.(lend|typedLine|extend)$/.test(command)) return;
  const owned = ({ balances }) => {
    const counts = {};
    for (const { item_id, owner_id, quantity } of recordsOf(balances))
      counts[`${item_id} ${owner_id}`] = (counts[`${item_id} ${owner_id}`] ?? 0) + quantity;
    return counts;
  };
  expect(owned(tables)).toEqual(owned(before));
}
