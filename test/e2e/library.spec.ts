import { expect, test } from './app.ts';

test('the library shows its weak Arts at once, finds what a magus can learn, and lends in three clicks', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.within(2, async () => {
    await app.goTo('Library');
    await expect(app.button('Auram: no summa; no tractatus')).toBeVisible();
    app.clicks += 1;
    await page.getByLabel('Can teach').selectOption('Theodora');
  });
  // She has read this tractatus, and there is no other copy.
  await expect(app.row('On Forgetting')).toHaveCount(0);
  await expect(page.getByRole('row').nth(1)).toContainText('The Open Eye');

  await app.within(3, async () => {
    await app.click('The Fabric of Man');
    await app.click('Lend…');
    await page.getByLabel('Lent to').fill('Durenmar');
    await app.submit('Lend');
  });
  await expect(page.getByRole('region', { name: 'Where it is' })).toContainText(
    'With Durenmar due Spring 1222',
  );

  await page.keyboard.press('Control+k');
  await page.keyboard.type('take back corpus summa');
  await expect(app.dialog.getByRole('option').first()).toContainText(
    'Take The Fabric of Man back from Durenmar',
  );
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Where it is' })).not.toContainText('Durenmar');
});

test('a volume of two texts is added, and a bad figure is named and loses nothing', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Library');
  await app.click('Add a book');
  await page.getByLabel('Art or Ability').fill('au');
  await app.dialog.getByLabel('Level').fill('ten');
  await app.dialog.getByLabel('Quality').fill('14');
  await app.click('Bind in another text');
  await app.dialog.getByLabel('Type').last().selectOption('lab text');
  await page.getByLabel('Spell').fill('The Kind Wind');
  await app.dialog.getByLabel('Arts').fill('CrAu');
  await app.click('Add', app.dialog);
  await expect(app.dialog).toContainText('A level must be a whole number such as 12, not “ten”.');
  await app.dialog.getByLabel('Level').first().fill('10');
  await app.submit('Add');
  await expect(app.button('Auram: summa of level 10, quality 14; no tractatus')).toBeVisible();
  await expect(app.row('The Kind Wind')).toContainText('CrAu');
});
