import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCovenant } from '#electron/session/opening.ts';
import { callerFor, newCovenant } from '../support/covenant.ts';
import { addStore, newSession, rowsIn, storesIn } from '../support/files.ts';
import { gregis } from '../support/gregis.ts';

function openWindow(session, id) {
  const viewer = { id, seen: session.revision };
  return {
    api: callerFor(session, viewer),
    refresh: () => Object.assign(viewer, { seen: session.revision }),
  };
}

test("a window's command is refused until it has seen the other window's", async () => {
  const { session, path } = newCovenant();
  const [left, right] = ['left', 'right'].map((id) => openWindow(session, id));
  await left.api.covenant.changeSettings({ name: 'Left' });
  await expect(right.api.covenant.changeSettings({ name: 'Right' })).rejects.toThrow('changed elsewhere');
  await expect(right.api.covenant.undo()).rejects.toThrow('changed elsewhere');
  expect(rowsIn(path).covenant[0].name).toBe('Left');
  right.refresh();
  await right.api.covenant.changeSettings({ name: 'Right' });
  expect(rowsIn(path).covenant[0].name).toBe('Right');
});

test("a window's own commands need not wait for its screen to catch up", async () => {
  const { session, path } = newCovenant();
  const { api } = openWindow(session, 'only');
  await Promise.all([addStore(api, 'Cellar'), addStore(api, 'Loft')]);
  await api.covenant.undo();
  expect(storesIn(path).at(-1)).toBe('Cellar');
});

test('two copies of the app on one file each see what the other did before they write', async () => {
  const { session, home, path } = newCovenant();
  const other = newSession(home);
  openCovenant({ session: other }, path);
  const [left, right] = [openWindow(session, 'left'), openWindow(other, 'right')];
  await addStore(left.api, 'Cellar');
  await expect(addStore(right.api, 'Loft')).rejects.toThrow('changed elsewhere');
  right.refresh();
  await addStore(right.api, 'Loft');
  await expect(addStore(left.api, 'Tower')).rejects.toThrow('changed elsewhere');
  expect(storesIn(path).slice(-2)).toEqual(['Cellar', 'Loft']);
});

test('an import on the command line is shown in the app, and is out of reach of its undo', async () => {
  const { session, home, path } = newCovenant();
  const { api, refresh } = openWindow(session, 'app');
  await addStore(api, 'Cellar');
  writeFileSync(
    join(home, 'Piers.txt'),
    'Piers\nCharacteristics: Str +1, Sta +1, Dex +2, Qik +2\nEquipment: axe',
  );
  expect(gregis(home, 'import', path, 'Piers.txt').status).toBe(0);

  await expect(addStore(api, 'Loft')).rejects.toThrow('changed elsewhere');
  refresh();
  expect(await api.roster.names()).toMatchObject([{ name: 'Piers' }]);
  await expect(api.covenant.undo()).rejects.toThrow('nothing to undo');
  expect(gregis(home, 'check', path).status).toBe(0);
});

test('reading and planning on the command line do not disturb the app', async () => {
  const { session, home, path } = newCovenant({ sample: true });
  const { api } = openWindow(session, 'app');
  await addStore(api, 'Cellar');
  expect(gregis(home, 'plan', path, '--days=2', '--party=Piers').status).toBe(0);
  expect(gregis(home, 'check', path).status).toBe(0);
  expect(await api.covenant.undo()).toEqual({ label: 'Add Cellar' });
});
