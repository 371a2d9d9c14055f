// The built main process against a stand-in for Electron, with Chromium as its window. Electron itself does not run.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { everyBackup } from '#electron/document/backups.ts';
import { gregis } from '../support/gregis.ts';
import { readPdf } from '../support/pdf.ts';
import { useEveryPart } from '../support/smoke.ts';
import { chooseMenu, isBlocked, launch, menuItem } from './desktop.ts';

const test = base.extend({
  async home({ page }, use) {
    const home = mkdtempSync(join(tmpdir(), 'gregis-desktop-'));
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await use(home);
    await page.context().unrouteAll({ behavior: 'ignoreErrors' });
    rmSync(home, { recursive: true, force: true });
    expect(faults).toEqual([]);
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
function asOnMac(act) {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  act();
  Object.defineProperty(process, 'platform', { value: platform });
}

const expectShowing = (page, name) => expect(page).toHaveTitle(`${name} · Liber Gregis`);
const textOf = async (pdf) => (await readPdf(readFileSync(pdf))).map(({ flat }) => flat).join(' ');
const prevents = (emitter, name, ...details) => {
  let prevented = false;
  emitter.emit(name, { preventDefault: () => (prevented = true) }, ...details);
  return prevented;
};

function covenantAt(home, name, ...options) {
  const path = join(home, `${name}.covenant`);
  gregis(home, 'new', path, ...options);
  return path;
}

test('a journey through menus, dialogs and printing', async ({ page, home }) => {
  const greyfen = covenantAt(home, 'Greyfen', '--sample');
  const electron = await launch(page, home);
  const menu = (...labels) => chooseMenu(electron, ...labels);
  const choose = (name) => electron.choices.push(name && join(home, name));
  const dialog = page.getByRole('dialog');
  async function closeDialog() {
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  }

  await test.step('found a covenant, after cancelling once', async () => {
    expect(electron.windows).toMatchObject([{ visible: true }]);
    expect(menuItem(electron, 'File', 'Print…').enabled).toBe(false);
    await page.getByLabel("The covenant's name").fill('Ravensgill');
    choose(null);
    await button(page, 'Found it').click();
    await expect
      .poll(() => electron.shown)
      .toEqual([{ kind: 'save', text: join(home, 'covenants/Ravensgill.covenant') }]);
    await expect(page.locator('form')).toHaveAttribute('aria-busy', 'false');
    choose('Ravensgill');
    await button(page, 'Found it').click();
    await expectShowing(page, 'Ravensgill');
    expect(existsSync(join(home, 'Ravensgill.covenant'))).toBe(true);
  });

  await test.step("import, where Undo is the text field's own", async () => {
    const block = 'Piers\nCharacteristics: Str +1, Sta +1, Dex +2, Qik +2\nEquipment: axe';
    menu('File', 'Import…');
    const field = dialog.getByRole('textbox');
    await field.fill(block);
    menu('Edit', 'Undo');
    await expect(field).toHaveValue('');
    menu('Edit', 'Search…');
    menu('Edit', 'Redo');
    await expect(field).toHaveValue(block);
    await button(dialog, 'Review').click();
    await button(dialog, /^Import/).click();
    await expect(dialog).toHaveCount(0);
  });

  await test.step('undo and redo the import', async () => {
    const roster = () => gregis(home, 'show', 'Ravensgill.covenant', 'roster', '--json').json();
    await button(page.getByRole('navigation'), 'Roster').click();
    menu('Edit', 'Undo');
    await expect(button(page, /^Redo: /)).toBeVisible();
    expect(roster()).toEqual([]);
    menu('Edit', 'Redo');
    await expect(button(page, /^Undo: /)).toBeVisible();
    expect(roster()).toMatchObject([{ name: 'Piers' }]);
  });

  await test.step('export, but not over a covenant; and save a copy', async () => {
    menu('File', 'Export…');
    choose('Greyfen.covenant');
    await button(dialog, 'Roster as CSV').click();
    await expect(page.getByRole('alert')).toContainText('That names a covenant');
    choose('roster.csv');
    await button(dialog, 'Roster as CSV').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(readFileSync(join(home, 'roster.csv'), 'utf8')).toContain('Piers');
    await dialog.focus();
    await closeDialog();
    choose('Spare.covenant');
    menu('File', 'Save a Copy…');
    await expect(dialog).toContainText('Spare.covenant');
    expect(gregis(home, 'check', 'Spare.covenant').status).toBe(0);
    await closeDialog();
  });

  await test.step('open another, and print its expedition', async () => {
    electron.choices.push(greyfen);
    menu('File', 'Open…');
    await expectShowing(page, 'Greyfen');
    await button(page, /The barrow at Thornhope/)
      .first()
      .click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('The barrow at Thornhope');
    menu('File', 'Print…');
    await expect(dialog.locator('canvas').first()).toBeVisible();
    await button(dialog, 'Print').click();
    await expect.poll(() => electron.shown.at(-1).kind).toBe('document');
    expect(await textOf(electron.shown.at(-1).text)).toContain('Ælfgar');
    choose('barrow.pdf');
    await button(dialog, 'Save as PDF').click();
    await expect.poll(() => existsSync(join(home, 'barrow.pdf'))).toBe(true);
    expect(await textOf(join(home, 'barrow.pdf'))).toContain('The barrow at Thornhope');
  });

  await test.step('go back by Open Recent, which leaves no dialog of the other covenant', async () => {
    menu('File', 'Open Recent', 'Ravensgill');
    await expectShowing(page, 'Ravensgill');
    await expect(dialog).toHaveCount(0);
  });

  await test.step('help, About and New', async () => {
    menu('help', "Storyguide's Guide");
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Help');
    menu('help', 'About Liber Gregis');
    expect(electron.shown.at(-1).text).toMatch(/1\.2\.3.*Ars Magica/s);
    menu('File', 'New Covenant…');
    await expect(button(page, 'Found it')).toBeVisible();
  });
});

test('the window is sandboxed, and nothing leads in or out', async ({ page, home }) => {
  const electron = await launch(page, home);
  const [window] = electron.windows;
  expect(electron).toMatchObject({ sandboxed: true, spellChecks: false });
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(readFileSync(window.options.webPreferences.preload, 'utf8')).not.toContain('contextBridge');
  expect(Object.keys(electron.schemes[0].privileges).join()).not.toMatch(/corsEnabled|bypassCSP/);
  expect(window.onWindowOpen({ url: 'https://elsewhere.invalid' })).toEqual({ action: 'deny' });
  expect(prevents(window.webContents, 'will-navigate')).toBe(true);
  expect(electron.switches.get('host-resolver-rules')).toBe('MAP * ~NOTFOUND');

  for (const url of ['https://elsewhere.invalid/', 'wss://elsewhere.invalid/', pathToFileURL(home).href])
    expect(await isBlocked(electron, url), url).toBe(true);
  for (const permission of ['media', 'geolocation', 'notifications', 'openExternal', 'clipboard-read']) {
    expect(electron.checkPermission(null, permission), permission).toBe(false);
    expect(await new Promise((decide) => electron.askPermission(null, permission, decide))).toBe(false);
  }

  const ask = (url, initiatorOrigin) =>
    electron.handler(Object.assign(new Request(url), { initiatorOrigin }));
  expect((await ask('app://gregis/')).headers.get('content-security-policy')).toContain("default-src 'self'");
  expect((await ask('app://other/')).status).toBe(403);
  for (const stranger of ['https://elsewhere.invalid', 'null'])
    expect((await ask('app://gregis/api/trpc/covenant.status', stranger)).status).toBe(403);
});

test('a double-clicked covenant opens in the one window, however the system names it', async ({
  page,
  home,
}) => {
  const [first, second, third] = ['First', 'Second saga', 'Third'].map((name) => covenantAt(home, name));
  const running = await launch(page, home, { words: ['--some-switch', first] });
  await expectShowing(page, 'First');

  running.windows[0].state = 'minimized';
  const latecomer = await launch(page, home, { words: [pathToFileURL(second).href], running });
  expect(latecomer).toMatchObject({ hasQuit: true, windows: [] });
  await expectShowing(page, 'Second saga');

  expect(prevents(running.events, 'open-file', third)).toBe(true);
  await expectShowing(page, 'Third');
  expect(running.windows).toMatchObject([{ state: 'normal' }]);

  gregis(home, 'new', 'Endless');
  await launch(page, home, { words: [`--covenant=${join(home, 'Endless')}`], running });
  await expectShowing(page, 'Endless');
});

test('a damaged covenant that macOS sends before ready is refused, and its backup offered', async ({
  page,
  home,
}) => {
  const path = covenantAt(home, 'Saga');
  (await launch(page, home, { words: [path] })).windows[0].close();
  rmSync(path);
  writeFileSync(path, 'spoilt');

  const electron = await launch(page, home, {
    beforeReady: ({ events }) => prevents(events, 'open-file', path),
  });
  expect(electron.shown).toEqual([{ kind: 'error', text: expect.stringContaining('not a covenant file') }]);
  electron.choices.push(join(home, 'Mended.covenant'));
  await button(page, /^Restore its backup/).click();
  await expectShowing(page, 'Saga');
});

test('the window and the last file are remembered, unless the window would be off the screen', async ({
  page,
  home,
}) => {
  const bounds = { x: 40, y: 30, width: 900, height: 700 };
  const first = await launch(page, home, { words: [covenantAt(home, 'Saga')] });
  Object.assign(first.windows[0], { bounds, state: 'maximized' }).close();
  expect(first.hasQuit).toBe(process.platform !== 'darwin');

  const [window] = (await launch(page, home)).windows;
  await expectShowing(page, 'Saga');
  expect(window).toMatchObject({ bounds, state: 'maximized', visible: true });
  Object.assign(window, { bounds: { ...bounds, x: 5000 } }).close();
  expect((await launch(page, home)).windows[0].options.x).toBeUndefined();
});

test('a crashed window is logged and reloaded, and a closed one comes back from the Dock', async ({
  page,
  home,
}) => {
  const electron = await launch(page, home, { words: [covenantAt(home, 'Saga')] });
  await page.goto('about:blank');
  electron.windows[0].webContents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 11 });
  await expectShowing(page, 'Saga');
  expect(readFileSync(join(home, 'data/liber-gregis.log'), 'utf8')).toContain('crashed');

  await electron.windows[0].loading;
  asOnMac(() => electron.windows[0].close());
  electron.events.emit('activate');
  await electron.windows[1].loading;
  await expectShowing(page, 'Saga');
});

test('a long import runs in a utility process, and closing the window backs it up', async ({
  page,
  home,
}) => {
  const electron = await launch(page, home, { words: [covenantAt(home, 'Greyfen', '--sample')] });
  await useEveryPart(page);
  expect(electron.processes).toHaveLength(1);
  electron.windows[0].close();
  const [[newest]] = everyBackup(join(home, 'data'));
  expect(newest.reason).toBe('closing');
  expect(gregis(home, 'show', newest.path, 'stock').stdout).toContain('Curio number 1999');
});

test('a dropped covenant is opened where it is', async ({ page, home }) => {
  const path = covenantAt(home, 'Saga');
  const [window] = (await launch(page, home)).windows;
  await page.exposeFunction('toShell', (...sent) => void window.webContents.emit('ipc-message', {}, ...sent));
  await page.evaluate(`(require => { ${readFileSync(window.options.webPreferences.preload, 'utf8')}
  })(() => ({ ipcRenderer: { send: toShell }, webUtils: { getPathForFile: () => ${JSON.stringify(path)} } }))`);
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([''], 'Saga.covenant'));
    return dragged;
  });
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expectShowing(page, 'Saga');
  expect(existsSync(join(home, 'covenants'))).toBe(false);
});

test('text has a right-click menu, and a file dialog keeps its own Undo though its folder is denied', async ({
  page,
  home,
}) => {
  const electron = await launch(page, home, { words: [covenantAt(home, 'Saga')] });
  for (const isEditable of [false, true])
    electron.windows[0].webContents.emit('context-menu', {}, { isEditable, editFlags: { canPaste: true } });
  expect(electron.popups).toEqual([expect.arrayContaining([{ role: 'paste', enabled: true }])]);

  await expectShowing(page, 'Saga');
  writeFileSync(join(home, 'covenants'), 'in the way');
  const choice = Promise.withResolvers();
  electron.choices.push(choice.promise);
  chooseMenu(electron, 'File', 'Save a Copy…');
  await expect.poll(() => electron.shown).toEqual([{ kind: 'save', text: 'Saga copy.covenant' }]);
  asOnMac(() => chooseMenu(electron, 'Edit', 'Undo'));
  expect(electron.nativeActions).toEqual(['undo:']);
  choice.resolve(join(home, 'Spare.covenant'));
  await expect(page.getByRole('dialog')).toContainText('Spare.covenant');
});
