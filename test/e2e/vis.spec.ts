import { expect, test } from './app.ts';

const shown = (app, what) => JSON.parse(app.gregis('show', 'Greyfen.covenant', what, '--json').stdout);

test('a cell opens and is typed over in one click, and wages take two', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Vis');
  await app.within(1, async () => {
    await app.click(page.getByLabel('Reserve: Rego'));
    await expect(page.getByRole('region', { name: 'History', exact: true })).toContainText('to the reserve');
    await page.keyboard.type('9\n');
    await expect(page.getByRole('region', { name: 'History', exact: true })).toContainText(
      'counted: 9, not 4',
    );
  });
  const total = page.getByRole('row', { name: /^In all/ }).getByRole('cell');
  const before = (await total.allTextContents()).map(Number);
  await app.within(2, async () => {
    await app.click('Pay wages');
    await app.submit('Pay');
  });
  // Two pawns to each of four magi, from the covenant and not its reserve.
  await expect(total).toHaveText(
    [-8, 0, 2, 2, 2, 2, 0].map((change, column) => `${before[column] + change}`),
  );
});

test('arms are enchanted, and a charged item is entered', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Devices');
  await app.click('Enchant…');
  await page.keyboard.type('Short spear');
  await app.click(page.getByRole('option', { name: /^Short spear/ }));
  await app.click('Next');
  await app.dialog.getByLabel('Charges').fill('3');
  await app.dialog.getByLabel('Effect', { exact: true }).fill('Thorn');
  await app.dialog.getByLabel('Arts').fill('MuHe');
  await app.dialog.getByLabel('Requisites').fill('Te');
  await app.dialog.getByLabel('Level').fill('15');
  await app.submit('Enchant');
  await app.click('Use Short spear (enchanted)');
  await expect(app.row('Short spear (enchanted)')).toContainText('2 charges');
  expect(shown(app, 'devices').find(({ name }) => name === 'Short spear (enchanted)')).toMatchObject({
    quantity: 1,
    charges: 2,
    effects: [{ name: 'Thorn', arts: 'MuHe', requisites: ['Terram'], level: 15, usesPerDay: null }],
  });
});

test('vis and a wand go on a trip, some is used, more is found, and the grid is right at home', async ({
  app,
  page,
}) => {
  await app.startSample();
  await app.goTo('Vis');
  const corpus = Number(await page.getByLabel('Covenant: Corpus').inputValue());
  await app.goTo('Expeditions');
  await app.click('The barrow at Thornhope');
  await app.click('Take vis or devices…');
  await page.getByLabel('How many Rego vis from Reserve').fill('3');
  await page.getByLabel('How many Rowan wand from Armory').fill('1');
  await app.submit('Take along');
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Depart');

  const magic = page.getByRole('region', { name: 'Vis and devices' });
  await app.within(1, () => app.click('Use Rowan wand'));
  await expect(magic).toContainText('2 left today');
  await app.within(1, () => app.click('Spend 1 of Rego vis from Aldith (worn)'));
  await expect(magic).toContainText('2 pawns of Rego');
  await app.click('Loot');
  await page.keyboard.type('8 pawns of Corpus in satyr horns');
  await expect(app.dialog).toContainText('Corpus vis (satyr horns)');
  await app.submit('Take it');
  await app.click('Come home');
  await app.submit('Come home');

  await app.goTo('Vis');
  await expect(page.getByLabel('Reserve: Rego')).toHaveValue('3');
  await expect(page.getByLabel('Covenant: Corpus')).toHaveValue(`${corpus + 8}`);
  const { stocks, sources } = shown(app, 'vis');
  expect(stocks).toContainEqual({ art: 'Rego', pawns: 3, owner: null, holder: 'Reserve', reserve: true });
  expect(sources).toContainEqual({ name: 'The drowned bell', art: 'Vim', pawns: 6 });
  expect(shown(app, 'devices').find(({ name }) => name === 'Rowan wand').holder).toBe('Armory');
});
