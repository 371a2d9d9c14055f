import { expect, test } from './app.ts';

/** Presses a button just as the first page starts to be drawn, which is when its canvas is given a size. */
const pressWhileDrawing = (page, words) =>
  page.evaluate(
    (words) =>
      new Promise((pressed) => {
        const watcher = new MutationObserver(() => {
          watcher.disconnect();
          [...document.querySelectorAll('[role=dialog] button')].find((b) => b.textContent === words).click();
          pressed(true);
        });
        watcher.observe(document.body, { subtree: true, attributeFilter: ['width'] });
      }),
    words,
  );

test.beforeEach(async ({ app }) => {
  await app.startSample();
  await app.click('The barrow at Thornhope');
});

test('a preview closed while a page is being drawn raises no error', async ({ app, page }) => {
  await Promise.all([pressWhileDrawing(page, 'Done'), app.click('Print')]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await app.click('Print');
  await expect(page.locator('canvas[data-drawn]').first()).toBeVisible();
});

test('a preview changed while a page is being drawn shows the new pages', async ({ app, page }) => {
  await Promise.all([pressWhileDrawing(page, 'Cards'), app.click('Print')]);
  await expect(page.locator('canvas[data-drawn][aria-label="Page 1 of 3"]')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
