// Real Electron, wherever its binary is. Importing `electron` to find it would start a download.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { _electron, test as base, expect } from '@playwright/test';
import { gregis, ROOT } from '../support/gregis.ts';
import { readPdf } from '../support/pdf.ts';

const PACKAGE = join(ROOT, 'node_modules/electron');
const binary = () => join(PACKAGE, 'dist', readFileSync(join(PACKAGE, 'path.txt'), 'utf8'));

const environmentFor = (home) => ({ ...process.env, GREGIS_HOME: home, ELECTRON_RUN_AS_NODE: undefined });

function obstacle() {
  if (!existsSync(join(PACKAGE, 'path.txt')) || !existsSync(binary()))
    return "Electron's binary is not installed (node node_modules/electron/install.js fetches it)";
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'there is no display (xvfb-run gives one)';
  return null;
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async desktop({}, use) {
    const home = mkdtempSync(join(tmpdir(), 'gregis-electron-'));
    gregis(home, 'new', 'Greyfen.covenant', '--sample');
    const args = [ROOT, join(home, 'Greyfen.covenant')];
    const electron = await _electron.launch({ executablePath: binary(), args, env: environmentFor(home) });
    const page = await electron.firstWindow();
    await expect(page).toHaveTitle('Greyfen · Liber Gregis');
    const menu = (label) =>
      electron.evaluate(({ Menu }, wanted) => {
        const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu?.items ?? []);
        items.find((item) => item.label === wanted).click();
      }, label);
    await use({ electron, page, home, menu });
    await electron.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },
});

// The reason is in the title, since the list reporter shows no other. REQUIRE_ELECTRON makes a skip a failure.
const reason = process.env.REQUIRE_ELECTRON ? null : obstacle();
test.describe(reason ? `skipped: ${reason}` : 'in Electron', () => {
  test.skip(reason !== null, reason ?? '');

  test('a change is saved to the file, and undone from the menu', async ({
    desktop: { page, home, menu },
  }) => {
    await page.getByRole('navigation').getByRole('button', { name: 'Covenant' }).click();
    await page.getByRole('button', { name: /^Close \w+ \d+$/ }).click();
    await page.getByRole('button', { name: 'Close the season' }).click();
    await expect(page.getByRole('button', { name: /^Undo: / })).toBeVisible();
    await menu('Undo');
    await expect(page.getByRole('button', { name: /^Redo: / })).toBeVisible();
    expect(gregis(home, 'check', 'Greyfen.covenant').status).toBe(0);
  });

  test('an expedition is previewed and saved as a PDF', async ({
    desktop: { electron, page, home, menu },
  }) => {
    const pdf = join(home, 'barrow.pdf');
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, pdf);
    await page
      .getByRole('button', { name: /The barrow at Thornhope/ })
      .first()
      .click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('The barrow at Thornhope');
    await menu('Print…');
    await expect(page.getByRole('dialog').locator('canvas').first()).toBeVisible();
    await page.getByRole('button', { name: 'Save as PDF' }).click();
    await expect(async () => {
      expect((await readPdf(readFileSync(pdf)))[0].flat).toContain('The barrow at Thornhope');
    }).toPass({ timeout: 15_000 });
  });

  test('the page has no Node, no permissions and no second window', async ({
    desktop: { electron, page },
  }) => {
    expect(page.url()).toBe('app://gregis/');
    expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    expect(await page.evaluate(() => window.open('app://gregis/') === null)).toBe(true);
    expect(electron.windows()).toHaveLength(1);
  });

  test('a second launch hands its covenant to the first', async ({ desktop: { page, home } }) => {
    gregis(home, 'new', 'Second.covenant');
    await promisify(execFile)(binary(), ['--no-sandbox', ROOT, 'Second.covenant'], {
      cwd: home,
      env: environmentFor(home),
    });
    await expect(page).toHaveTitle('Second · Liber Gregis');
  });
});
