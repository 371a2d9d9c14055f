import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StandIn } from '../../build/stand-in/electron.ts';
import { ROOT } from '../support/gregis.ts';

// Chromium knows no app: scheme, so the page has this address instead. Every request is answered by a route.
const [REAL, SHOWN] = ['app://gregis', 'https://gregis.invalid'];

/** A copy of the built app beside a module called electron. Under node_modules, Playwright loads it as it is. */
function install(home, exports) {
  const modules = join(mkdtempSync(join(home, 'app-')), 'node_modules');
  for (const name of ['dist', 'migrations', 'package.json'])
    cpSync(join(ROOT, name), join(modules, 'liber-gregis', name), { recursive: true });
  for (const name of ['better-sqlite3', 'pdfmake', 'fontkit'])
    symlinkSync(join(ROOT, 'node_modules', name), join(modules, name), 'junction');
  mkdirSync(join(modules, 'electron'));
  writeFileSync(join(modules, 'electron/package.json'), '{"type": "module", "exports": "./index.js"}');
  writeFileSync(
    join(modules, 'electron/index.js'),
    `export const { ${Object.keys(exports)} } = globalThis.electronStandIn;`,
  );
  globalThis.electronStandIn = exports;
  return pathToFileURL(join(modules, 'liber-gregis/dist/main/main.js')).href;
}

export const isBlocked = (electron, url) =>
  new Promise((resolve) => electron.filter({ url }, ({ cancel }) => resolve(cancel)));

/** Hands a request over as Electron does: with no Origin and no length, but naming its initiator. */
async function answer(electron, route) {
  const sent = route.request();
  const url = sent.url().replace(SHOWN, REAL);
  if (await isBlocked(electron, url)) return route.abort();
  const { origin: _origin, 'content-length': _length, ...headers } = sent.headers();
  const request = new Request(url, { method: sent.method(), headers, body: sent.postDataBuffer() });
  if (!sent.isNavigationRequest()) request.initiatorOrigin = REAL;
  const response = await electron.handler(request);
  return route.fulfill({
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: Buffer.from(await response.arrayBuffer()),
  });
}

/** Starts the built main process on the stand-in, with the page as its window. */
export async function launch(page, home, { words = [], running, beforeReady } = {}) {
  const browser = {
    async load(url) {
      await page.context().unrouteAll({ behavior: 'ignoreErrors' });
      await page.context().route('**', (route) => answer(electron, route));
      await page.goto(url.replace(REAL, SHOWN));
    },
    run: (script) => page.evaluate(script),
  };
  const electron = new StandIn({ folder: home, browser, running });
  const main = install(home, electron.exports());
  const { argv, env } = process;
  Object.assign(process, { argv: ['liber-gregis', ...words], env: { ...env, GREGIS_HOME: home } });
  try {
    await import(main);
  } finally {
    Object.assign(process, { argv, env });
    process.removeAllListeners('uncaughtExceptionMonitor');
  }
  beforeReady?.(electron);
  await electron.becomeReady();
  await electron.windows[0]?.loading;
  return electron;
}

export const menuItem = (electron, ...labels) =>
  labels.reduce(
    ({ submenu }, wanted) => submenu.find(({ label, role }) => (label?.replace(/^&/, '') ?? role) === wanted),
    { submenu: electron.menu },
  );

export function chooseMenu(electron, ...labels) {
  const item = menuItem(electron, ...labels);
  if (item.enabled === false) throw new Error(`${labels.join(' > ')} is disabled`);
  item.click();
}
