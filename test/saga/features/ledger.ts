import { expect } from 'vitest';
import { recordsOf } from '../../support/covenant.ts';

export const commands = ({ api, pick, stores, loot }) => ({
  reverse: async () => api.ledger.reverse({ eventId: pick((await api.ledger.entries({})).entries).id }),
  async acquireAndReverse() {
    const before = await api.armory.holdings({});
    await api.armory.acquire({ things: [{ line: loot() }], storeId: pick(stores).id });
    await api.ledger.reverse({ eventId: (await api.ledger.entries({})).entries[0].id });
    expect(await api.armory.holdings({}), 'a reversal restores the balances').toEqual(before);
  },
});

/** An entry and its reversal add up to nothing, wherever a closed store's things went. */
function reversalsCancel(tables) {
  const { id, reverses_id: reversed } = recordsOf(tables.events).at(-1);
  const net = new Map();
  for (const move of recordsOf(tables.moves).filter((one) => [id, reversed].includes(one.event_id))) {
    const key = [move.item_id, move.condition, move.owner_id].join();
    net.set(key, (net.get(key) ?? 0) + (move.to_id ? move.quantity : 0) - (move.from_id ? move.quantity : 0));
  }
  expect([...net].filter(([, quantity]) => quantity !== 0)).toEqual([]);
}

/** Replays the ledger here, apart from the product's own check, and fails if anything ever goes below zero. */
export function invariants({ tables, command }) {
  if (command === 'ledger.reverse') reversalsCancel(tables);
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
