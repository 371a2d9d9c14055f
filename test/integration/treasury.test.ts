import { expect, test } from 'vitest';
import { closeYear, proposeYearEnd } from '#electron/features/treasury/year-end.ts';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { gameDate } from '#shared/covenant/calendar.ts';
import { newCovenant } from '../support/covenant.ts';
import { gregis } from '../support/gregis.ts';

const L = 240;

/** Vernus in its first year. A long sword is 16 arms points. */
async function vernus(income = 100) {
  const covenant = newCovenant();
  const { api, session } = covenant;
  await api.treasury.saveIncome({ name: 'Farms', pence: income * L });
  await api.treasury.changeFolk({ magus: 6, companion: 4, specialist: 3, grog: 10 });
  await api.treasury.hireStaff();
  await api.armory.acquire({ things: [{ line: '20 long swords' }] });
  const close = () => session.dispatch((db) => ({ label: 'Close', ...closeYear(db, proposeYearEnd(db)) }));
  return { ...covenant, close };
}

test('nobody is asked about money until there is an income or some covenfolk', async () => {
  const { api, session } = newCovenant();
  await api.roster.add(TEMPLATES[0]);
  expect([await api.treasury.kept(), proposeYearEnd(session.file.db)]).toEqual([false, null]);
  await api.treasury.changeFolk({ laborer: 1 });
  expect(await api.treasury.kept()).toBe(true);
});

test('the command line gives the accounts of Vernus in pounds, with arms from the real stock', async () => {
  const { home, path } = await vernus();
  expect(gregis(home, 'show', path, 'accounts', '--json').json()).toMatchObject({
    treasury: 0,
    income: 100,
    points: 77,
    expenditure: 90,
    lines: expect.arrayContaining([{ category: 'Weapons and Armor', cost: 1, saving: 0 }]),
  });
});

test('typed lines move silver, and what cannot be paid is owed', async () => {
  const { api } = newCovenant();
  const { labels } = await api.search.run({
    text: '£5 from the abbot\npay 12s for a mule\npay 10 pounds to the bishop',
  });
  expect(labels).toEqual([
    'Receive £5 from the abbot',
    'Pay 12s for a mule',
    'Pay £10 to the bishop, owing £5 12s',
  ]);
  expect(await api.treasury.purse()).toMatchObject({
    treasury: 0,
    debts: [{ name: 'the bishop', owed: 5 * L + 144 }],
    sundries: 10 * L + 144,
    windfalls: 5 * L,
  });
  expect(await api.search.preview({ text: '£5' })).toBeNull();
});

test('a lean year leaves a debt, which the next income pays first, and a closed year stays as it was', async () => {
  const { api, close } = await vernus(60);
  expect(close()).toMatchObject({
    year: 1220,
    income: 60 * L,
    expenditure: 90 * L,
    treasury: 0,
    debt: 30 * L,
  });
  const frozen = await api.treasury.closedYear({ year: 1220 });

  await api.covenant.changeSettings({ date: gameDate(1221, 3) });
  await api.treasury.saveIncome({ name: 'A mine', pence: 100 * L });
  // £160 comes in, £30 repays the debt, and inflation makes the costs £91.
  expect(close()).toMatchObject({ expenditure: 91 * L, treasury: 39 * L, debt: 0 });
  expect(await api.treasury.closedYear({ year: 1220 })).toEqual(frozen);
  expect((await api.treasury.cashBook({ year: 1221 })).map(({ pence }) => pence / L)).toEqual([
    -91, -30, 160,
  ]);
});

test('the purse holds a million pounds and no more', async () => {
  const { api } = newCovenant();
  await api.treasury.count({ pence: 1_000_000 * L });
  await expect(api.treasury.receive({ pence: 1, what: '' })).rejects.toThrow('£1,000,000 at most');
  await api.treasury.pay({ pence: 1, what: '' });
  expect((await api.treasury.purse()).treasury).toBe(1_000_000 * L - 1);
});

test('someone on the roster is counted once, as the storyguide says, and no longer when retired', async () => {
  const { api } = newCovenant();
  const { id } = await api.roster.add(TEMPLATES[0]);
  const [row] = (await api.treasury.basis()).folk;
  expect(row).toMatchObject({ kind: 'grog', characterId: id });
  for (const score of [5, 6])
    await api.treasury.saveFolk({ ...row, id: undefined, kind: 'craftsman', craft: 'brewer', score });
  expect((await api.treasury.basis()).folk).toMatchObject([{ kind: 'craftsman', score: 6 }]);
  await api.roster.retire({ id, status: 'retired', storeId: 1 });
  expect((await api.treasury.basis()).folk).toEqual([]);
});

test('a purchase and a sale move their silver in the same event, and reversing one gives it back', async () => {
  const { api, itemId } = newCovenant();
  await api.treasury.count({ pence: L });
  // A shovel is 4d.
  expect((await api.armory.acquire({ things: [{ line: '3 shovels' }], paid: 'its worth' })).label).toBe(
    'Buy Shovel × 3 for 1s',
  );
  const [stack] = (await api.armory.item({ id: await itemId('Shovel') })).holdings;
  await api.armory.act({ action: { kind: 'sell', pence: 5 }, stacks: [{ ...stack, quantity: 1 }] });
  expect(await api.treasury.purse()).toMatchObject({ treasury: L - 12 + 5, sundries: 12, windfalls: 5 });
  const [sale] = (await api.ledger.entries({})).entries;
  await api.ledger.reverse({ eventId: sale.id });
  expect(await api.treasury.purse()).toMatchObject({ treasury: L - 12, sundries: 12, windfalls: 0 });
});

test('restocking charges nothing unless asked', async () => {
  const { api, itemId } = newCovenant();
  await api.treasury.count({ pence: L });
  for (const [target, pay] of [
    [3, false],
    [5, true],
  ]) {
    await api.armory.editItem({ id: await itemId('Shovel'), changes: { target } });
    await api.armory.restock({ pay });
  }
  expect((await api.treasury.purse()).treasury).toBe(L - 2 * 4);
});

test('a hoard of more than a million pennies can be found', async () => {
  const { api } = newCovenant();
  await api.armory.acquire({ things: [{ line: '£5000 in silver' }], paid: 'its worth' });
  expect((await api.treasury.purse()).treasury).toBe(5000 * L);
});
