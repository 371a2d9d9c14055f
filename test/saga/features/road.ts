import { expect } from 'vitest';
import { bodyLoad } from '#shared/load/bodies.ts';
import { recordsOf } from '../../support/covenant.ts';

const LOAD = 84_000;
const TEAMS = { cart: 2, wagon: 6 };

// The rules are written out again here, apart from the product's own.
function canRoll({ id, vehicle }, party) {
  if (vehicle === 'barge')
    return party.filter(({ mountId, role }) => mountId === id && role !== 'beast').length >= 3;
  const crew = party.filter(({ cartId, state }) => cartId === id && state === 'well');
  const beasts = crew.filter(({ role }) => role === 'beast').length;
  return !vehicle || (beasts >= TEAMS[vehicle] && crew.length > beasts);
}
const canTake = (one, group, party) => one.state === 'well' && one.group === group && canRoll(one, party);
const countOf = ({ things }) => things.reduce((total, { quantity }) => total + quantity, 0);

/** Every Load in the party is on exactly one back or cart, or is dragged, or lies with someone whom nobody carries. */
function expectEveryPoundBorne({ carriers, covenant }) {
  let [borne, had] = [0, 0];
  for (const one of carriers) {
    const { things, haul, state, mountId, bearerIds, leftOutOfPack, marching, size } = one;
    const hauled = { ...haul?.things };
    let [own, worn] = [0, 0];
    for (const { itemId, place, quantity, load, weight } of things) {
      const shifted = place === 'share' ? Math.min(quantity, hauled[itemId] ?? 0) : 0;
      if (shifted > 0) hauled[itemId] -= shifted;
      if (haul?.effort === 'carry') had += shifted * weight;
      if (place !== 'pack' || covenant.weighPacks) own += (quantity - shifted) * load;
      if (place === 'worn') worn += quantity * load;
    }
    if (!covenant.weighPacks && things.some(({ place }) => place === 'pack'))
      own += Math.max(0, 4 * LOAD - leftOutOfPack);
    const carried = state === 'well' ? mountId !== null : bearerIds.length > 0;
    had += own + (carried ? bodyLoad(size) : 0);
    borne += marching.load - (carried ? worn : 0);
  }
  // Halves of a body are rounded up.
  expect(Math.abs(borne - had)).toBeLessThanOrEqual(carriers.length);
}

export async function invariants({ api, tables, command }) {
  if (!/^(road|expeditions)\./.test(command)) return;
  for (const { id } of recordsOf(tables.expeditions).filter(({ status }) => status === 'away')) {
    const { manifest } = await api.road.view({ id });
    const party = manifest.carriers;
    const byId = new Map(party.map((one) => [one.id, one]));
    for (const { name, group, bearerIds, mountId, haul } of party) {
      for (const otherId of [
        ...bearerIds,
        ...(mountId ? [mountId] : []),
        ...(haul?.hands ?? []).map((hand) => hand.id),
      ]) {
        const other = byId.get(otherId);
        // A boat that is short of crew holds its passengers, though it goes nowhere.
        if (
          otherId === mountId &&
          other.vehicle === 'barge' &&
          other.group === group &&
          other.state === 'well'
        )
          continue;
        expect(
          canTake(other, group, party) && other.mountId === null,
          `${other.name} may bear for ${name}`,
        ).toBe(true);
      }
    }
    expectEveryPoundBorne(manifest);
  }
}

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
  const fallen = manifest.carriers.find(({ state }) => state === 'fallen');
  const before = new Map(manifest.carriers.map((one) => [one.id, one]));
  const event = (made) => async () => {
    const asked = {
      id,
      event: made(),
      handOvers: chance(0.85),
      heavy: pick([undefined, undefined, 'carry', 'drag', 'leave']),
      measures: some(['magi', 'packs'], 0.3),
    };
    const { changes, pace } = await api.road.propose(asked);
    await api.road.record(asked);
    const after = (await api.road.view({ id })).manifest;
    const changed = after.carriers
      .filter((one) => one.state === 'well' && before.has(one.id))
      .map((one) => ({
        name: one.name,
        from: before.get(one.id).marching.encumbrance,
        to: one.marching.encumbrance,
      }));
    expect(changes).toEqual(changed.filter(({ from, to }) => from !== to));
    expect(pace ? pace.to : manifest.pace.value).toBe(after.pace.value);
    // Packing gives nothing to the dead, an undrawn cart or another group.
    const where = asked.event.group ?? before.get(asked.event.characterId).group;
    for (const one of after.carriers.filter(
      (other) => before.has(other.id) && !canTake(other, where, after.carriers),
    ))
      expect(countOf(one), one.name).toBeLessThanOrEqual(countOf(before.get(one.id)));
  };
  return {
    packs: () =>
      api.road.setPacks({ id, down: chance(0.6), characterIds: chance(0.7) ? [member()] : undefined }),
    ...(manifest.carriers.some(({ packsDown }) => packsDown) && {
      abandon: () => api.road.abandonPacks({ id, cache: chance(0.5) }),
    }),
    days: () =>
      api.road.passDays({
        id,
        days: 1 + upTo(2),
        seed: upTo(999),
        rations: pick(['full', 'half', 'none', undefined]),
        foraged: { [group]: upTo(9) },
      }),
    longer: () => api.road.setLength({ id, days: 1 + upTo(12) }),
    rations: () => api.road.setRations({ id, group, rations: pick(['full', 'half', 'none']) }),
    async handOver() {
      const [thing, toId] = [held(), member()];
      await api.road.handOver({ id, held: thing, toId, worn: chance(0.3) });
      expect(canTake(before.get(toId), before.get(thing.characterId).group, manifest.carriers)).toBe(true);
    },
    mishap: () =>
      api.road.recordMishap({ id, held: held(), kind: pick(['use', 'write-off', 'damage', 'repair']) }),
    cache: () => api.road.cache({ id, held: [held()] }),
    split: () => api.road.split({ id, characterIds: [member()] }),
    rejoin: () => api.road.rejoin({ id, group }),
    mount: () =>
      api.expeditions.giveOrders({
        id,
        characterId: pick(manifest.carriers.filter(({ role }) => role !== 'beast'))?.id ?? member(),
        orders: { mountId: manifest.carriers.find(({ role }) => role === 'beast')?.id ?? member() },
      }),
    fall: event(() => ({
      kind: 'fall',
      characterId: member(),
      dead: chance(0.3),
      bearerIds: some([member(), member()], 0.5),
      gear: pick(['share', 'stay', 'lost']),
    })),
    ...(fallen && { rise: event(() => ({ kind: 'rise', characterId: fallen.id })) }),
    loot: event(() => ({
      kind: 'loot',
      line: chance(0.7) ? loot() : pick(['a bell, 260 lb', 'a diadem, 1 lb, £12']),
      group,
    })),
    fetch: event(() => ({ kind: 'fetch', cacheId: stores.at(-1).id, group })),
    join: event(() => ({ kind: 'join', characterId: anyone(), group })),
    repack: event(() => ({ kind: 'repack', group, afresh: chance(0.3) })),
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
