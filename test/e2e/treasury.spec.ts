import { expect, test } from './app.ts';

test('ten more grogs are priced as the count is typed, and saved only when asked', async ({ app, page }) => {
  app.gregis('new', 'Vernus.covenant');
  await app.start('Vernus.covenant');
  await app.goTo('Treasury');
  await app.click('Enter an income');
  await page.getByLabel('Source', { exact: true }).fill('Farms');
  await app.submit('Save');
  for (const [kind, count] of Object.entries({ Magi: 6, Companions: 4, Specialists: 3, Grogs: 10 }))
    await page.getByLabel(kind, { exact: true }).fill(String(count));
  await app.click('Make it so');
  // The book's £90, less the pound for arms that these have not got.
  await expect(app.figure('Points of inhabitants')).toHaveText('77');
  await expect(app.figure('Expenditure')).toHaveText('£89');

  await app.within(1, async () => {
    await app.click(page.getByLabel('Grogs', { exact: true }));
    await page.keyboard.type('10');
  });
  await expect(app.figure('Expenditure')).toHaveText('£103');
  await expect(page.getByText('The silver runs out in 1220.')).toBeVisible();
  expect(app.gregis('show', 'Vernus.covenant', 'accounts', '--json').json().points).toBe(77);
});
