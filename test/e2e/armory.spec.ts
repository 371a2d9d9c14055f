import { expect, test } from './app.ts';

test('two expeditions compete for one saw, and one comes home with losses and restocks', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.click('New expedition');
  await page.getByLabel('Name', { exact: true }).fill('The mill race');
  for (const name of ['Godwin', 'Cuthbert']) await page.getByLabel(name).check();
  await app.submit('Share out the gear');
  await expect(page.getByRole('region', { name: 'Rival claims' })).toContainText(
    /The barrow at Thornhope.*Too few for both: .*Saw/,
  );

  await app.click('The barrow at Thornhope');
  await app.within(3, async () => {
    await app.click('Depart');
    await app.click('Depart', app.dialog);
    await expect(page.locator('canvas[data-drawn]').first()).toBeVisible();
    const opening = page.context().waitForEvent('page');
    await app.click('Print', app.dialog);
    await (await opening).close();
  });
  await app.submit('Done');

  await app.goTo('Expeditions');
  await app.click('The mill race');
  await expect(page.getByRole('region', { name: 'Short in the stores' })).toContainText('Saw0 of 1');
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Leave without it');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('SAW');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Saw .+ \(share\)$/]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Where it is' })).toContainText(
    'away on The barrow at Thornhope',
  );

  await app.goTo('Expeditions');
  await app.click('The barrow at Thornhope');
  await app.click('Come home');
  await expect(page.getByLabel("Day's food: used")).toHaveValue('56');
  await app.dialog.getByText('Shared gear').click();
  await page.getByLabel('Saw: lost').fill('1');
  await page.getByLabel('Leather tarp: damaged').fill('1');
  await app.submit('Come home');
  await expect(page.getByRole('row', { name: /^Saw/ }).getByRole('cell')).toHaveText([
    '1',
    '',
    '',
    '',
    '',
    '1',
    '',
  ]);

  // 56 days' food at 1d and the saw at 8d, with 9d to mend the tarp.
  await app.within(1, () => app.click('Restock and repair for 6s 1d'));
  await expect(page.getByText('Nothing is wanting')).toBeVisible();
  await app.within(2, async () => {
    await app.goTo('Expeditions');
    await app.click('Repeat The barrow at Thornhope');
  });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The barrow at Thornhope (2)');
  expect(app.gregis('check', 'Greyfen.covenant').status).toBe(0);
});

test('stock is added, edited in the table, sorted, issued and traced in the ledger', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.goTo('Armory');
  await app.click('New item');
  await page.getByLabel('Name', { exact: true }).fill('Bear trap');
  await page.getByLabel('Weight or Load of one').fill('Load 2');
  await page.getByLabel('Quantity').fill('200');
  await app.submit('Add');
  await app.click('Close');

  await app.click('At home');
  await expect(page.locator('tbody .name').first()).toHaveText('Bear trap');
  await page.getByLabel('Weight of Bear trap').fill('20 lb');
  await page.keyboard.press('Enter');
  await page.getByLabel('Choose Bear trap').check();
  await app.click('Act on the 1 chosen…');
  await page.getByLabel('To', { exact: true }).selectOption({ label: 'Cuthbert' });
  await page.getByLabel('Note (optional)').fill('For the wolves');
  await app.submit('Issue');

  await app.goTo('Roster');
  await app.click('Cuthbert');
  // A club, and 20 lb rounded up to Load 3.
  await expect(app.figure('Cuthbert: Load')).toHaveText('4');
  await app.menu('More for Cuthbert', 'History in the ledger');
  await expect(page.locator('.entries > li').first()).toContainText(
    'Issued Bear trap to Cuthbert For the wolves',
  );
});

test('a kit is made from the catalogue and added to an expedition', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Armory');
  await app.click('Kits');
  await app.click('New kit');
  await page.getByLabel('Name', { exact: true }).fill('Delving');
  await page
    .getByRole('group', { name: 'Line 1' })
    .getByRole('combobox', { name: 'Thing' })
    .pressSequentially('crow');
  await page.getByRole('option', { name: /^Crowbar/ }).click();
  await app.submit('Save');
  await app.goTo('Expeditions');
  await app.click('The barrow at Thornhope');
  await app.click('Add cargo');
  await app.submit('Delving');
  await expect(page.getByText('172.75 lb shared')).toBeVisible();
});

test('the item picker tells apart the variants of one catalogue item, and filters the ledger', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.goTo('Ledger');
  const picker = page.getByRole('combobox', { name: 'Item' });
  await picker.fill('short bow');
  await expect(page.getByRole('option', { name: /^Short bow/ })).toHaveText([
    /^Short bow Load/,
    /^Short bow \(Str 0\)/,
  ]);
  await picker.fill('crowb');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Crowbar/]);
  await page.getByRole('option', { name: /^Crowbar/ }).click();
  await expect(app.button('Clear')).toBeEnabled();
  await expect(page.locator('.entries > li').filter({ hasNotText: 'Crowbar' })).toHaveCount(0);
});

test('a draft that counts on someone who is away offers to go without them', async ({ app, page }) => {
  await app.startSample();
  await app.click('The barrow at Thornhope');
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Depart');
  await app.goTo('Expeditions');
  await app.click('New expedition');
  await page.getByLabel('Name', { exact: true }).fill('The mill');
  for (const name of [/^Piers/, /^Cuthbert/]) await page.getByRole('checkbox', { name }).check();
  await app.submit('Share out the gear');
  await expect(app.row('Piers').locator('.tag')).toHaveText('away');
  await app.click('Depart');
  await app.submit('Plan it without them');
  await expect(app.row('Piers')).toHaveCount(0);
  await expect(app.row('Cuthbert')).toBeVisible();
});
