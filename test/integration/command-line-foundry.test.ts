import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/covenant.ts';
import { gregis } from '../support/gregis.ts';

function sample() {
  const home = scratchFolder();
  gregis(home, 'new', 'a.covenant', '--sample');
  return { home, exportTo: (folder) => gregis(home, 'export', 'a.covenant', folder, '--foundry') };
}

test('a folder of files for Foundry makes the same roster in a new covenant', () => {
  const { home, exportTo } = sample();
  expect(exportTo('out/actors').stdout).toContain('They include secrets');
  const files = readdirSync(join(home, 'out/actors')).map((name) => join('out/actors', name));
  gregis(home, 'new', 'b.covenant');
  expect(gregis(home, 'import', 'b.covenant', ...files).status).toBe(0);
  const roster = (file) =>
    gregis(home, 'show', file, 'roster', '--json')
      .json()
      .map(({ name, role, strength, load, soak }) => ({ name, role, strength, load, soak }));
  expect(roster('b.covenant')).toEqual(roster('a.covenant'));
});

test('a folder that exists keeps its other files, and a file is no folder', () => {
  const { home, exportTo } = sample();
  const read = (name) => readFileSync(join(home, name), 'utf8');
  mkdirSync(join(home, 'out'));
  for (const name of ['notes.txt', 'Big Odo.json']) writeFileSync(join(home, 'out', name), 'old');
  expect(exportTo('out').status).toBe(0);
  expect(JSON.parse(read('out/Big Odo.json')).name).toBe('Big Odo');
  expect(exportTo('out/notes.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs a folder'),
  });
  expect(read('out/notes.txt')).toBe('old');
});
