import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Locator } from '@playwright/test';
import { findBrowser } from './browser.ts';
import { ROOT } from './vite.renderer.ts';

const home = mkdtempSync(join(tmpdir(), 'gregis-pictures-'));
const [launcher, file] = [join(ROOT, 'build/gregis.js'), join(home, 'Greyfen.covenant')];
const env = { ...process.env, GREGIS_HOME: home };
const inDocs = (name: string): string => join(ROOT, 'docs/pictures', name);

execFileSync(process.execPath, [launcher, 'new', file, '--sample'], { env });
const server: ChildProcess = spawn(process.execPath, [launcher, 'serve', file], { env });
const [url] = await once(server.stdout as NodeJS.ReadableStream, 'data');
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({ viewport: { width: 1360, height: 780 }, locale: 'en-GB' });
const button = (name: string): Locator => page.getByRole('button', { name, exact: true }).last();

await page.goto(String(url).trim());
await page.getByRole('heading', { name: 'Holdings' }).click();
await page.screenshot({ path: inDocs('overview.png') });

for (const [screen, ready] of Object.entries({
  Seasons: 'tbody tr',
  Vis: 'tbody tr',
  Library: 'tbody tr',
  Treasury: '.chart svg',
})) {
  await page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click();
  await page.getByRole('heading', { name: screen, level: 1 }).waitFor();
  await page.locator(ready).first().waitFor();
  await page.screenshot({ path: inDocs(`${screen.toLowerCase()}.png`), animations: 'disabled' });
}

await button('Overview').click();
await button('The barrow at Thornhope').click();
await page.getByText('Ease the march').waitFor();
await page.screenshot({ path: inDocs('pack-board.png') });

await button('Depart').click();
await button('Depart').click();
const downloading = page.waitForEvent('download');
await button('Save as PDF').click();
await (await downloading).saveAs(inDocs('manifest.pdf'));

await page.setViewportSize({ width: 1360, height: 1500 });
await button('Cards').click();
await page.locator('canvas[data-drawn][aria-label^="Page 1 of"]').screenshot({ path: inDocs('cards.png') });

await page.setViewportSize({ width: 1360, height: 780 });
await button('Done').click();
await button('A day passes').click();
await page.getByText('Day 2 of 7').waitFor();
await page.screenshot({ path: inDocs('at-the-table.png') });
await button('Packs down').click();
await page.getByRole('columnheader', { name: 'Soak' }).waitFor();
await page.screenshot({ path: inDocs('fight.png') });

await browser.close();
server.kill();
await once(server, 'exit');
rmSync(home, { recursive: true });
