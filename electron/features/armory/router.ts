import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { payment, silver } from '#shared/api/money-inputs.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { addStore, readStores } from '../../store/holders.ts';
import { readHoldings, readItemRecord } from '../../store/holdings.ts';
import { addItem, requireItem } from '../../store/items.ts';
import { readKits } from '../../store/kits.ts';
import { suggestItems } from '../../store/name-search.ts';
import { thingInput } from '../../store/resolve-thing.ts';
import { acquire, actOnStock } from './actions.ts';
import { readInventory } from './inventory.ts';
import { archiveItem, editItem } from './items.ts';
import { deleteKit, restoreKit, saveKit } from './kits.ts';
import { readRestock, restock } from './restock.ts';
import { closeStore, renameStore } from './stores.ts';
import { stockForGrogs } from './targets.ts';

const { id, name, entryInput } = input;
const one = z.object({ id });
const text = z.object({ text: input.line });
const afterExpedition = z.object({ expeditionId: id.optional() });
const wholeItem = input.itemInput.extend(input.keepingInput.shape);

const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), storeId: id }),
  z.object({ kind: z.literal('issue'), characterId: id, place: input.gearPlace.optional() }),
  z.object({ kind: z.literal('give'), characterId: id.nullable() }),
  z.object({ kind: z.literal('sell'), pence: payment }),
  z.object({ kind: z.enum(['use', 'damage', 'repair', 'write-off']) }),
]);

const kitLine = z.object({
  item: id,
  or: id.nullable(),
  count: input.whole('A count', 1, 1000),
  perMagus: z.boolean(),
  spread: z.boolean(),
});

const kitForm = z.object({ name, lines: z.array(kitLine).max(200, 'A kit may have 200 lines at most.') });

export const armoryRouter = router({
  inventory: query(z.object({ storeId: id.optional() }), readInventory),
  item: query(one, readItemRecord),
  holdings: query(z.object({ itemIds: z.array(id).optional() }), readHoldings),
  named: query(z.object({ name }), requireItem),
  stores: query(nothing, readStores),
  kits: query(nothing, readKits),
  restockList: query(afterExpedition, readRestock),
  suggest: query(text, suggestItems),

  addItem: command(
    z.object({
      item: input.itemInput.extend(input.keepingInput.partial().shape),
      quantity: input.count,
      storeId: id.optional(),
    }),
    (db, { item, quantity, storeId }) => {
      const added = addItem(db, item);
      if (quantity > 0) acquire(db, { things: [{ itemId: added.id, quantity }], storeId });
      return { id: added.id, label: `Add ${added.name}` };
    },
  ),
  editItem: command(one.extend({ changes: wholeItem.partial() }), editItem),
  archiveItem: command(one.extend({ archived: z.boolean() }), archiveItem),
  acquire: command(
    entryInput.extend({
      things: z.array(thingInput).min(1, 'Name something to acquire.'),
      paid: z.union([z.literal('its worth'), silver]).optional(),
      storeId: id.optional(),
    }),
    acquire,
  ),
  act: command(entryInput.extend({ action, stacks: input.stacks }), actOnStock),
  restock: command(afterExpedition.extend({ pay: z.boolean().optional() }), restock),
  stockForGrogs: command(
    z.object({
      grogs: input.whole('The number of grogs', 1, 1000),
      magi: input.whole('The number of magi', 0, 100),
      days: input.days,
    }),
    stockForGrogs,
  ),

  addStore: command(z.object({ name, kind: z.enum(['store', 'cache']) }), (db, { name, kind }) => ({
    id: addStore(db, kind, name),
    label: `Add ${name}`,
  })),
  renameStore: command(one.extend({ name }), renameStore),
  closeStore: command(one, closeStore),

  saveKit: command(kitForm.extend({ id: id.optional(), opened: kitForm.optional() }), saveKit),
  restoreKit: command(z.enum(['pack', 'shared']), restoreKit),
  deleteKit: command(one, deleteKit),
});
