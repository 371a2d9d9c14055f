import { itemFacts } from '#shared/items/item.ts';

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
    give: act(() => ({ kind: 'give', characterId: chance(0.8) ? anyone() : null })),
    mishap: act(() => ({ kind: pick(['use', 'damage', 'repair', 'write-off']) })),
    restock: () => api.armory.restock({ expeditionId: trip('closed') }),
    stock: () => api.armory.stockForGrogs({ grogs: 1 + upTo(8), magi: upTo(2), days: 5 }),
  };
}
