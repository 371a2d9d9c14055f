import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { CovenantFile } from '#electron/document/covenant-file.ts';
import { checkCovenant } from '#electron/features/ledger/check.ts';
import { mainConfig } from '../../build/vite.main.ts';
import { scratchFolder } from '../support/covenant.ts';
import { gregis, ROOT } from '../support/gregis.ts';

const DELAYS_MS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 20 })), { seed: 1220, numRuns: 200 });

/** Bundled, since from source it would take most of a second to start, two hundred times over. */
async function bundleWriter() {
  const root = scratchFolder();
  const config = mainConfig({ writer: 'test/support/doomed-writer.ts' });
  await build({ ...config, logLevel: 'warn', build: { ...config.build, outDir: join(root, 'dist/main') } });
  for (const name of ['node_modules', 'migrations'])
    symlinkSync(join(ROOT, name), join(root, name), 'junction');
  writeFileSync(join(root, 'package.json'), '{"type": "module"}');
  return join(root, 'dist/main/writer.js');
}

/** Returns the commands that it acknowledged. */
async function killWriter(program, home, round, delay) {
  const writer = spawn(process.execPath, [program, home, String(round)], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NODE_COMPILE_CACHE: join(home, 'cache') },
  });
  const closed = once(writer, 'close');
  let printed = '';
  writer.stdout.on('data', (text) => {
    printed += text;
  });
  await Promise.race([once(writer.stdout, 'data'), closed]);
  await setTimeout(delay);
  writer.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return printed.trim().split('\n');
}

test('a writer killed at 200 moments leaves a sound file with every acknowledged command', {
  timeout: 300_000,
}, async ({ annotate }) => {
  const [program, home] = [await bundleWriter(), scratchFolder()];
  const path = join(home, 'Test.covenant');
  gregis(home, 'new', path);
  let saved = [];
  let interrupted = 0;

  for (const [round, delay] of DELAYS_MS.entries()) {
    const acknowledged = await killWriter(program, home, round, delay);
    if (existsSync(`${path}-journal`)) interrupted += 1;

    const file = CovenantFile.open(path, home);
    const faults = checkCovenant(file.db);
    const notes = file.db.$client.prepare('SELECT note FROM events ORDER BY id').pluck().all();
    const moves = file.db.$client.prepare('SELECT count(*) FROM moves').pluck().get();
    file.close();

    expect(faults).toEqual([]);
    const expected = [...saved, ...acknowledged];
    expect(notes.slice(0, expected.length).join()).toBe(expected.join());
    // One more may have been saved in the instant before it could be acknowledged; but never part of one.
    expect(notes.length - expected.length).toBeLessThanOrEqual(1);
    expect(moves).toBe(3 * notes.length);
    saved = notes;
  }
  expect(interrupted, 'kills in the middle of a transaction').toBeGreaterThan(0);
  expect(gregis(home, 'check', path).status).toBe(0);
  await annotate(`${saved.length} commands saved; ${interrupted} kills left a journal`);
});
