import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { runDesktop } from '#electron/hosts/cli/run-desktop.ts';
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

describe.runIf(process.platform === 'linux')('the desktop app, played by a script,', () => {
  function start({ installer = '', program = '' }) {
    const electron = scratchFolder();
    mkdirSync(join(electron, 'dist'));
    writeFileSync(join(electron, 'install.js'), installer);
    writeFileSync(join(electron, 'path.txt'), 'electron');
    writeFileSync(join(electron, 'dist/electron'), `#!/bin/sh\n${program}\n`, { mode: 0o755 });
    vi.stubEnv('DISPLAY', 'none');
    const warnings = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      warnings.mockRestore();
    });
    return { ended: runDesktop(undefined, electron), said: () => warnings.mock.calls.join() };
  }

  test("gives its installer's own reason, where that is not the download", async () => {
    const installer = `console.error(new Error('ENOSPC: no space left on device').stack); process.exit(1)`;
    expect(await start({ installer }).ended).toBe(
      'Electron could not be installed (ENOSPC: no space left on device)',
    );
  });

  test('gives the remedy where its sandbox is not allowed', async () => {
    const { ended, said } = start({
      program: 'echo "The SUID sandbox helper binary was found" >&2; exit 133',
    });
    expect(await ended).toContain('sandbox');
    expect(said()).toMatch(/sudo chown root .*chmod 4755 .*chrome-sandbox/);
  });

  test('is a failure when it aborts late', async () => {
    await expect(start({ program: 'sleep 5.2; kill -9 $$' }).ended).rejects.toThrow(
      'stopped unexpectedly (SIGKILL)',
    );
  });
});

test('a Node 22 without Node-API 10, and with no other beside it, is told so plainly', () => {
  const launcher = join(scratchFolder(), 'gregis.mjs');
  copyFileSync(join(ROOT, 'build/gregis.js'), launcher);
  const older = `data:text/javascript,Object.defineProperty(process,'versions',{value:{node:'22.13.0',napi:'9'}})`;
  const env = { ...process.env, NODE_PATH: '' };
  expect(spawnSync(process.execPath, ['--import', older, launcher], { encoding: 'utf8', env })).toMatchObject(
    {
      status: 1,
      stderr: expect.stringMatching(/^Liber Gregis needs Node 24.*\n$/),
    },
  );
});
