import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { scratchFolder } from '../support/covenant.ts';
import { gregis, ROOT } from '../support/gregis.ts';
import { startServing } from '../support/served.ts';

async function launch(home, env) {
  gregis(home, 'new', 'Saga.covenant');
  const app = await startServing([process.execPath, join(ROOT, 'build/gregis.js'), 'Saga.covenant'], {
    cwd: home,
    env,
  });
  onTestFinished(app.stop);
  expect((await app.api.covenant.status.query()).open.settings.name).toBe('Saga');
  return app;
}

/** Stands where Electron's installer looks for its download. */
async function startMirror(answer) {
  const mirror = createServer(answer).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  onTestFinished(() => mirror.close().closeAllConnections());
  return `http://127.0.0.1:${mirror.address().port}/`;
}

/** Only what xdg-open needs, so that it can start no real browser. */
function barePath() {
  const folder = scratchFolder();
  for (const tool of ['cut', 'grep', 'sed', 'uname']) symlinkSync(which.sync(tool), join(folder, tool));
  return folder;
}

describe.runIf(process.platform === 'linux')('gregis FILE', () => {
  test('with no display says so in one line, and serves', async () => {
    const { lines, link } = await launch(scratchFolder(), { DISPLAY: '', WAYLAND_DISPLAY: '' });
    expect(lines).toEqual([
      `There is no display, so Liber Gregis is served to your browser instead: ${link}`,
    ]);
  });

  test.skipIf(existsSync(join(ROOT, 'node_modules/electron/path.txt'))).each([
    { what: 'is refused', answer: (_, response) => response.writeHead(403).end() },
    { what: 'never starts', answer: () => {} },
  ])(
    "when Electron's download $what says so in one line, serves, and opens the browser",
    async ({ answer }) => {
      const home = scratchFolder();
      const [browser, opened] = [join(home, 'browser'), join(home, 'opened')];
      writeFileSync(browser, `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o755 });
      const mirror = await startMirror(answer);
      const { lines, link } = await launch(home, {
        ...{
          DISPLAY: '',
          WAYLAND_DISPLAY: join(home, 'no-display'),
          PATH: barePath(),
          BROWSER: browser,
        },
        XDG_CURRENT_DESKTOP: 'X-Generic',
        ELECTRON_GET_USE_PROXY: '',
        ELECTRON_MIRROR: mirror,
        npm_config_electron_mirror: mirror,
        electron_config_cache: home,
      });
      expect(lines).toEqual([
        `Electron's binary could not be downloaded, so Liber Gregis is served to your browser instead: ${link}`,
      ]);
      await expect.poll(() => readFileSync(opened, 'utf8').trim(), { timeout: 20_000 }).toBe(link);
    },
  );
});
