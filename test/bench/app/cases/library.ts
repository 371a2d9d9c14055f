import { bookText } from '#shared/items/magic.ts';

export async function cases({ call, after, food, grog }) {
  const [book] = (await call('library.list')).volumes;
  const due = (await call('covenant.status')).open.settings.date + 4;
  const lend = { itemId: book.id, quantity: 1, to: 'Durenmar', due };
  const texts = [bookText({ type: 'summa', subject: 'Creo', level: 9, quality: 12 })];
  const ofLoan = (more) => after(['loans.lend', lend], () => ({ id: 1, ...more }));
  return {
    'library.list': undefined,
    'library.volume': { id: book.id },
    'library.learnable': { characterId: grog },
    'library.add': { volume: { name: '', texts, weight: null, notes: '', secret: false, precious: false } },
    'library.edit': { id: book.id, changes: { texts } },
    'library.markRead': { id: book.id, work: book.texts[0].work, characterId: grog, read: true },
    'loans.list': undefined,
    'loans.outsiders': undefined,
    'loans.lend': lend,
    'loans.borrow': { itemId: food, quantity: 5, from: 'Durenmar', due },
    'loans.return': ofLoan({}),
    'loans.extend': ofLoan({ due: due + 1 }),
    'loans.writeOff': ofLoan({}),
    'covenant.buildPoints': undefined,
  };
}
