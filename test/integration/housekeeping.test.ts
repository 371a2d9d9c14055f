import { expect, test } from 'vitest';
import { newCovenant } from '../support/covenant.ts';

const stackOf = async (api, itemId) => (await api.armory.item({ id: itemId })).holdings[0];

test('an item is archived only when none is left and no kit lists it, and can be brought back', async () => {
  const { api, itemId, stockOf } = newCovenant();
  await api.armory.acquire({ things: [{ line: 'an anvil, 90 lb' }] });
  const id = await itemId('Anvil');
  await api.armory.editItem({ id, changes: { target: 2 } });
  await expect(api.armory.archiveItem({ id, archived: true })).rejects.toThrow('still has some Anvil');

  await api.armory.act({ action: { kind: 'write-off' }, stacks: [await stackOf(api, id)] });
  const line = { item: id, or: null, count: 1, perMagus: false, spread: false };
  const kit = await api.armory.saveKit({ name: 'Smithing', lines: [line] });
  await expect(api.armory.archiveItem({ id, archived: true })).rejects.toThrow('is in a kit');

  await api.armory.deleteKit({ id: kit.id });
  await api.armory.archiveItem({ id, archived: true });
  expect(await stockOf('Anvil')).toMatchObject({ archived: true, target: 0 });
  expect(await api.armory.suggest({ text: 'anvil' })).toEqual([]);

  await api.armory.archiveItem({ id, archived: false });
  expect(await api.armory.suggest({ text: 'anvil' })).toMatchObject([{ name: 'Anvil' }]);
});

test('a renamed store keeps what is in it, and cannot take the name of another', async () => {
  const { api, itemId } = newCovenant();
  const { id } = await api.armory.addStore({ name: 'Cellar', kind: 'store' });
  await api.armory.acquire({ things: [{ line: '3 shovels' }], storeId: id });
  await expect(api.armory.renameStore({ id, name: 'armory' })).rejects.toThrow(
    'already a store called Armory',
  );
  await api.armory.renameStore({ id, name: 'Undercroft' });
  expect(await stackOf(api, await itemId('Shovel'))).toMatchObject({ holder: 'Undercroft', quantity: 3 });
});

test('a store closes only when it is empty and not the last', async () => {
  const { api, itemId } = newCovenant();
  const [armory] = await api.armory.stores();
  await expect(api.armory.closeStore({ id: armory.id })).rejects.toThrow('the only store');

  const { id } = await api.armory.addStore({ name: 'Cellar', kind: 'store' });
  await api.armory.acquire({ things: [{ line: 'a shovel' }], storeId: id });
  await expect(api.armory.closeStore({ id })).rejects.toThrow('Cellar is not empty');

  const stacks = [await stackOf(api, await itemId('Shovel'))];
  await api.armory.act({ action: { kind: 'move', storeId: armory.id }, stacks });
  await api.armory.closeStore({ id });
  expect((await api.armory.stores()).map(({ name }) => name)).toEqual(['Armory']);
  await expect(api.armory.acquire({ things: [{ line: 'a shovel' }], storeId: id })).rejects.toThrow(
    'not an open store',
  );
});

test("a kit of the storyguide's own is deleted with its lines, and the liber gregis is not", async () => {
  const { api, itemId, tables } = newCovenant();
  const before = tables();
  const line = { item: await itemId('Shovel'), or: null, count: 2, perMagus: false, spread: false };
  const { id } = await api.armory.saveKit({ name: 'Digging', lines: [line] });
  await api.armory.deleteKit({ id });
  expect(tables()).toEqual(before);
  for (const kit of await api.armory.kits())
    await expect(api.armory.deleteKit({ id: kit.id })).rejects.toThrow('part of the liber gregis');
});

test('planning afresh forgets the shares that were shown', async () => {
  const { api, session } = newCovenant({ sample: true });
  const remembered = () => session.file.db.$client.prepare('SELECT previous FROM expeditions').pluck().get();
  const [{ id }] = await api.expeditions.list();
  const sharesOf = ({ manifest }) => manifest.shared;
  const first = await api.expeditions.board({ id });
  const [{ itemId, carriers }] = first.manifest.shared.filter((thing) => thing.quantity === 1);
  const other = first.manifest.carriers.find((one) => one.shares && one.id !== carriers[0].id);
  await api.expeditions.pin({ id, itemId, fromId: carriers[0].id, toId: other.id, quantity: 1 });
  await api.expeditions.board({ id });
  await api.expeditions.unpin({ id });
  expect(remembered()).not.toBeNull();

  await api.expeditions.planAfresh({ id });
  expect(remembered()).toBeNull();
  expect(sharesOf(await api.expeditions.board({ id }))).toEqual(sharesOf(first));
});

test('acquiring what is missing brings in just what the plan lacks, once', async () => {
  const { api, stockOf } = newCovenant();
  await api.import.accept({
    sources: [{ name: 'grogs.csv', base64: btoa('Name,Strength\nWat,3\nHob,3\n') }],
  });
  await api.armory.acquire({ things: [{ line: "4 days' food" }] });
  const party = (await api.roster.names()).map(({ id }) => id);
  const { id } = await api.expeditions.create({ name: 'To market', days: 3, party });
  for (let time = 0; time < 2; time++) await api.expeditions.acquireMissing({ id });
  expect((await api.expeditions.board({ id })).manifest.shortages).toEqual([]);
  // Two grogs for three days.
  expect(await stockOf("Day's food")).toMatchObject({ home: 6 });
});
