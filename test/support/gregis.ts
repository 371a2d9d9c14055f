import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const fixture = (name) => join(ROOT, 'test/fixtures', name);

const LAUNCHER = join(ROOT, 'build/gregis.js');
const within = (home) => ({ cwd: home, env: { ...process.env, GREGIS_HOME: home } });

/** Runs the built command line in a folder that also takes its backups. */
export function gregis(home, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [LAUNCHER, ...words], {
    ...within(home),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export async function serve(home, ...words) {
  const server = spawn(process.execPath, [LAUNCHER, 'serve', ...words], {
    ...within(home),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const [printed] = await Promise.race([
    once(server.stdout, 'data'),
    ended.then(() => Promise.reject(new Error('gregis serve stopped'))),
  ]);
  return {
    url: String(printed).trim(),
    pid: server.pid,
    /** Without warning, as a power cut would. */
    async stop() {
      server.kill('SIGKILL');
      await ended;
    },
  };
}
