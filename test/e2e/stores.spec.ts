import { expect, test } from './app.ts';

const filterTo = (page, text) => page.getByLabel('Filter the stock').fill(text);

test('a ticked damaged thing is the one written off, a hidden tick is passed over, and the focus stays', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.goTo('Armory');
  await app.click('Acquire');
  await page.getByLabel('Thing').first().fill('3 gongs, 2 lb each');
  await app.submit('Acquire');
  await filterTo(page, 'saw');
  await page.getByLabel('Choose Saw').check();
  await filterTo(page, 'gong');
  for (const [action, button] of [
    ['damage', 'Mark as damaged'],
    ['write-off', 'Write off'],
  ]) {
    await page.getByLabel('Choose Gong').check();
    await app.click('Act on the 1 chosen…');
    await page.getByLabel('Action', { exact: true }).selectOption(action);
    await expect(app.dialog).toContainText('Gong');
    await expect(app.dialog).not.toContainText('Saw');
    await app.submit(button);
    await expect(page.locator('main :focus')).toHaveCount(1);
  }
  await app.click('Gong');
  await expect(page.getByRole('region', { name: 'Where it is' }).getByRole('listitem')).toHaveText([
    /^Armory\s*2$/,
  ]);
});

test('Escape asks before discarding a form, and the picker suggests after a count', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Armory');
  await app.click('Acquire');
  const thing = page.getByRole('combobox', { name: 'Thing' }).first();
  await thing.pressSequentially('3 shov');
  await app.click(page.getByRole('option', { name: /^(3 )?Shovel/ }));
  await expect(thing).toHaveValue('3 Shovel');
  await page.getByLabel('Note (optional)').focus();
  await expect(thing).toHaveValue('3 Shovel');
  await page.mouse.click(5, 5);
  await page.getByLabel('Note (optional)').click();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Discard what you have entered?')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(thing).toHaveValue('3 Shovel');
  await page.keyboard.press('Escape');
  await app.click('Discard');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a cell is saved when it scrolls out of view, and a closed store leaves the filter', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.goTo('Armory');
  await page.getByLabel('Show').selectOption('The whole catalogue');
  const cell = page.getByLabel(/^Target of /).first();
  const label = await cell.getAttribute('aria-label');
  await cell.fill('77');
  await page.locator('.data-table').evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(page.getByLabel(label, { exact: true })).toHaveCount(0);
  await page.locator('.data-table').evaluate((table) => table.scrollTo(0, 0));
  await expect(page.getByLabel(label, { exact: true })).toHaveValue('77');

  await app.menu('More', 'Stores and caches…');
  await app.dialog.getByRole('textbox').last().fill('Loft');
  await page.keyboard.press('Enter');
  await expect(app.button('Close Loft')).toBeVisible();
  await app.submit('Done');
  await page.getByLabel('Show').selectOption('In Loft');
  await app.menu('More', 'Stores and caches…');
  await app.click('Close Loft');
  await app.submit('Done');
  await expect(page.getByLabel(label, { exact: true })).toBeVisible();
});

test('a lost axe is put back in one click, and an old entry is reversed after a restart', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.goTo('Roster');
  await app.click('Piers');
  await app.menu('Axe: actions', 'Hand on, damage, write off…');
  await page.getByLabel('Action', { exact: true }).selectOption('write-off');
  await app.submit('Write off');
  await expect(page.getByRole('region', { name: 'Usual kit' })).toContainText('Lacks Axe');
  await app.click('Restock');
  await app.within(1, () => app.click(/^Restock and repair for/));
  await app.goTo('Roster');
  await app.click('Piers');
  await expect(page.getByRole('region', { name: 'Usual kit' })).toContainText('Nothing is wanting');
  await app.menu('Axe: actions', 'Leave in quarters');
  await expect(page.getByRole('region', { name: 'Quarters' })).toContainText('Axe');

  await app.start('Greyfen.covenant');
  await app.goTo('Ledger');
  await app.click(/^Reverse: Put Piers back/);
  await expect(app.dialog).toContainText('because of “Issued Axe to Piers (quarters)”');
  await app.submit('Cancel');
  await app.click('Reverse: Issued Axe to Piers (quarters)');
  await app.submit('Reverse');
  await expect(page.getByText('Axe from Piers (quarters) to Piers (worn)')).toBeVisible();
});
