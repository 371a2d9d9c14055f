export async function commands({ api, upTo, chance, pick, some, stores, trip, anyone, loot }) {
  const id = trip('away');
  if (!id) return {};
  const { manifest, groups } = await api.road.view({ id });
  const member = () => pick(manifest.carriers).id;
  const group = pick(groups).group;
  const things = manifest.carriers.flatMap((one) =>
    one.things.map((thing) => ({ ...thing, characterId: one.id })),
  );
  const held = () => {
    const thing = pick(things) ?? {
      characterId: member(),
      place: 'share',
      itemId: 1,
      condition: 'sound',
      ownerId: null,
      quantity: 1,
    };
    return { ...thing, quantity: 1 + upTo(thing.quantity - 1) };
  };
  const event = (made) => () => api.road.record({ id, event: made(), handOvers: chance(0.85) });
  return {
    packs: () =>
      api.road.setPacks({ id, down: chance(0.6), characterIds: chance(0.7) ? [member()] : undefined }),
    abandon: () => api.road.abandonPacks({ id, cache: chance(0.5) }),
    days: () =>
      api.road.passDays({
        id,
        days: 1 + upTo(2),
        rations: pick(['full', 'half', 'none']),
        foraged: { [group]: upTo(9) },
      }),
    longer: () => api.road.setLength({ id, days: 1 + upTo(12) }),
    handOver: () => api.road.handOver({ id, held: held(), toId: member(), worn: chance(0.3) }),
    mishap: () =>
      api.road.recordMishap({ id, held: held(), kind: pick(['use', 'write-off', 'damage', 'repair']) }),
    cache: () => api.road.cache({ id, held: [held()] }),
    split: () => api.road.split({ id, characterIds: [member()] }),
    rejoin: () => api.road.rejoin({ id, group }),
    mount: () =>
      api.expeditions.giveOrders({
        id,
        characterId: member(),
        orders: { mountId: manifest.carriers.find(({ role }) => role === 'beast')?.id ?? member() },
      }),
    fall: event(() => ({
      kind: 'fall',
      characterId: member(),
      dead: chance(0.3),
      bearerIds: some([member(), member()], 0.5),
      gear: pick(['share', 'stay', 'lost']),
    })),
    rise: event(() => ({
      kind: 'rise',
      characterId: (manifest.carriers.find((one) => one.state === 'fallen') ?? manifest.carriers[0]).id,
    })),
    loot: event(() => ({ kind: 'loot', line: loot(), group })),
    fetch: event(() => ({ kind: 'fetch', cacheId: stores.at(-1).id, group })),
    join: event(() => ({ kind: 'join', characterId: anyone(), group })),
    repack: event(() => ({ kind: 'repack', group })),
    async comeHome() {
      const { rows } = await api.expeditions.homecoming({ id });
      return api.expeditions.comeHome({
        id,
        exceptions: some(rows, 0.1).map(({ key, condition }) => ({
          key,
          [pick(['used', 'lost', 'kept', condition === 'sound' ? 'damaged' : 'lost'])]: 1,
          keeperId: manifest.carriers[0].id,
        })),
        found: some([{ line: loot() }], 0.5),
        dead: some(manifest.carriers, 0.05).map((one) => ({
          characterId: one.id,
          gear: pick(['recovered', 'lost']),
        })),
      });
    },
  };
}
