import { deviceFacts } from '../../../support/devices.ts';

export async function cases({ call, after, stack, spare }) {
  const { id, item, stacks } = (await call('devices.list', {})).find((one) => one.item.name === 'Wand 0');
  const device = deviceFacts('Talisman', item.effects);
  return {
    'devices.list': {},
    'devices.one': { id },
    'devices.add': { device, quantity: 1, ownerId: null },
    'devices.edit': { id, changes: { secret: true } },
    'devices.enchant': { stack, device },
    'devices.place': { stack: stacks[0], keeper: { characterId: spare, inQuarters: true }, ownerId: spare },
    'devices.use': { id, effect: 1 },
    'devices.renew': after(['devices.use', { id }], () => ({ id })),
  };
}
