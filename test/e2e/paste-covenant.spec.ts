import { readFileSync } from 'node:fs';
import { fixture } from '../support/gregis.ts';
import { expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  app.gregis('new', 'Saltmarsh.covenant');
  await app.start('Saltmarsh.covenant');
  await app.click('Paste or import');
  await app.dialog.getByRole('textbox').fill(readFileSync(fixture('holdings/run-in.txt'), 'utf8'));
});

test('a covenant’s page is pasted in two clicks', async ({ app }) => {
  await app.within(2, async () => {
    await app.click('Review');
    await expect(app.dialog).toContainText(
      '6 books, 4 lab texts, 2 vis sources of 9 pawns a year, 20 pawns in stock',
    );
    await app.submit('Import');
  });
  await app.goTo('Covenant');
  await expect(app.figure('In all, for low power: Build Points')).toHaveText('191');
});

test('a book is corrected in the review, and one of two namesakes left out', async ({ app }) => {
  await app.click('Review');
  await app.click('Correct Muto summa');
  const quality = app.dialog.getByLabel('Quality');
  await quality.fill('fine');
  await quality.press('Enter');
  await expect(app.dialog).toContainText('Quality must be a whole number');
  await quality.fill('17');
  await quality.press('Enter');
  await expect(app.dialog).toContainText('Summa on Muto, level 5, quality 17');
  await app.click(app.dialog.getByRole('checkbox', { name: 'Aegis of the Hearth' }).first());
  await expect(app.dialog).toContainText('3 lab texts');
  await app.submit('Import');

  const texts = app.gregis('show', 'Saltmarsh.covenant', 'library', '--json').json();
  expect(texts.find(({ subject }) => subject === 'Muto').quality).toBe(17);
  expect(texts.filter(({ subject }) => subject === 'Aegis of the Hearth').map(({ level }) => level)).toEqual([
    25,
  ]);
});
