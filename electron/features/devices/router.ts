import { z } from 'zod';
import { id, itemInput, keepingInput, quantity, stacks, whole } from '#shared/api/inputs.ts';
import { command, query, router } from '../../session/procedures.ts';
import { addDevice, editDevice, enchant, placeDevice } from './commands.ts';
import { readDevice, readDevices } from './list.ts';
import { renewUses, useDevice } from './uses.ts';

const device = itemInput
  .pick({ name: true, charges: true, weight: true, notes: true })
  .extend(keepingInput.pick({ secret: true, precious: true, unidentifiedAs: true, keptTo: true }).shape)
  .extend({ effects: itemInput.shape.effects.unwrap() });
const keeper = z.union([z.object({ storeId: id }), z.object({ characterId: id, inQuarters: z.boolean() })]);
const one = z.object({ id });
const stack = stacks.element;

export const devicesRouter = router({
  list: query(z.object({ expeditionId: id.optional() }), readDevices),
  one: query(one, readDevice),
  add: command(z.object({ device, quantity, keeper: keeper.optional(), ownerId: id.nullable() }), addDevice),
  edit: command(one.extend({ changes: device.partial() }), editDevice),
  enchant: command(z.object({ stack, device }), enchant),
  place: command(z.object({ stack, keeper, ownerId: id.nullable() }), placeDevice),
  use: command(
    one.extend({ effect: whole('An effect', 0, 99).optional(), holderId: id.optional() }),
    useDevice,
  ),
  renew: command(one, renewUses),
});
