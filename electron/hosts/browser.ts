import { fork } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../document/folders.ts';
import { unusedPath } from '../session/file-names.ts';
import type { Host } from '../session/host.ts';

/** A page cannot browse the disk, so covenants live in one folder and files leave as downloads. */
export const browserHost = (folder: string): Host => ({
  kind: 'browser',
  async placeCovenant(name) {
    mkdirSync(folder, { recursive: true });
    return unusedPath(folder, name, 'covenant');
  },
  chooseCovenant: async () => null,
  listCovenants: () =>
    namesIn(folder)
      .filter((name) => name.endsWith('.covenant'))
      .map((name) => join(folder, name)),
  deliver: async ({ name, type, bytes }) =>
    new Response(bytes, { headers: { 'Content-Type': type, 'X-File-Name': encodeURIComponent(name) } }),
  startProcess(script) {
    const child = fork(script, { serialization: 'advanced', execArgv: [], stdio: 'ignore' });
    // One that could not start never exits by itself.
    child.on('error', () => child.pid ?? child.emit('exit'));
    return Object.assign(child, { postMessage: (message: object | string) => void child.send(message) });
  },
});
