import { expect } from 'vitest';
import { recordsOf } from '../../support/covenant.ts';

/** Replays the ledger here, apart from the product's own check, and fails if anything ever goes below zero. */
export function invariants({ tables }) {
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
