import { expect } from 'vitest';
import { folk } from '#shared/treasury/covenfolk.ts';
import { COVENFOLK_KINDS } from '#shared/treasury/covenfolk-kinds.ts';

export async function commands({ api, upTo, pick, anyone, holdings }) {
  const before = await api.treasury.purse();
  const debt = pick(before.debts);
  const income = pick((await api.treasury.basis()).incomes);
  const pence = 1 + upTo(pick([200, 40_000]));
  /** Silver less debts changes by just so much. */
  const changing = (by, run) => async () => {
    await run();
    const after = await api.treasury.purse();
    expect(after.treasury - after.debt - (before.treasury - before.debt)).toBe(by);
  };
  return {
    receive: changing(pence, () => api.treasury.receive({ pence, what: 'from the abbot' })),
    pay: changing(-pence, () => api.search.run({ text: `pay ${pence}d for candles` })),
    buy: changing(-pence, () => api.armory.acquire({ things: [{ line: 'a shovel' }], paid: pence })),
    sell: changing(pence, () =>
      api.armory.act({
        action: { kind: 'sell', pence },
        stacks: [{ ...pick(holdings.filter(({ item }) => item !== 'Silver penny')), quantity: 1 }],
      }),
    ),
    borrow: changing(0, () => api.treasury.borrow({ pence, from: 'the bishop' })),
    count: changing(pence - before.treasury, () => api.treasury.count({ pence })),
    saveIncome: () => api.treasury.saveIncome({ name: 'A mill', pence }),
    saveLab: () => api.treasury.saveLab({ name: 'A lab', upkeep: upTo(6) - 3, use: 'heavy', spare: false }),
    saveMagic: () =>
      api.treasury.saveMagic({ name: 'A loom', kind: 'device', amount: 2, craft: 'weaver', savesOn: null }),
    saveFolk: () =>
      api.treasury.saveFolk({
        ...folk({ kind: 'craftsman', craft: 'brewer', score: upTo(9) }),
        characterId: pick([null, anyone()]),
      }),
    changeFolk: () => api.treasury.changeFolk({ [pick(COVENFOLK_KINDS)]: upTo(9) - 2 }),
    hireStaff: () => api.treasury.hireStaff(),
    changeTerms: () => api.treasury.changeTerms({ age: upTo(3), tithes: upTo(2000) }),
    ...(income && { remove: () => api.treasury.remove({ list: 'income', id: income.id }) }),
    ...(debt && {
      repay: changing(0, () => api.treasury.repay(debt)),
      forgive: changing(debt.owed, () => api.treasury.forgive(debt)),
    }),
  };
}
