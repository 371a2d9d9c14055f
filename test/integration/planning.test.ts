import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { whyHere } from '#shared/expedition/why.ts';
import { expectKept } from '../support/advice.ts';
import { barrow, GROGS, LB, LOAD, tally } from '../support/barrow.ts';
import { newCovenant } from '../support/covenant.ts';
import { seeded } from '../support/seeded.ts';

const enrol = async (api, key, name) => {
  const { character, gear } = TEMPLATES.find((one) => one.key === key);
  return (await api.roster.add({ character: { ...character, name }, gear })).id;
};

describe('what a party needs', () => {
  test('six grogs, two magi and a pony share 167.75 lb for seven days', async () => {
    const manifest = await (await barrow()).manifest();
    expect(manifest.sharedWeight).toBe(167.75 * LB);
    expect(tally(manifest)).toEqual({ 4: 1, 3: 3, 2: 2, 1: 1 });
    expect(manifest.proven).toBe(true);
  });

  test('with one magus and no pony they share 71.75 lb for three days', async () => {
    const manifest = await (await barrow({ party: [...GROGS, 'Aldith'], days: 3 })).manifest();
    expect(manifest.sharedWeight).toBe(71.75 * LB);
    expect(tally(manifest)).toEqual({ 4: 1, 3: 3, 2: 2 });
  });

  test("by its contents a pack with three days' food is Load 4, and with one day's it is 4 lb less", async () => {
    const { api, id, carrier } = await barrow();
    await api.covenant.changeSettings({ weighPacks: true });
    expect((await carrier('Piers')).segments.pack).toBe(4 * LOAD);
    await api.expeditions.edit({ id, changes: { days: 1 } });
    expect((await carrier('Piers')).segments.pack).toBe(24 * LB);
  });

  test("the book's literal reading shares only the magi's food", async () => {
    const { api, manifest } = await barrow();
    await api.covenant.changeSettings({ packFoodDays: null });
    expect((await manifest()).sharedWeight).toBe((167.75 - 6 * 4 * 2) * LB);
  });

  test('wine goes on top of the pack; water and fodder are shared', async () => {
    const { api, id, manifest, carrier } = await barrow({ days: 1 });
    const before = (await manifest()).sharedWeight;
    await api.expeditions.edit({ id, changes: { wine: true, water: true, fodder: true } });
    expect((await carrier('Piers')).segments.pack).toBe(30.5 * LB);
    expect((await manifest()).sharedWeight - before).toBe((8 * 5 + 10) * LB);
  });

  test('an either-or line takes what is in stock, and is short of its first choice for the rest', async () => {
    const { api, manifest } = await barrow();
    await api.armory.acquire({ things: [{ line: 'Shovel', quantity: 4 }, { line: 'Mattock' }] });
    const { pack, shortages } = await manifest();
    expect(
      pack.filter(({ name }) => /Shovel|Mattock/.test(name)).map(({ name, packs }) => [name, packs]),
    ).toEqual([
      ['Mattock', 2],
      ['Shovel', 4],
    ]);
    expect(shortages.find(({ name }) => name === 'Mattock')).toMatchObject({ needed: 2, inStock: 1 });
  });

  test('hooks go on different backs, unless there is only one', async () => {
    expect(await (await barrow()).holdersOf('Grappling hook')).toHaveLength(2);
    const alone = await barrow({ party: ['Wulfric'], days: 1 });
    expect(await alone.holdersOf('Grappling hook')).toMatchObject([{ name: 'Wulfric', quantity: 2 }]);
  });

  test.each([
    ['an empty party', { party: [] }, /party is empty/],
    ['magi alone', { party: ['Aldith', 'Corvus'] }, /magi carry nothing/],
    ['zero days', { days: 0 }, /days must be a whole number from 1/],
  ])('%s is refused, and nothing changes', async (_, { party = GROGS, days = 3 }, message) => {
    const { api, ids, tables } = await barrow();
    const before = tables();
    await expect(
      api.expeditions.create({ name: 'Folly', days, party: party.map((name) => ids[name]) }),
    ).rejects.toThrow(message);
    expect(tables()).toEqual(before);
  });
});

describe("the storyguide's orders", () => {
  test('a small change leaves everything where it was', async () => {
    const { api, id, board } = await barrow();
    const before = (await board()).manifest.shared;
    await api.expeditions.addCargo({ id, thing: { line: 'a letter, 1 oz' } });
    const after = await board();
    expect(after.moved).toEqual([]);
    expect(after.manifest.shared.filter(({ name }) => name !== 'Letter')).toEqual(before);
  });

  test('what a change does move is listed', async () => {
    const { api, id, ids, board, carrier } = await barrow();
    await board();
    const ponyHad = (await carrier('Bramble')).things.reduce((total, thing) => total + thing.quantity, 0);
    await api.expeditions.changeParty({ id, leave: [ids.Bramble] });
    const { moved } = await board();
    expect(
      moved.filter(({ fromId }) => fromId === ids.Bramble).reduce((total, move) => total + move.quantity, 0),
    ).toBe(ponyHad);
  });

  test('a pin holds, even on a magus, and says why', async () => {
    const { api, id, ids, itemId, holdersOf, board } = await barrow();
    const [saw, [from]] = [await itemId('Saw'), await holdersOf('Saw')];
    await api.expeditions.pin({ id, itemId: saw, fromId: from.id, toId: ids.Aldith, quantity: 1 });
    await api.expeditions.edit({ id, changes: { days: 9 } });
    const { manifest, placings, pinned } = await board();
    const aldith = manifest.carriers.find(({ name }) => name === 'Aldith');
    expect(aldith.things.filter(({ shared }) => shared).map(({ name }) => name)).toEqual(['Saw']);
    expect(
      whyHere(
        manifest.carriers,
        aldith,
        aldith.things.find(({ shared }) => shared),
        placings[saw],
        pinned[ids.Aldith][saw],
      ),
    ).toContain('You pinned it here.');
  });

  test('what is pinned as worn stays on when packs go down', async () => {
    const { api, id, ids, itemId, holdersOf, carrier } = await barrow();
    const [from] = await holdersOf('Pots and pans');
    await api.expeditions.pin({
      id,
      itemId: await itemId('Pots and pans'),
      fromId: from.id,
      toId: ids.Ysolde,
      quantity: 1,
      worn: true,
    });
    expect((await carrier('Ysolde')).unladen).toMatchObject({ load: 7 * LOAD, burden: 3 });
  });

  test('no share, a ceiling and load first are each obeyed', async () => {
    const { api, id, ids, carrier } = await barrow({ days: 10 });
    await api.expeditions.giveOrders({ id, characterId: ids.Piers, orders: { takesShare: false } });
    await api.expeditions.giveOrders({ id, characterId: ids.Wulfric, orders: { ceiling: 1 } });
    await api.expeditions.giveOrders({ id, characterId: ids.Bramble, orders: { loadFirst: true } });
    expect((await carrier('Piers')).marching.load).toBe(14 * LOAD);
    expect((await carrier('Wulfric')).marching.encumbrance).toBe(1);
    // 215.75 lb, less the 56 lb or so that the others have room for before a step.
    expect((await carrier('Bramble')).marching.load).toBeGreaterThan(159 * LB);
  });

  test('vis kept to a magus goes with that magus, who takes nothing else', async () => {
    const { api, id, ids, itemId, carrier } = await barrow();
    await api.expeditions.addCargo({ id, thing: { line: '3 pawns 2 oz each' } });
    await api.armory.editItem({ id: await itemId('Pawn'), changes: { keptTo: [ids.Aldith] } });
    expect((await carrier('Aldith')).things.filter(({ shared }) => shared)).toMatchObject([
      { name: 'Pawn', quantity: 3 },
    ]);
  });

  test('orders that conflict are named', async () => {
    const { api, id, ids, itemId, board } = await barrow();
    await api.expeditions.giveOrders({ id, characterId: ids['Old Hamo'], orders: { ceiling: 2 } });
    await api.expeditions.addCargo({ id, thing: { line: 'an anvil, 90 lb' } });
    await api.expeditions.orderThing({ id, itemId: await itemId('Anvil'), changes: { only: [ids.Ysolde] } });
    expect((await board()).conflicts).toEqual([
      'Old Hamo is to stay at Encumbrance 2, but is at 4 before any share.',
      'Anvil (90 lb) may go only with Ysolde, and there is no room there.',
    ]);
  });

  test('cargo stays before required gear, and nothing vanishes', async () => {
    const { api, id, manifest } = await barrow();
    await api.expeditions.addCargo({ id, thing: { line: '3000 lb grain' } });
    const { leftBehind, shared } = await manifest();
    expect(leftBehind.map(({ name }) => name)).toEqual(['Grain']);
    expect(leftBehind[0].quantity + shared.find(({ name }) => name === 'Grain').quantity).toBe(3000);
  });
});

describe('advice', () => {
  test('each piece, once taken, brings about the Encumbrance it promised', async () => {
    const { api, id, board } = await barrow({ party: [...GROGS, 'Aldith', 'Corvus'] });
    await api.armory.acquire({ things: [{ line: 'Partial chain mail' }] });
    await enrol(api, 'berserker', 'Hugh');
    const before = (await board()).manifest;
    const advice = await api.expeditions.advice({ id });
    expect(new Set(advice.map(({ remedy }) => remedy.kind))).toEqual(
      new Set(['join', 'swap-armor', 'less-food']),
    );
    for (const { remedy, effect } of advice) {
      await api.expeditions.takeAdvice({ id, remedy });
      expect(effect).toMatch(/→|Fights at/);
      expectKept({ remedy, effect }, before, (await board()).manifest);
      await api.covenant.undo();
      await board();
    }
  });

  test.each([1, 2, 3])(
    'it keeps its word for random parties, seen on the board or not (seed %i)',
    async (seed) => {
      const { upTo, some, chance } = seeded(seed);
      const { api } = newCovenant({ sample: true });
      const people = (await api.roster.names()).filter(({ role }) => role !== 'cart');
      const grog = people.find(({ role }) => role === 'grog');
      let taken = 0;
      for (let trip = 0; trip < 5; trip++) {
        const party = [grog, ...some(people, 0.2)].map((one) => one.id);
        const { id } = await api.expeditions.create({ name: 'Errand', days: 1 + upTo(14), party });
        if (chance(0.5)) await api.expeditions.addCargo({ id, thing: { line: `${1 + upTo(600)} lb grain` } });
        const advice = await api.expeditions.advice({ id });
        const before = await api.expeditions.manifest({ id });
        for (const piece of advice) {
          await api.expeditions.takeAdvice({ id, remedy: piece.remedy });
          expectKept(piece, before, await api.expeditions.manifest({ id }));
          await api.covenant.undo();
          taken++;
        }
      }
      expect(taken).toBeGreaterThan(10);
    },
  );

  test('asking for it changes nothing, and what outlasts the trip is said', async () => {
    const { api, id, tables } = await barrow();
    await api.armory.acquire({ things: [{ line: 'Partial chain mail' }] });
    await api.expeditions.addCargo({ id, thing: { line: '1200 lb grain' } });
    const before = tables();
    const advice = await api.expeditions.advice({ id });
    const effectOf = (kind) => advice.find(({ remedy }) => remedy.kind === kind).effect;
    expect(tables()).toEqual(before);
    expect(effectOf('buy-mules')).toBe('Then everything goes. They stay on the roster after this trip.');
    expect(effectOf('swap-armor')).toMatch(/keeps it after this trip, and the full .* goes to the stores\.$/);
    expect(effectOf('load-magus')).toMatch(/^Then [\d.]+ lb more goes\.$/);
  });

  test('a pole that nobody has room for is not offered', async () => {
    const { api, id } = await barrow();
    await api.armory.acquire({ things: [{ line: 'Ten-foot pole' }] });
    await api.expeditions.addCargo({ id, thing: { line: '3000 lb grain' } });
    expect((await api.expeditions.advice({ id })).map(({ remedy }) => remedy.kind)).not.toContain('add-gear');
  });

  test('when it cannot all go, it says how many more mules it takes', async () => {
    const { api, id, manifest } = await barrow();
    await api.expeditions.addCargo({ id, thing: { line: '1200 lb grain' } });
    // The party can take 658 lb beyond its own gear, so 709.75 lb is over: two mules, at 462 lb each.
    const { remedy } = (await api.expeditions.advice({ id })).find((one) => one.remedy.kind === 'buy-mules');
    expect(remedy.count).toBe(2);
    await api.expeditions.takeAdvice({ id, remedy });
    expect((await manifest()).leftBehind).toEqual([]);
  });

  test("gear in the stores is offered for the party's Abilities only", async () => {
    const { api, id } = await barrow();
    await api.armory.acquire({ things: [{ line: 'Ten-foot pole' }, { line: 'Flawless crystal' }] });
    const offered = (await api.expeditions.advice({ id })).filter(({ remedy }) => remedy.kind === 'add-gear');
    expect(offered.map(({ action }) => action)).toEqual(['Bring the ten-foot pole']);
  });
});

describe('riders and carts', () => {
  test('a mount bears the body and all the gear; the rider counts what is worn', async () => {
    const { api, id, ids, carrier } = await barrow();
    const horse = await enrol(api, 'destrier', 'Bayard');
    await api.expeditions.changeParty({ id, join: [horse] });
    await api.expeditions.giveOrders({ id, characterId: horse, orders: { takesShare: false } });
    await api.expeditions.giveOrders({ id, characterId: ids.Piers, orders: { mountId: horse } });
    expect((await carrier('Bayard')).marching).toMatchObject({
      load: (21 + 10 + 4) * LOAD,
      burden: 7,
      encumbrance: 0,
    });
    expect((await carrier('Piers')).marching).toMatchObject({ load: 10 * LOAD, encumbrance: 3 });
  });

  test('nobody rides themselves, or another who could ride them', async () => {
    const { api, id, ids } = await barrow();
    const ride = (rider, mount) =>
      api.expeditions.giveOrders({ id, characterId: ids[rider], orders: { mountId: ids[mount] } });
    await expect(ride('Piers', 'Piers')).rejects.toThrow('Piers is no beast');
    await expect(ride('Bramble', 'Bramble')).rejects.toThrow('can neither ride');
  });

  test('a cart takes 1,120 lb, once it has two in harness and a driver', async () => {
    const { api, id, ids, carrier } = await barrow();
    const [cart, ...oxen] = [
      await enrol(api, 'cart', 'Wain'),
      await enrol(api, 'ox', 'Gog'),
      await enrol(api, 'ox', 'Magog'),
    ];
    await api.expeditions.changeParty({ id, join: [cart, ...oxen] });
    await api.expeditions.addCargo({ id, thing: { line: '4000 lb grain' } });
    expect((await carrier('Wain')).warnings).toEqual([
      'Wain needs 2 more beasts in harness and a driver, and takes nothing until then.',
    ]);
    for (const characterId of [...oxen, ids.Piers])
      await api.expeditions.giveOrders({ id, characterId, orders: { cartId: cart } });
    expect((await carrier('Wain')).marching.load).toBeGreaterThan(1119 * LB);
    expect((await carrier('Wain')).marching.load).toBeLessThanOrEqual(1120 * LB);
    expect((await carrier('Gog')).marching.load).toBe(0);
  });
});

test('when it cannot all go, food goes before tarps and pots, and the board says how long it lasts', async () => {
  const { api, id, board } = await barrow({ party: ['Old Hamo', 'Aldith', 'Corvus'], days: 10 });
  // Strength 0 carries Load 15. Old Hamo bears 14 already, which leaves 7 lb: three rations and a pound besides.
  const { manifest, conflicts } = await board();
  expect(manifest.shared.find(({ name }) => name === "Day's food").quantity).toBe(3);
  expect(conflicts).toContain('Some of the food stays behind: what goes lasts 2 days.');
  const advice = await api.expeditions.advice({ id });
  expect(advice.map(({ remedy }) => remedy.kind)).not.toContain('less-food');
});

test('a thing of the liber gregis can be left at home for one trip, and taken again', async () => {
  const { api, id, board } = await barrow();
  const { itemId } = (await board()).manifest.shared.find(({ name }) => name === 'Leather tarp');
  await api.expeditions.orderThing({ id, itemId, changes: { staysHome: true } });
  const { manifest, staying } = await board();
  expect([manifest.sharedWeight, manifest.leftBehind, staying]).toEqual([
    (167.75 - 28) * LB,
    [],
    [{ itemId, name: 'Leather tarp' }],
  ]);
  await api.expeditions.orderThing({ id, itemId, changes: { staysHome: false } });
  expect((await board()).manifest.sharedWeight).toBe(167.75 * LB);
});

test('a plan that saves nothing puts a team to the cart', async () => {
  const { api } = newCovenant({ sample: true });
  const party = ['The hay cart', 'Gog', 'Magog', 'Cuthbert', 'Aldith'];
  const { carriers, leftBehind } = await api.expeditions.quickPlan({ name: 'Far', days: 200, party });
  expect(leftBehind).toEqual([]);
  expect(carriers.find(({ vehicle }) => vehicle).marching.load).toBeGreaterThan(700 * LB);
});

test.each([38, 40, 44, 50])(
  'a plan for %d days that cannot all go stays put when nothing changes',
  async (days) => {
    const { api, id, board } = await barrow({ party: [...GROGS, 'Bramble'], days });
    await api.expeditions.edit({ id, changes: { water: true } });
    const { manifest } = await board();
    await api.expeditions.edit({ id, changes: { notes: 'Mind the wight' } });
    expect(await board()).toMatchObject({ moved: [], manifest: { shared: manifest.shared } });
  },
);

describe('orders last as long as their cause', () => {
  /** Five crates of 10 lb, all pinned to one carrier. */
  async function pinCrates({ api, id, itemId, holdersOf }, toId) {
    await api.expeditions.addCargo({ id, thing: { line: '5 crates 10 lb each' } });
    const crate = await itemId('Crate');
    for (let crates = 0; crates < 5; crates++) {
      const other = (await holdersOf('Crate')).find((one) => one.id !== toId);
      if (other) await api.expeditions.pin({ id, itemId: crate, fromId: other.id, toId, quantity: 1 });
    }
    await api.expeditions.pin({ id, itemId: crate, fromId: toId, toId, quantity: 5 });
    return crate;
  }

  test('a pin shrinks with its cargo, and does not come back with it', async () => {
    const covenant = await barrow();
    const { api, id, ids, board } = covenant;
    const itemId = await pinCrates(covenant, ids.Bramble);
    const setCargo = (cargo) => api.expeditions.orderThing({ id, itemId, changes: { cargo } });
    await setCargo(2);
    await setCargo(5);
    expect((await board()).pinned).toEqual({ [ids.Bramble]: { [itemId]: 2 } });
    await api.expeditions.orderThing({ id, itemId, changes: { only: [ids.Bramble] } });
    await setCargo(0);
    await api.expeditions.addCargo({ id, thing: { itemId } });
    expect(await board()).toMatchObject({ placings: { [itemId]: { only: null } } });
    expect((await board()).pinned).toEqual({});
  });

  test("a rider's pin is shown on the mount, and is moved or taken out there", async () => {
    const covenant = await barrow();
    const { api, id, ids, board } = covenant;
    const itemId = await pinCrates(covenant, ids.Aldith);
    await api.expeditions.giveOrders({ id, characterId: ids.Aldith, orders: { mountId: ids.Bramble } });
    await api.expeditions.pin({ id, itemId, fromId: ids.Bramble, toId: ids.Wulfric, quantity: 1 });
    expect((await board()).pinned).toEqual({
      [ids.Bramble]: { [itemId]: 4 },
      [ids.Wulfric]: { [itemId]: 1 },
    });
    await api.covenant.undo();
    await api.expeditions.unpin({ id, itemId, characterId: ids.Bramble });
    expect((await board()).pinned).toEqual({});
  });

  test('a cart with no team carries nothing, pinned to it or kept to it', async () => {
    const covenant = await barrow();
    const { api, id, ids, carrier, holdersOf, board } = covenant;
    const [cart, ...oxen] = [
      await enrol(api, 'cart', 'Wain'),
      await enrol(api, 'ox', 'Gog'),
      await enrol(api, 'ox', 'Magog'),
    ];
    await api.expeditions.changeParty({ id, join: [cart, ...oxen] });
    for (const characterId of [...oxen, ids.Piers])
      await api.expeditions.giveOrders({ id, characterId, orders: { cartId: cart } });
    const itemId = await pinCrates(covenant, cart);
    await api.roster.retire({ id: oxen[0], status: 'retired' });
    expect((await carrier('Wain')).things).toEqual([]);
    const [from] = await holdersOf('Crate');
    await expect(
      api.expeditions.pin({ id, itemId, fromId: from.id, toId: cart, quantity: 1 }),
    ).rejects.toThrow('Wain needs 1 more beast in harness');
    await api.expeditions.orderThing({ id, itemId, changes: { only: [cart] } });
    expect((await board()).manifest.leftBehind).toMatchObject([{ name: 'Crate', quantity: 5 }]);
  });

  test('days added to a trip are fed, and food that falls short is warned of', async () => {
    const { api, id, board } = await barrow();
    await api.expeditions.edit({ id, changes: { foodDays: 5 } });
    await api.expeditions.edit({ id, changes: { days: 10 } });
    expect((await board()).conflicts).toEqual([
      'The food lasts 8 days of 10. The rest must be bought or foraged.',
    ]);
    await api.expeditions.edit({ id, changes: { days: 4 } });
    await api.expeditions.edit({ id, changes: { days: 12 } });
    expect(await board()).toMatchObject({ conflicts: [], manifest: { food: { days: 12 } } });
  });

  test('cargo that comes to be counted by the pound weighs what it did', async () => {
    const covenant = await barrow();
    const { api, ids, manifest, board } = covenant;
    const itemId = await pinCrates(covenant, ids.Bramble);
    await api.armory.editItem({ id: itemId, changes: { bulk: true } });
    expect((await manifest()).sharedWeight).toBe((167.75 + 50) * LB);
    expect((await board()).pinned).toEqual({ [ids.Bramble]: { [itemId]: 50 } });
  });
});
