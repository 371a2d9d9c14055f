import { describe, expect, test } from 'vitest';
import { explain } from '#electron/explain.ts';
import { openCovenant } from '#electron/session/opening.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { barrow } from '../support/barrow.ts';
import { callerFor, newCovenant } from '../support/covenant.ts';
import { newSession } from '../support/files.ts';
import { openStored } from '../support/format-1.ts';
import { fixture } from '../support/gregis.ts';

function helpers(covenant) {
  const { api, itemId } = covenant;
  const stacks = async (name) => api.armory.holdings({ itemIds: [await itemId(name)] });
  return {
    ...covenant,
    stacks,
    where: async (name) =>
      (await stacks(name)).map(({ holder, quantity, condition, owner }) =>
        [holder, quantity, condition === 'damaged' && condition, owner].filter(Boolean).join(' '),
      ),
    buy: (line) => api.armory.acquire({ things: [{ line }] }),
    async act(action, name, holder = 'Armory', quantity = 1) {
      const stack = (await stacks(name)).find((one) => one.holder === holder);
      return api.armory.act({ action, stacks: [{ ...stack, quantity }] });
    },
    async add(name, facts = {}, ...keys) {
      const character = characterFacts({ name, role: 'grog', strength: 2, ...facts });
      const gear = keys.map((key) => ({ item: { key }, quantity: 1, place: 'worn' }));
      return (await api.roster.add({ character, gear })).id;
    },
    kit: async (id) =>
      (await api.roster.belongings({ id })).usualKit.map(({ item, quantity, missing }) => [
        item.name,
        quantity,
        missing,
      ]),
    latest: async () => (await api.ledger.entries({})).entries[0],
  };
}
const fresh = () => helpers(newCovenant());

describe('the usual kit', () => {
  test('of a character of format 1 is what they wear and their tools', async () => {
    const { home, path } = openStored(fixture('format-1/saga'), 'covenant');
    const session = newSession(home);
    openCovenant({ session }, path);
    const api = callerFor(session);
    const grogs = (await api.roster.sheets()).filter(({ character }) => character.role === 'grog');
    expect(grogs.length).toBeGreaterThan(3);
    for (const { character, things } of grogs) {
      const { usualKit } = await api.roster.belongings({ id: character.id });
      expect(new Set(usualKit.map(({ item }) => item.id))).toEqual(
        new Set(things.filter(({ place }) => place !== 'pouch').map(({ itemId }) => itemId)),
      );
    }
    await expect(api.armory.addStore({ name: 'ARMORY', kind: 'store' })).rejects.toThrow('already a store');
  });

  test('follows issuing and taking back, and not loss or damage', async () => {
    const { api, add, act, kit } = fresh();
    const id = await add('Wat', {}, 'bow-long');
    await api.roster.equip({ id, thing: { line: '3 shovels' }, place: 'tools' });
    await act({ kind: 'write-off' }, 'Shovel', 'Wat (skill tools)');
    await act({ kind: 'damage' }, 'Long bow', 'Wat (worn)');
    expect(await kit(id)).toEqual([
      ['Long bow', 1, 1],
      ['Shovel', 3, 1],
    ]);
    await act({ kind: 'move', storeId: 1 }, 'Shovel', 'Wat (skill tools)');
    await act({ kind: 'move', storeId: 1 }, 'Long bow', 'Wat (worn)');
    expect(await kit(id)).toEqual([
      ['Long bow', 1, 1],
      ['Shovel', 2, 1],
    ]);
    await act({ kind: 'issue', characterId: id }, 'Shovel');
    expect(await kit(id)).toEqual([
      ['Long bow', 1, 1],
      ['Shovel', 2, 0],
    ]);
  });

  test('is put back by one restock, from the stores first, and bought only once', async () => {
    const { api, add, act, buy, where, itemId } = fresh();
    const id = await add('Wat', {}, 'bow-long');
    await act({ kind: 'write-off' }, 'Long bow', 'Wat (worn)');
    await buy('a shovel');
    await api.roster.setUsual({ id, thing: { line: '3 shovels' } });
    await api.roster.setUsual({ id, thing: { line: 'Saw' } });
    await api.roster.dropUsual({ id, itemId: await itemId('Saw') });
    expect(await api.armory.restockList({})).toMatchObject({
      buy: [
        { name: 'Long bow', quantity: 1 },
        { name: 'Shovel', quantity: 2 },
      ],
      issue: [{ name: 'Wat' }],
    });
    await api.armory.restock({});
    expect([await where('Long bow'), await where('Shovel')]).toEqual([
      ['Wat (worn) 1'],
      ['Wat (skill tools) 3'],
    ]);
    await expect(api.armory.restock({})).rejects.toThrow('Nothing needs');
  });
});

describe('restocking', () => {
  test("from the armory and then from the trip's record buys once", async () => {
    const { api, id, depart, itemId, stockOf } = await barrow();
    await depart();
    const sawId = await itemId('Saw');
    await api.armory.editItem({ id: sawId, changes: { target: 1 } });
    const saw = (await api.armory.holdings({ itemIds: [sawId] }))[0];
    const { carriers } = await api.expeditions.manifest({ id, current: true });
    const carrier = carriers.find(({ name }) => saw.holder.startsWith(name));
    const thing = { ...carrier.things.find(({ name }) => name === 'Saw'), characterId: carrier.id };
    await api.road.recordMishap({ id, kind: 'write-off', held: thing });
    const toBuy = async () =>
      (await api.armory.restockList({ expeditionId: id })).buy.map(({ name }) => name);
    expect(await toBuy()).toEqual(['Saw']);
    await api.armory.restock({});
    expect(await toBuy()).toEqual([]);
    expect(await stockOf('Saw')).toMatchObject({ home: 1 });
  });

  test('a damaged thing is not stock, and is repaired in place of buying another', async () => {
    const { api, buy, act, stockOf } = fresh();
    await buy('Saw');
    await act({ kind: 'damage' }, 'Saw');
    await api.armory.editItem({ id: (await stockOf('Saw')).id, changes: { target: 1 } });
    expect(await api.armory.restockList({})).toMatchObject({ buy: [], repair: [{ name: 'Saw' }] });
    await api.armory.stockForGrogs({ grogs: 6, magi: 0, days: 3 });
    expect(await stockOf('Saw')).toMatchObject({ home: 1, damaged: 1 });
  });

  test('"mattock or shovel" is one target between the two', async () => {
    const { api, buy, act, stockOf } = fresh();
    const targets = async () => [(await stockOf('Mattock')).target, (await stockOf('Shovel')).target];
    await buy('2 shovels');
    await api.armory.stockForGrogs({ grogs: 6, magi: 0, days: 3 });
    expect(await targets()).toEqual([4, 2]);
    await buy('2 mattocks');
    await api.armory.stockForGrogs({ grogs: 6, magi: 0, days: 3 });
    expect(await targets()).toEqual([4, 2]);
    await act({ kind: 'write-off' }, 'Shovel', 'Armory', 2);
    expect((await api.armory.restockList({})).buy).toEqual([]);
  });
});

describe('matching bows', () => {
  test('a damaged bow is kept until there is a sound one to exchange it for', async () => {
    const { api, add, act, buy, where, kit } = fresh();
    const id = await add('Wat', {}, 'bow-long');
    await act({ kind: 'damage' }, 'Long bow', 'Wat (worn)');
    expect(await api.roster.bowProposal()).toMatchObject([{ has: ['Long bow (damaged)'], changes: false }]);
    await buy('Short bow');
    await api.roster.issueBows();
    expect([await where('Long bow'), await where('Short bow')]).toEqual([
      ['Armory 1 damaged'],
      ['Wat (worn) 1'],
    ]);
    expect(await kit(id)).toEqual([['Short bow', 1, 0]]);
  });

  test('a second weapon stays with its archer', async () => {
    const { api, add, buy, where } = fresh();
    const id = await add('Wat');
    await buy('2 short bows');
    await api.roster.equip({ id, thing: { line: '2 short bows' }, place: 'worn' });
    await buy('Long bow');
    await api.roster.issueBows();
    expect(await where('Long bow')).toEqual(['Wat (worn) 1']);
    expect(await where('Short bow')).toEqual(['Armory 1', 'Wat (worn) 1']);
    await expect(api.roster.issueBows()).rejects.toThrow('in the best hands');
  });
});

describe('whose it is, and where', () => {
  test('an archived item is found by search, and comes back when it is acquired', async () => {
    const { api, buy, itemId, stockOf } = fresh();
    await api.armory.archiveItem({ id: await itemId('Long bow'), archived: true });
    expect((await api.search.find({ text: 'longbows' }))[0]).toMatchObject({
      name: 'Long bow',
      detail: 'Archived',
    });
    await buy('Long bow');
    expect(await stockOf('Long bow')).toMatchObject({ archived: false, home: 1 });
  });

  test('a personal acquisition from the stores is their own, and is handed out again when they are dead', async () => {
    const { api, add, buy, where } = fresh();
    const [wat, hob] = [await add('Wat'), await add('Hob')];
    await buy('Saw');
    await api.roster.equip({ id: wat, thing: { line: 'Saw' }, place: 'pouch' });
    expect((await api.armory.holdings({})).map(({ owner }) => owner)).toEqual(['Wat']);
    await api.roster.retire({ id: wat, status: 'dead', storeId: 1 });
    expect((await api.roster.belongings({ id: wat })).elsewhere).toMatchObject([{ item: 'Saw' }]);
    await api.roster.equip({ id: hob, thing: { line: 'Saw' }, place: 'tools' });
    expect(await where('Saw')).toEqual(['Hob (skill tools) 1 Wat']);
  });

  test('a mule retires, and what was its own goes to the covenant', async () => {
    const { api, add, act, buy, where } = fresh();
    const id = await add('Mule', { role: 'beast' });
    await buy('Saw');
    await act({ kind: 'give', characterId: id }, 'Saw');
    expect((await api.roster.belongings({ id })).leftBehind.retired).toEqual(['Saw']);
    await api.roster.retire({ id, status: 'retired', storeId: 1 });
    expect(await where('Saw')).toEqual(['Armory 1']);
  });

  test('arms in a kit are worn', async () => {
    const { api, add, itemId, where } = fresh();
    const line = async (name) => ({
      item: await itemId(name),
      or: null,
      count: 1,
      perMagus: false,
      spread: false,
    });
    const kit = await api.armory.saveKit({ name: 'Sapper', lines: [await line('Mace'), await line('Saw')] });
    await api.roster.issueKit({ id: await add('Wat'), kitId: kit.id });
    expect([await where('Mace'), await where('Saw')]).toEqual([['Wat (worn) 1'], ['Wat (skill tools) 1']]);
  });

  test('quarters weigh on nobody, stay at home, and are in reach while their owner is away', async () => {
    const { api, ids, depart, carrier, act, buy, where } = helpers(await barrow());
    const toQuarters = { kind: 'issue', characterId: ids.Piers, place: 'quarters' };
    const { load } = (await api.roster.sheet({ id: ids.Piers })).standing;
    await buy('2 anvils, 90 lb each');
    await act(toQuarters, 'Anvil');
    expect((await api.roster.sheet({ id: ids.Piers })).standing.load).toBe(load);
    await depart();
    expect((await carrier('Piers')).things.map(({ name }) => name)).not.toContain('Anvil');
    await act(toQuarters, 'Anvil');
    expect(await where('Anvil')).toEqual(['Piers (quarters) 2']);
    await expect(act({ ...toQuarters, place: 'tools' }, 'Anvil', 'Piers (quarters)')).rejects.toThrow(
      'Piers is away',
    );
    await act({ kind: 'move', storeId: 1 }, 'Anvil', 'Piers (quarters)');
    expect(await where('Anvil')).toEqual(['Armory 1', 'Piers (quarters) 1']);
  });
});

describe('two windows', () => {
  test("saving a character keeps the other's Abilities and notes", async () => {
    const { api, add } = fresh();
    const ability = (name, score) => ({ name, score, specialty: '', puissant: false });
    const opened = {
      abilities: [ability('Bows', 3), ability('Swim', 1), ability('Ride', 2)],
      notes: 'Lame.',
    };
    const id = await add('Wat', opened);
    const save = (abilities, notes) => api.roster.edit({ id, opened, changes: { abilities, notes } });
    await save([ability('Bows', 4), ability('Swim', 1), ability('Hunt', 1)], 'Lame.\nOwes 2d.');
    await save([ability('Bows', 3), ability('Swim', 2), ability('Ride', 2)], 'Cured.');
    expect((await api.roster.sheet({ id })).character).toMatchObject({
      abilities: [ability('Bows', 4), ability('Swim', 2), ability('Hunt', 1)],
      notes: 'Cured.\nOwes 2d.',
    });
  });

  test("saving a kit keeps the other's name and lines", async () => {
    const { api, itemId } = fresh();
    const line = async (name, count = 1) => ({
      item: await itemId(name),
      or: null,
      count,
      perMagus: false,
      spread: false,
    });
    const opened = { name: 'Digging', lines: [await line('Shovel')] };
    const { id } = await api.armory.saveKit(opened);
    await api.armory.saveKit({ id, opened, name: 'Mining', lines: [await line('Shovel', 3)] });
    await api.armory.saveKit({
      id,
      opened,
      name: 'Digging',
      lines: [await line('Shovel'), await line('Saw')],
    });
    expect((await api.armory.kits()).at(-1)).toMatchObject({
      name: 'Mining',
      lines: [{ count: 3 }, { count: 1 }],
    });
  });
});

describe('the ledger', () => {
  test('an entry is reversed once, and a refusal names what stands in the way', async () => {
    const { api, add, act, buy, where, latest, kit } = fresh();
    const id = await add('Wat');
    await buy('2 saws');
    const bought = await latest();
    await act({ kind: 'issue', characterId: id }, 'Saw');
    const issued = await latest();
    await expect(api.ledger.reverse({ eventId: bought.id })).rejects.toThrow(
      /^Armory no longer has Saw × 2, because of “Issued Saw to Wat” \(\w+ \d+\)\.$/,
    );
    await api.ledger.reverse({ eventId: issued.id });
    expect([await where('Saw'), await kit(id)]).toEqual([['Armory 2'], []]);
    await api.ledger.reverse({ eventId: bought.id });
    expect(await where('Saw')).toEqual([]);
    await expect(api.ledger.reverse({ eventId: bought.id })).rejects.toThrow('reversed already');
  });

  test('a departure shows its packs as one line, cannot be reversed, and bars what touches the party', async () => {
    const { api, ids, depart, latest } = helpers(await barrow());
    await api.roster.equip({ id: ids.Piers, thing: { line: 'Mace' }, place: 'worn' });
    const issued = await latest();
    await depart();
    const departure = await latest();
    expect(departure.packs.text).toMatch(/^6 packs from Armory to .* and 3 more$/);
    expect(departure.packs.contents).toContain('Mattock × 6');
    expect((await api.ledger.lines({ eventId: departure.id })).join()).not.toContain('(pack)');
    expect((await api.ledger.reversal({ eventId: departure.id })).refusal).toMatch(
      /^A departure cannot be reversed/,
    );
    await expect(api.ledger.reverse({ eventId: issued.id })).rejects.toThrow(`since “${departure.summary}”`);
  });
});

test('search goes past eight, with what the covenant has first', async () => {
  const { api, buy } = fresh();
  for (const letter of 'abcdefghijk') await buy(`Gong ${letter}, 1 lb`);
  await buy('Short bow');
  expect(await api.search.find({ text: 'gongs' })).toHaveLength(11);
  expect((await api.search.find({ text: 'bow' }))[0].name).toBe('Short bow');
});

test.each([
  [(api) => api.roster.equip({ id: 0, thing: {}, place: 'worn' }), 'Choose one from the list.'],
  [(api) => api.roster.issueKit({ id: 1, kitId: null }), 'Choose the kit from the list.'],
  [(api) => api.armory.addStore({ name: 'Loft', kind: 'attic' }), '“Kind” must be one of: store, cache.'],
  [(api) => api.armory.addStore({ kind: 'store' }), '“Name” is needed.'],
  [
    (api) =>
      api.roster.roll({
        roll: { characteristic: 'stamina', ability: '', task: '', less: null, easeFactor: 1.5 },
      }),
    'An Ease Factor must be a whole number from 0 to 60.',
  ],
])('bad input is refused in plain words (%#)', async (send, words) => {
  expect(await send(newCovenant().api).catch(explain)).toBe(words);
});
