import { expect, test } from 'vitest';
import { explain } from '#electron/explain.ts';
import { newCovenant } from '../support/covenant.ts';
import { randomCommands, seeded } from '../support/random-commands.ts';

const recordsOf = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));

/** Replays the ledger here, apart from the product's own check, and fails if anything ever goes below zero. */
function expectBalancesToFollowLedger(tables) {
  const replayed = new Map();
  for (const move of recordsOf(tables.moves)) {
    for (const [holder, change] of [
      [move.from_id, -move.quantity],
      [move.to_id, move.quantity],
    ]) {
      if (holder === null) continue;
      const key = [holder, move.item_id, move.condition, move.owner_id].join();
      replayed.set(key, (replayed.get(key) ?? 0) + change);
      if (replayed.get(key) < 0) throw new Error(`Move ${move.id} takes what is not there`);
      if (replayed.get(key) === 0) replayed.delete(key);
    }
  }
  const kept = recordsOf(tables.balances).map((row) => [
    [row.holder_id, row.item_id, row.condition, row.owner_id].join(),
    row.quantity,
  ]);
  expect(Object.fromEntries(kept)).toEqual(Object.fromEntries(replayed));
  expect(kept).toHaveLength(replayed.size);
}

test.each([1, 2])(
  '500 random commands keep the books, and undo and redo are exact (seed %i)',
  async (seed) => {
    const { api, tables, session } = newCovenant({ sample: true });
    const random = seeded(seed);
    const start = tables();
    const [offered, succeeded] = [new Set(), new Set()];
    for (let turn = 0; turn < 500; turn++) {
      const commands = await randomCommands(api, random);
      const names = Object.keys(commands);
      for (const name of names) offered.add(name);
      // Those that have not yet gone through get more turns, so that every kind is really tried.
      const untried = names.filter((name) => !succeeded.has(name));
      const name = random.pick(untried.length > 0 && random.chance(0.3) ? untried : names);
      const before = JSON.stringify(tables());
      try {
        await commands[name]();
        succeeded.add(name);
      } catch (error) {
        // Anything but a refusal in plain words is a fault.
        if (!explain(error)) throw error;
        expect(JSON.stringify(tables()) === before, `${name} was refused and so changes nothing`).toBe(true);
      }
      if (turn % 20 === 0) expectBalancesToFollowLedger(tables());
    }
    expect(offered.size).toBeGreaterThan(40);
    expect([...offered.difference(succeeded)]).toEqual([]);
    const end = tables();
    expectBalancesToFollowLedger(end);
    expect(await api.ledger.check()).toEqual([]);

    while (session.file.history.next('undo')) await api.covenant.undo();
    expect(tables()).toEqual(start);
    while (session.file.history.next('redo')) await api.covenant.redo();
    expect(tables()).toEqual(end);
  },
  180_000,
);
