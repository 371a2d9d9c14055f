import { folk } from '#shared/treasury/covenfolk.ts';

export async function cases({ call, after, grog }) {
  const { year } = await call('treasury.purse');
  const loan = ['treasury.borrow', { pence: 900, from: 'the bishop' }];
  const debt = after(loan, () => ({ id: 1 }));
  const income = { name: 'A mill', pence: 9600 };
  return {
    ...Object.fromEntries(
      ['kept', 'basis', 'purse', 'closedYears'].map((name) => [`treasury.${name}`, undefined]),
    ),
    'treasury.cashBook': { year },
    'treasury.closedYear': { year: year - 1 },
    'treasury.receive': { pence: 100, what: '' },
    'treasury.pay': { pence: 100, what: '' },
    'treasury.borrow': loan[1],
    'treasury.count': { pence: 5000 },
    'treasury.repay': debt,
    'treasury.forgive': debt,
    'treasury.saveIncome': income,
    'treasury.saveLab': { name: 'A', upkeep: 1, use: 'light', spare: true },
    'treasury.saveMagic': { name: 'A', kind: 'servants', amount: 1, craft: '', savesOn: null },
    'treasury.saveFolk': { ...folk({ kind: 'noble' }), characterId: grog },
    'treasury.remove': after(['treasury.saveIncome', income], () => ({ list: 'income', id: 1 })),
    'treasury.changeFolk': { laborer: 5 },
    'treasury.hireStaff': after(['treasury.changeFolk', { grog: 500 }], () => undefined),
    'treasury.changeTerms': { age: 1 },
  };
}
