import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { itemFacts } from '#shared/item.ts';

/** Mulberry32: the same seed gives the same saga. */
export function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const upTo = (most) => Math.floor(next() * (most + 1));
  return {
    upTo,
    chance: (odds) => next() < odds,
    pick: (things) => things[upTo(things.length - 1)],
    some: (things, odds) => things.filter(() => next() < odds),
  };
}

/** Commands as a careless storyguide might give them, by name. Many are refused, and some have nothing to act on. */
export async function randomCommands(api, { upTo, chance, pick, some }) {
  const everyone = await api.roster.names();
  const home = everyone.filter((one) => one.status === 'active' && !one.awayOn);
  const holdings = await api.armory.holdings({});
  const stores = await api.armory.stores();
  const trips = await api.expeditions.list();
  const trip = (status) => pick(trips.filter((one) => one.status === status))?.id;
  const [draft, id] = [trip('draft'), trip('away')];
  const anyone = () => pick(everyone).id;
  const stack = () => {
    const holding = pick(holdings);
    return { ...holding, quantity: 1 + upTo(holding.quantity) };
  };
  const act = (action) => () =>
    api.armory.act({ action: action(), stacks: chance(0.8) ? [stack()] : [stack(), stack()] });
  const loot = () =>
    pick(['300 lb silver', '3 chests 40 lb each', 'an idol, 900 lb', '2 rope', '12 lb amber']);

  const atHome = {
    add: () => {
      const { character, gear } = pick(TEMPLATES.filter((_, index) => index < 6 || chance(0.1)));
      return api.roster.add({ character: { ...character, name: `Newcomer ${upTo(500)}` }, gear });
    },
    edit: () =>
      api.roster.edit({
        id: anyone(),
        changes: chance(0.2) ? { role: pick(['grog', 'beast', 'magus']) } : { strength: upTo(6) - 2 },
      }),
    clone: () => api.roster.clone({ id: anyone(), count: 1 }),
    retire: () =>
      api.roster.retire({
        id: anyone(),
        status: pick(['retired', 'dead']),
        storeId: pick([null, stores[0].id]),
      }),
    recall: () =>
      api.roster.recall({ id: (everyone.find((one) => one.status === 'retired') ?? everyone[0]).id }),
    equip: () =>
      api.roster.equip({
        id: anyone(),
        thing: { itemId: stack().itemId },
        place: pick(['worn', 'tools', 'pouch']),
      }),
    matchBows: () => api.roster.issueBows(),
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
    befall: act(() => ({ kind: pick(['use', 'damage', 'repair', 'write-off']) })),
    restock: () => api.armory.restock({ expeditionId: trip('closed') }),
    stock: () => api.armory.stockForGrogs({ grogs: 1 + upTo(8), magi: upTo(2), days: 5 }),
    settings: () =>
      api.covenant.changeSettings({ weighPacks: chance(0.3), packFoodDays: pick([3, null, 0]) }),
    plan: () =>
      api.expeditions.create({
        name: `Errand ${upTo(99)}`,
        days: 1 + upTo(6),
        party: some(home, 0.25).map((one) => one.id),
      }),
    repeat: () => api.expeditions.repeat({ id: pick(trips)?.id ?? 1 }),
  };
  if (draft) {
    const { manifest } = await api.expeditions.board({ id: draft });
    const member = () => (pick(manifest.carriers) ?? everyone[0]).id;
    const shared = pick(manifest.shared);
    Object.assign(atHome, {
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
    });
  }
  if (!id || chance(0.45)) return atHome;

  const { manifest, groups } = await api.road.table({ id });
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
  const turn = (made) => () => api.road.takeTurn({ id, turn: made(), handOvers: chance(0.85) });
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
    mishap: () => api.road.befall({ id, held: held(), kind: pick(['use', 'write-off', 'damage', 'repair']) }),
    cache: () => api.road.cache({ id, held: [held()] }),
    split: () => api.road.split({ id, characterIds: [member()] }),
    rejoin: () => api.road.rejoin({ id, group }),
    mount: () =>
      api.expeditions.giveOrders({
        id,
        characterId: member(),
        orders: { mountId: manifest.carriers.find(({ role }) => role === 'beast')?.id ?? member() },
      }),
    fall: turn(() => ({
      kind: 'fall',
      characterId: member(),
      dead: chance(0.3),
      bearerIds: some([member(), member()], 0.5),
      gear: pick(['share', 'stay', 'lost']),
    })),
    rise: turn(() => ({
      kind: 'rise',
      characterId: (manifest.carriers.find((one) => one.state === 'fallen') ?? manifest.carriers[0]).id,
    })),
    loot: turn(() => ({ kind: 'loot', line: loot(), group })),
    fetch: turn(() => ({ kind: 'fetch', cacheId: stores.at(-1).id, group })),
    join: turn(() => ({ kind: 'join', characterId: anyone(), group })),
    repack: turn(() => ({ kind: 'repack', group })),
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
