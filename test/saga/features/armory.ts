import { expect } from 'vitest';
import { itemFacts } from '#shared/items/item.ts';
import { recordsOf } from '../../support/covenant.ts';

export function commands({ api, upTo, chance, pick, stores, trip, anyone, stack, loot }) {
  const act = (action) => () =>
    api.armory.act({ action: action(), stacks: chance(0.8) ? [stack()] : [stack(), stack()] });
  return {
    addItem: () =>
      api.armory.addItem({
        item: {
          ...itemFacts({ name: `Oddment ${upTo(50)}`, weight: upTo(90_000) }),
          alwaysInStock: false,
          target: upTo(3),
          keptTo: null,
        },
        quantity: upTo(5),
      }),
    reweigh: () => api.armory.editItem({ id: stack().itemId, changes: { weight: upTo(60_000) } }),
    acquire: () => api.armory.acquire({ things: [{ line: loot() }], storeId: pick(stores).id }),
    move: act(() => ({ kind: 'move', storeId: pick(stores).id })),
    issue: act(() => ({ kind: 'issue', characterId: anyone() })),
    quarter: act(() => ({ kind: 'issue', characterId: anyone(), place: 'quarters' })),
    archive: async () =>
      api.armory.archiveItem({
        id: (await api.armory.named({ name: pick(['Mace', 'Flail', 'Halberd', 'Sling']) })).id,
        archived: true,
      }),
    rearm: () => api.armory.acquire({ things: [{ line: pick(['Mace', 'Flail', 'Halberd', 'Sling']) }] }),
    give: act(() => ({ kind: 'give', characterId: chance(0.8) ? anyone() : null })),
    mishap: act(() => ({ kind: pick(['use', 'damage', 'repair', 'write-off']) })),
    restock: () => api.armory.restock({ expeditionId: trip('closed') }),
    stock: () => api.armory.stockForGrogs({ grogs: 1 + upTo(8), magi: upTo(2), days: 5 }),
  };
}

export async function invariants({ api, tables, command }) {
  const archived = new Set(recordsOf(tables.items).flatMap((item) => (item.archived ? [item.id] : [])));
  expect(
    recordsOf(tables.balances).filter((row) => archived.has(row.item_id)),
    'archived in stock',
  ).toEqual([]);
  if (command === 'armory.restock')
    expect(await api.armory.restockList({}), 'restocking twice').toMatchObject({
      buy: [],
      repair: [],
      issue: [],
    });
}
