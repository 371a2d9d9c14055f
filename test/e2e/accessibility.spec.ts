import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

const LONG_NAME =
  'Bartholomew fitz Bartholomew of the Long Marsh beyond the Second Ford, called Unpronounceableundbreakablenameofgreatlength';

/** Visits every screen, dialog and popover, and calls `look` on each. */
async function tour(app, look) {
  const { page } = app;
  const see = async (name) => {
    await expect(page.locator('h1')).toBeVisible();
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], progress'));
    await look(name);
  };
  const close = async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  const dialog = async (button, entry?) => {
    await (entry ? app.menu(button, entry) : app.click(button));
    await expect(app.dialog).toBeVisible();
    await see(`${entry ?? button}`);
    await close();
  };
  const screen = async (name, ready) => {
    await app.goTo(name);
    await expect(page.getByText(ready).first()).toBeVisible();
    await see(name);
  };

  await app.start();
  await see('Welcome');
  await app.click('Explore the sample covenant');

  await screen('Roster', 'Aldith');
  for (const button of ['Add a character', 'Match bows']) await dialog(button);
  await app.click('Import');
  await app.dialog.getByRole('textbox').fill('Item,Qty\nOddment,2');
  await see('Import');
  await app.click('Review');
  await expect(app.dialog).toContainText('Oddment');
  await see('Review');
  await close();
  await app.click('Big Odo');
  for (const entry of ['Clone…', 'Retire…']) await dialog('More for Big Odo', entry);
  await dialog('Add gear');
  await dialog(app.figure('Big Odo: Load'));
  await app.click('Edit');
  await page.getByLabel('Name', { exact: true }).fill(LONG_NAME);
  await app.submit('Save');
  await see('Character');

  await screen('Armory', 'Belt hook');
  for (const button of ['Acquire', 'New item']) await dialog(button);
  for (const entry of ['Stock the stores for grogs…', 'Stores and caches…']) await dialog('More', entry);
  await app.click('Axe');
  await dialog('Piers (worn): actions');
  await see('Item');
  await app.click('Kits');
  await dialog('New kit');
  await see('Kits');
  await app.click('Restock');
  await see('Restock');

  await screen('Reckoner', 'It takes');
  await screen('Covenant', 'on opening');
  await screen('Help', 'Set up');
  await dialog(/^Search/);

  await screen('Expeditions', 'Draft');
  await dialog('New expedition');
  await app.click('The barrow at Thornhope');
  await expect(page.getByText('Ease the march')).toBeVisible();
  await see('Pack board');
  for (const button of ['Party', 'Add cargo', 'Saw', 'Piers', 'Print', 'Depart']) await dialog(button);
  await dialog('More', 'Name, leader, date and notes…');
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Depart');

  await app.click('Cliff or river');
  await see('At the table');
  for (const button of ['Loot', 'Shift a block', 'Split', 'Saw', 'Piers', 'Come home']) await dialog(button);
  for (const entry of [
    'Days, rations and foraging…',
    'Share out again…',
    'Leave a cache…',
    'Fetch a cache…',
    'A latecomer joins…',
  ])
    await dialog('More', entry);
  await app.click('Piers');
  await dialog('Falls…');
  await app.click('Come home');
  await app.submit('Come home');
  await expect(page.getByRole('table', { name: 'Account' })).toBeVisible();
  await see('Home');
  await screen('Ledger', 'came home');
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing on any screen or dialog in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const found = [];
    await tour(app, async (name) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      found.push(...violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html.slice(0, 150)}`));
    });
    expect(found).toEqual([]);
  });
}

// Half the size in CSS pixels is what 200% zoom makes of the window.
for (const [zoom, width, height] of [
  ['100%', 1280, 720],
  ['200%', 640, 360],
]) {
  test(`no control is cut off or out of reach at 1280 × 720 and ${zoom}, with a very long name`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const found = [];
    await tour(app, async (name) => {
      const faults = await page.evaluate(() => {
        const scrollsSideways = (element) => element.closest('.data-table, .carriers');
        const outside = [...document.querySelectorAll('button, input, select, h1, h2, p')].filter(
          (element) => {
            const { left, right, width: span } = element.getBoundingClientRect();
            return span > 1 && !scrollsSideways(element) && (left < -1 || right > innerWidth + 1);
          },
        );
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [
          ...outside.map((element) => element.outerHTML.slice(0, 100)),
          ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page overflows'] : []),
        ];
      });
      found.push(...faults.map((fault) => `${name}: ${fault}`));
    });
    expect(found).toEqual([]);
  });
}
