import { expect, test } from './app.ts';

test('a person is edited whole, and found by what they know', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Roster');
  await app.within(3, async () => {
    await app.click('Edith');
    await app.click('Edit');
    await app.dialog.getByLabel('Age').fill('40');
    await app.dialog.getByLabel('Player').fill('Ann');
    await app.dialog.getByLabel('Presence').fill('+3');
    await app.dialog.getByLabel('Virtues and Flaws').fill('tough, Fear (dogs)');
    await app.submit('Save');
  });
  const sheet = page.getByRole('region', { name: 'Character', exact: true });
  for (const words of ['age 40', 'played by Ann', 'Pre+3', 'Tough, Fear (dogs)'])
    await expect(sheet).toContainText(words);
  await expect(sheet).not.toContainText('Heaviest crossbow');
  await expect(app.figure('Soak')).toHaveText('+5');

  await page.getByLabel('Filter the roster').fill('chirurgy');
  await expect(page.getByRole('table', { name: 'Roster' }).locator('tbody tr')).toHaveText([
    /Maud.*Chirurgy 5/,
    /Old Hamo.*Chirurgy 1/,
  ]);
  await app.within(0, async () => {
    await page.keyboard.press('Control+k');
    await app.dialog.getByRole('textbox').fill('int chirurgy 9');
    await expect(app.figure('Maud: Needs')).toHaveText('2+');
  });
  await app.click(app.figure('Maud: Total'));
  await expect(app.dialog).toContainText('Intelligence +2, Chirurgy +5 = +7');
});

test('it is 90 miles by barge: the days and the food follow the pace', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Roster');
  await app.click('Add a character');
  await page.getByLabel('Start from').selectOption('barge');
  await page.getByLabel('Name', { exact: true }).fill('The Heron');
  await app.submit('Add');
  await app.goTo('Expeditions');
  await app.click('The barrow at Thornhope');
  await app.within(0, async () => {
    for (const [label, typed] of [
      ['Miles', '90 miles'],
      ['Days there', '2'],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(typed);
      await page.keyboard.press('Enter');
    }
    await expect(page.getByLabel('Days of food')).toHaveValue('14');
  });
  await app.within(3, async () => {
    await app.click('Party');
    await app.click(app.dialog.getByLabel('The Heron'));
    await app.submit('Save');
  });
  await expect(page.getByLabel('Days of food')).toHaveValue('22');

  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit(/Depart|Acquire/);
  await app.click(/^A day passes/);
  await expect(app.figure('Still to go')).toHaveText('21 days');
  await expect(page.getByText('The food just lasts.')).toBeVisible();
  await page.getByLabel('Miles back').fill('108');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The food runs out 2 days too soon.')).toBeVisible();
  await app.within(2, async () => {
    await app.click('The Heron');
    await app.click('All ashore');
  });
  // 81 miles, two days and 108 miles, at 15 a day.
  await expect(app.figure('Still to go')).toHaveText('16 days');
});
