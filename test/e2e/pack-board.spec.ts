import { expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  await app.startSample();
  await app.click('The barrow at Thornhope');
});

test('dragging shows what each Encumbrance would become, and pins on dropping', async ({ app, page }) => {
  await app.button('Pots and pans').hover();
  await page.mouse.down();
  await app.row('Piers').hover();
  await app.row('Piers').hover({ position: { x: 300, y: 20 } });
  // Piers is at Load 14 and something; 14 lb more is past Load 15, so Burden 5, less Strength 1.
  await expect(app.row('Piers')).toContainText('3 → 4');
  await page.mouse.up();
  await expect(app.button('Pinned: Pots and pans', app.row('Piers'))).toBeVisible();
  await expect(app.figure('Piers: Encumbrance marching')).toHaveText('4');
  await page.keyboard.press('Control+z');
  await expect(app.figure('Piers: Encumbrance marching')).toHaveText('3');
});

test('the keyboard alone asks why, and moves a thing', async ({ app, page }) => {
  await app.button('Pots and pans').focus();
  await page.keyboard.press('Enter');
  await expect(app.dialog).toContainText('Nobody else has room for it before their next penalty.');
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveText('Ælfgar 2 → 3');
  await page.keyboard.press('Enter');
  await expect(app.button('Pinned: Pots and pans', app.row('Ælfgar'))).toBeFocused();
  await expect(page.getByRole('status').filter({ hasText: 'Done' })).toHaveText(
    'Done: Pin Pots and pans to Ælfgar',
  );
});

test('every change plans again: days, wine, cargo, orders and advice', async ({ app, page }) => {
  await page.getByLabel('Days', { exact: true }).fill('8');
  await page.keyboard.press('Enter');
  await expect(page.getByText('183.75 lb shared')).toBeVisible();

  await app.click('Add cargo');
  await page.getByRole('combobox', { name: 'Thing' }).fill('a reliquary, 40 lb');
  await app.submit('Add');
  await expect(page.getByText('223.75 lb shared')).toBeVisible();

  await app.click('Piers');
  await page.getByLabel('Takes a share').uncheck();
  await page.keyboard.press('Escape');
  await page.getByLabel('Wine').check();
  await expect(app.figure('Piers: Load')).toHaveText('14.3');
  await app.click(app.figure('Piers: Load'));
  await expect(app.dialog).toContainText('worn 10 + pack 4 + on the pack 0.3 = Load 14.3');
  await page.keyboard.press('Escape');

  await expect(page.locator('.sentences[aria-busy="false"]')).toBeVisible();
  await app.click('Take Gog (ox)');
  await expect(app.row('Gog')).toBeVisible();
});

test('the room left and the shared weight open to their arithmetic', async ({ app, page }) => {
  // Piers has Strength +1 and Burden 4. Burden 5 begins at Load 15, which is 105 lb.
  await app.figure('Piers: room').click();
  await expect(app.dialog).toContainText('Encumbrance 4 begins at Load 15, 105 lb');
  await page.keyboard.press('Escape');
  await app.figure('Shared gear').click();
  await expect(app.dialog).toContainText(/Pots and pans14 lb.*In all167\.75 lb/);
});

test('the board shows every column at 1024 by 700', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(app.figure('Piers: Encumbrance marching')).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.carriers').evaluate((board) => board.scrollWidth - board.clientWidth)).toBe(0);
});

test('a homecoming takes two clicks, and its food follows the days away', async ({ app, page }) => {
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Depart');
  await app.within(2, async () => {
    await app.click('Come home');
    await expect(app.dialog.getByText('6 packs')).toBeVisible();
    await expect(page.getByLabel('Lantern in the packs: lost')).toBeHidden();
    await page.getByLabel('Days away').fill('4');
    // Eight mouths for four days.
    await expect(app.dialog).toContainText("Day's food × 32 used");
    await app.submit('Come home');
  });
  await expect(page.getByText('Home · Spring 1221 · 4 days')).toBeVisible();
});
