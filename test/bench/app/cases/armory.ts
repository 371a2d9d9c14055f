import { itemFacts } from '#shared/items/item.ts';

export const cases = ({ food, bow, stack, after, newStore }) => ({
  'armory.inventory': {},
  'armory.item': { id: food },
  'armory.holdings': { itemIds: [food, bow] },
  'armory.named': { name: 'saw' },
  'armory.stores': undefined,
  'armory.kits': undefined,
  'armory.restockList': {},
  'armory.suggest': { text: 'e' },
  'armory.addItem': {
    item: { ...itemFacts({ name: 'Anvil' }), alwaysInStock: false, target: 0, keptTo: null },
    quantity: 1,
  },
  'armory.editItem': { id: food, changes: { target: 999 } },
  'armory.archiveItem': { id: 1, archived: true },
  'armory.acquire': { things: [{ itemId: food }] },
  'armory.act': { action: { kind: 'use' }, stacks: [stack] },
  'armory.restock': {},
  'armory.stockForGrogs': { grogs: 60, magi: 4, days: 7 },
  'armory.addStore': newStore[1],
  'armory.renameStore': { id: 1, name: 'Hall' },
  'armory.closeStore': after(newStore, (made) => made),
  'armory.saveKit': { name: 'Kit', lines: [] },
  'armory.restoreKit': 'pack',
  'armory.deleteKit': { id: 3 },
});
