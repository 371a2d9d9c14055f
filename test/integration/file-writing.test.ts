import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { everyBackup } from '#electron/document/backups.ts';
import { writeSafely } from '#electron/document/write-safely.ts';
import { scratchFolder } from '../support/covenant.ts';
import { storesIn, withSqlite } from '../support/files.ts';
import { gregis, ROOT } from '../support/gregis.ts';
import { clientOf } from '../support/served.ts';

const GREGIS = join(ROOT, 'build/gregis.js');
const within = (home) => ({ cwd: home, encoding: 'utf8', env: { ...process.env, GREGIS_HOME: home } });

/** Runs a line of the shell, in which `gregis` is the built command. */
const shell = (home, line) =>
  spawnSync('bash', ['-c', `gregis() { "$0" '${GREGIS}' "$@"; }; ${line}`, process.execPath], within(home));

function sampleHome() {
  const home = scratchFolder();
  gregis(home, 'new', 'Saga.covenant', '--sample');
  return home;
}

describe.runIf(process.platform === 'linux')('writing a file', () => {
  test.each([
    ['out.json', 'export Saga.covenant out.json'],
    ['out.pdf', 'plan Saga.covenant --days 2 --party Piers --pdf out.pdf'],
  ])('%s survives a write over it that runs out of room', (name, command) => {
    const home = sampleHome();
    writeFileSync(join(home, name), 'last week');
    const before = readdirSync(home);
    const { status, stderr } = shell(home, `trap '' XFSZ; ulimit -f 4; gregis ${command}`);
    expect([status, stderr]).toEqual([1, 'The file would be larger than this disk allows.\n']);
    expect(readFileSync(join(home, name), 'utf8')).toBe('last week');
    expect(readdirSync(home)).toEqual(before);
  });

  test('goes through a link, and keeps a private file private', () => {
    const [file, link] = ['file', 'link'].map((name) => join(scratchFolder(), name));
    writeFileSync(file, 'old', { mode: 0o600 });
    symlinkSync(file, link);
    writeSafely(link, 'new');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  });

  test('names the folder that is missing', () => {
    expect(gregis(sampleHome(), 'export', 'Saga.covenant', 'nowhere/out.csv')).toMatchObject({
      status: 1,
      stderr: 'There is no file or folder at nowhere.\n',
    });
  });

  test('gregis new, killed as soon as it writes, leaves a whole covenant or none', async () => {
    const home = scratchFolder();
    const maker = spawn(process.execPath, [GREGIS, 'new', 'Saga.covenant', '--sample'], within(home));
    const watcher = watch(home, () => maker.kill('SIGKILL'));
    await once(maker, 'exit');
    watcher.close();
    const next = existsSync(join(home, 'Saga.covenant')) ? 'check' : 'new';
    expect(gregis(home, next, 'Saga.covenant')).toMatchObject({ status: 0, stderr: '' });
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('gregis serve backs up its work on %s', async (signal) => {
    const home = sampleHome();
    const server = spawn(process.execPath, [GREGIS, 'serve', 'Saga.covenant'], within(home));
    try {
      const { api } = clientOf(String(await once(server.stdout, 'data')).trim());
      await api.armory.addStore.mutate({ name: 'Undercroft', kind: 'store' });
    } finally {
      server.kill(signal);
    }
    await once(server, 'exit');
    const [[newest]] = everyBackup(join(home, 'data'));
    expect(newest.reason).toBe('closing');
    expect(storesIn(newest.path)).toContain('Undercroft');
  });
});

describe.runIf(process.platform === 'linux')('the command line', () => {
  test('imports nothing when its backup fails', () => {
    const home = sampleHome();
    const before = readFileSync(join(home, 'Saga.covenant'), 'hex');
    mkdirSync(join(home, 'data'), { recursive: true });
    writeFileSync(join(home, 'data/backups'), 'spoilt');
    writeFileSync(join(home, 'a.csv'), 'Item,Qty\nAnvil,2\n');
    expect(gregis(home, 'import', 'Saga.covenant', 'a.csv')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^No backup could be made.*Nothing was imported\.\n$/),
    });
    expect(readFileSync(join(home, 'Saga.covenant'), 'hex')).toBe(before);
  });

  test('fails when its output has no room, and is quiet when nobody reads it', () => {
    const home = sampleHome();
    expect(shell(home, 'gregis show Saga.covenant roster > /dev/full')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^The output could not be written\. The disk is full.*\n$/),
    });
    expect(shell(home, 'set -o pipefail; gregis show Saga.covenant roster --json | true')).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test('puts the stack of an unforeseen fault in the log, and not on the terminal', () => {
    const home = sampleHome();
    withSqlite(join(home, 'Saga.covenant'), (sqlite) => sqlite.exec(`UPDATE characters SET abilities = '{'`));
    const { status, stderr } = gregis(home, 'show', 'Saga.covenant', 'roster');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Liber Gregis failed: .*\nThe details are in .*liber-gregis\.log\n$/);
    expect(readFileSync(join(home, 'data/liber-gregis.log'), 'utf8')).toMatch(/\n\s+at /);
  });

  test('passes on no escape code from a covenant or from its name', () => {
    const home = scratchFolder();
    const [file, codes] = ['\u001b[2JSaga.covenant', '\u001b]0;x\u0007\u009b2J'];
    const made = gregis(home, 'new', file, '--sample');
    withSqlite(join(home, file), (sqlite) => {
      for (const table of ['characters', 'items', 'holders'])
        sqlite.prepare(`UPDATE ${table} SET name = name || ?`).run(codes);
      sqlite.exec('UPDATE balances SET quantity = quantity + 1');
    });
    const runs = [
      ['show', file, 'stock'],
      ['show', file, 'roster', '--json'],
      ['plan', file, '--days=1', '--json'],
      ['check', file],
      ['export', file, `${codes}.csv`],
      ['show', file, codes],
    ].map((words) => gregis(home, ...words));
    for (const { stdout, stderr } of [made, ...runs]) {
      expect(stdout + stderr).not.toBe('');
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
    }
    expect(runs[1].json()[0].name).toContain(codes);
  });
});
