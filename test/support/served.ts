import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { createTRPCClient, httpLink } from '@trpc/client';

/** Root may write to any file. This drops that power, so that a read-only file is one for root too. */
export const AS_ORDINARY_USER =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];

/** Talks to the browser host at the link it printed, as the page does. */
export function clientOf(link) {
  const { origin, hash } = new URL(link);
  const headers = { 'x-gregis-token': hash.slice(1) };
  return {
    origin,
    headers,
    api: createTRPCClient({
      links: [httpLink({ url: `${origin}/api/trpc`, methodOverride: 'POST', headers })],
    }),
    post: (path, body) => fetch(origin + path, { method: 'POST', headers, body }),
  };
}

/** Runs any command that ends up serving the app, and waits for the line with its link. */
export async function startServing([command, ...words], { cwd, home = cwd, env = {} }) {
  const child = spawn(command, words, {
    cwd,
    env: { ...process.env, GREGIS_HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const lines = [];
  for await (const line of createInterface(child.stdout)) {
    lines.push(line);
    const [link] = /http:\/\/127\.0\.0\.1:\d+\/#\S+/.exec(line) ?? [];
    if (!link) continue;
    child.stdout.resume();
    const stop = () => child.kill() && ended;
    return { ...clientOf(link), link, lines, stop };
  }
  throw new Error(`${command} stopped without serving: ${lines.join('\n')}`);
}
