import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { appRouter } from '#electron/app/router.ts';
import { answerExport } from '#electron/features/export/answer.ts';
import { readCsv } from '#electron/features/import/read/csv.ts';
import { browserHost } from '#electron/hosts/browser.ts';
import { newCovenant, sourceOf } from '../support/covenant.ts';
import { addStore, rowsIn, withSqlite } from '../support/files.ts';

const ticket = 'a ticket';
const table = (rows) =>
  `Item,Qty,Weight\n${Array.from({ length: rows }, (_, row) => `Curio number ${row},${row + 1},2\n`).join('')}`;
const sources = [sourceOf('curios.csv', table(2000))];

/** A covenant whose task processes are real, and are overheard before the session hears them. */
function overheard(hear?) {
  const covenant = newCovenant();
  const real = browserHost(covenant.session.folders.covenants);
  const [heard, processes] = [[], []];
  const host = {
    ...real,
    startProcess(script) {
      const child = real.startProcess(script);
      processes.push(child);
      return child.on('message', (message) => {
        heard.push(message);
        hear?.(message, child);
      });
    },
  };
  const context = { session: covenant.session, host };
  return { ...covenant, context, heard, processes, api: appRouter.createCaller(context) };
}

describe('a long import', { timeout: 120_000 }, () => {
  test('is reviewed and done as a short one is, and is one step of undo among the others', async () => {
    const [{ api, tables, heard, processes }, twin] = [overheard(), newCovenant()];
    for (const caller of [api, twin.api]) await addStore(caller, 'Cellar');
    const before = tables();
    expect(await api.import.review({ sources, ticket })).toEqual(await twin.api.import.review({ sources }));
    expect(tables()).toEqual(before);
    expect(await api.import.accept({ sources, ticket: 'another' })).toEqual(
      await twin.api.import.accept({ sources }),
    );
    expect(processes).toHaveLength(2);
    expect(heard).toContainEqual({ progress: { doing: 'Importing 2,000 rows', done: 0.4 } });
    const after = tables();
    expect(after.balances).toEqual(twin.tables().balances);
    expect(after.balances.rows).toHaveLength(2000);

    expect(await api.covenant.undo()).toEqual({ label: 'Import 2,000 items' });
    expect(tables()).toEqual(before);
    expect((await api.covenant.status()).open.undo).toContain('Cellar');
    await api.covenant.redo();
    expect(tables()).toEqual(after);
  });

  test.each(['progress', 'ready'])('is cancelled at its %s with not a byte changed', async (moment) => {
    const { api, session, path } = overheard((message) => moment in message && session.tasks.cancel(ticket));
    await addStore(api, 'Cellar');
    const before = readFileSync(path, 'hex');
    await expect(api.import.accept({ sources, ticket })).rejects.toThrow('cancelled');
    expect(readFileSync(path, 'hex') === before).toBe(true);
    expect(existsSync(`${path}-journal`)).toBe(false);
    expect((await api.covenant.undo()).label).toContain('Cellar');
  });

  test('leaves the covenant readable meanwhile, and refuses other changes at once', async () => {
    let meanwhile = null;
    const { api } = overheard(({ ready }) => {
      if (ready) meanwhile = Promise.allSettled([api.armory.stores(), addStore(api, 'Loft')]);
    });
    await api.import.accept({ sources, ticket });
    expect(await meanwhile).toMatchObject([
      { value: [{ name: 'Armory' }] },
      { reason: { message: expect.stringContaining('An import is under way') } },
    ]);
  });

  test('changes nothing if its process dies, or the covenant is closed', async () => {
    const dying = overheard(({ progress }, child) => progress && child.kill('SIGKILL'));
    const closed = overheard(({ ready }) => ready && closed.session.show(null));
    for (const [{ api, path }, cause] of [
      [dying, 'stopped unexpectedly'],
      [closed, 'cancelled'],
    ]) {
      const before = rowsIn(path);
      await expect(api.import.accept({ sources, ticket })).rejects.toThrow(cause);
      expect(rowsIn(path)).toEqual(before);
    }
  });

  test("does not take another program's change for its own", async () => {
    const { api, path } = overheard();
    await addStore(api, 'Cellar');
    const importing = api.import.accept({ sources, ticket });
    await expect.poll(() => api.covenant.progress(ticket), { interval: 1 }).not.toBeNull();
    withSqlite(path, (sqlite) => sqlite.exec(`INSERT INTO holders (kind, name) VALUES ('store', 'Tower')`));
    await importing;
    await api.covenant.undo();
    await expect(api.covenant.undo()).rejects.toThrow('nothing to undo');
  });

  test('gives the reason for a refusal', async () => {
    const faulty = [sourceOf('curios.csv', `${table(2000)}Bell,many,1\n`)];
    await expect(overheard().api.import.accept({ sources: faulty, ticket })).rejects.toThrow('row 2002');
  });
});

test('a short import and a small export start no process', async () => {
  const { api, context, processes } = overheard();
  await api.import.accept({ sources: [sourceOf('a.csv', table(200))], ticket });
  expect(await (await answerExport(context, { what: 'stock', ticket })).text()).toContain('Curio number 199');
  expect(processes).toEqual([]);
});

test('a long export is the same file as a short one, and can be cancelled', {
  timeout: 120_000,
}, async () => {
  const { api, session, context, processes } = overheard(
    ({ progress }) => progress && session.tasks.cancel('unwanted'),
  );
  await api.import.accept({ sources: [sourceOf('a.csv', table(6000))] });
  const exported = async (ticket?) => (await answerExport(context, { what: 'json', ticket })).json();
  await expect(exported('unwanted')).rejects.toThrow('cancelled');
  expect(await exported(ticket)).toEqual(await exported());
  expect(processes).toHaveLength(2);
});

test('our own CSV is read past the limit on rows, and no other is', () => {
  const rows = 'Axe,1,{}\n'.repeat(100_100);
  expect(readCsv('ours.csv', `\ufeffItem,Quantity,Details\n${rows}`).rows.length).toBeGreaterThan(100_100);
  expect(() => readCsv('theirs.csv', `Item,Quantity,Notes\n${rows}`)).toThrow('100,000 rows');
});
