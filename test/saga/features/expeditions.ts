export async function commands({ api, upTo, chance, pick, some, everyone, home, trips, trip, anyone, loot }) {
  const draft = trip('draft');
  const always = {
    plan: () =>
      api.expeditions.create({
        name: `Errand ${upTo(99)}`,
        days: 1 + upTo(6),
        party: some(home, 0.25).map((one) => one.id),
      }),
    repeat: () => api.expeditions.repeat({ id: pick(trips)?.id ?? 1 }),
  };
  if (!draft) return always;
  const { manifest } = await api.expeditions.board({ id: draft });
  const member = () => (pick(manifest.carriers) ?? everyone[0]).id;
  const shared = pick(manifest.shared);
  return {
    ...always,
    party: () =>
      api.expeditions.changeParty(
        chance(0.5) ? { id: draft, join: [anyone()] } : { id: draft, leave: [member()] },
      ),
    orders: () =>
      api.expeditions.giveOrders({
        id: draft,
        characterId: member(),
        orders: pick([
          { leavesArms: true },
          { mountId: member() },
          { cartId: member() },
          { ceiling: 2 },
          { loadFirst: true },
        ]),
      }),
    terms: () =>
      api.expeditions.edit({
        id: draft,
        changes: { wine: chance(0.5), water: chance(0.2), fodder: chance(0.2) },
      }),
    cargo: () => api.expeditions.addCargo({ id: draft, thing: { line: loot() } }),
    discard: () => api.expeditions.discard({ id: draft }),
    depart: () => api.expeditions.depart({ id: draft, whenShort: pick(['acquire', 'leave']) }),
    departAsItIs: () => api.expeditions.depart({ id: draft }),
    ...(shared && {
      pin: () =>
        api.expeditions.pin({
          id: draft,
          itemId: shared.itemId,
          fromId: shared.carriers[0].id,
          toId: member(),
          quantity: 1,
          worn: chance(0.3),
        }),
    }),
  };
}
