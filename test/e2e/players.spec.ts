import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

test('the handout is previewed with the sections that are ticked', async ({ app, page }) => {
  await app.startSample();
  await app.click('Handout');
  const headings = page.frameLocator('iframe').locator('h2');
  await expect(headings).toHaveText(['Library', 'Vis', 'Devices', 'Treasury', 'Roster', 'Chronicle']);
  await page.getByLabel('Treasury').uncheck();
  await expect(headings).toHaveCount(5);
  const [download] = await Promise.all([page.waitForEvent('download'), app.click('Save the handout')]);
  expect(download.suggestedFilename()).toMatch(/^Handout of .*\.html$/);
});

test('on a phone it fits, passes axe, and is searched and sorted', async ({ app, browser }) => {
  app.gregis('new', 'G.covenant', '--sample');
  app.gregis('export', 'G.covenant', 'out.html');
  const file = join(app.home, 'out.html');
  expect(statSync(file).size).toBeLessThan(1_000_000);
  const page = await (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  expect(asked).toHaveLength(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const summae = page.getByRole('group', { name: 'Summae' });
  await summae.getByRole('button', { name: 'Level' }).click();
  const levels = (await summae.locator('td:nth-child(3)').allTextContents()).map(Number);
  expect(levels).toEqual(levels.toSorted((a, b) => b - a));
  await page.getByRole('searchbox').fill('aelfgar');
  await expect(page.getByRole('rowheader', { name: 'Ælfgar' }).first()).toBeVisible();
  await expect(summae).toBeHidden();
});

test('a table is copied with an unidentified thing under its plain name', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.startSample();
  await app.goTo('Devices');
  await app.menu('Copy the table', 'As Markdown');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect
    .poll(copied)
    .toMatch(/^\| Device \| Effects .*\| A tarnished mirror \(unidentified\) \| \| \| \|/s);
  await app.goTo('Vis');
  await app.menu('Copy the table', 'As BBCode');
  await expect.poll(copied).toContain('[tr][td]Creo[/td]');
});
