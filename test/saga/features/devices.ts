import { deviceEffect } from '#shared/items/magic.ts';
import { deviceFacts } from '../../support/devices.ts';

export async function commands({ api, upTo, pick, chance, anyone, stack, stores }) {
  const some = pick(await api.devices.list({}));
  const id = some?.id;
  function device() {
    const charges = chance(0.5) ? 1 + upTo(3) : null;
    const effect = deviceEffect({ name: 'Glow', level: 5 + upTo(30), usesPerDay: charges ? null : 2 });
    return deviceFacts(`Charm ${upTo(9)}`, [effect], { charges, weight: upTo(120_000), secret: chance(0.2) });
  }
  const keeper = () =>
    chance(0.3) ? { storeId: pick(stores).id } : { characterId: anyone(), inQuarters: chance(0.3) };
  return {
    add: () => api.devices.add({ device: device(), quantity: 1 + upTo(3), keeper: keeper(), ownerId: null }),
    edit: () =>
      api.devices.edit({
        id,
        changes: { effects: device().effects, unidentifiedAs: pick([null, 'A trinket']) },
      }),
    enchant: () => api.devices.enchant({ stack: stack(), device: device() }),
    place: () =>
      api.devices.place({ stack: some?.stacks[0], keeper: keeper(), ownerId: chance(0.7) ? null : anyone() }),
    use: () => (chance(0.85) ? api.devices.use({ id }) : api.devices.renew({ id })),
  };
}
