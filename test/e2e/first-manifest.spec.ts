import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture } from '../support/gregis.ts';
import { readPdf } from '../support/pdf.ts';
import { expect, test } from './app.ts';

const PRINTED = {
  Wulfric: [3, 0],
  'Old Hamo': [4, 4],
  Ysolde: [2, 2],
  Piers: [4, 3],
  Ælfgar: [4, 2],
  'Big Odo': [4, 3],
};

/** By the liber gregis, for six grogs and two magi over seven days. */
const REQUIRED = {
  "Day's food": 38,
  'Eating utensils': 2,
  'Flask of lamp oil': 3,
  'Grappling hook': 2,
  Lantern: 2,
  'Leather tarp': 2,
  'Pots and pans': 1,
  Pouch: 4,
  Sack: 4,
  Saw: 1,
  'Thin rope (ten paces)': 1,
  Waterskin: 2,
  'Wood axe': 1,
  'Woolen blanket': 2,
};

function totals(amounts) {
  const counts = {};
  for (const [name, quantity] of amounts) counts[name] = (counts[name] ?? 0) + Number(quantity ?? 1);
  return counts;
}

const chipsOn = async (page) =>
  (await page.locator('.chip').allTextContents()).map((text) => text.replace(/moved$/, '').split(' × '));

test('from nothing to a printed manifest, which is all still there after a restart', async ({
  app,
  page,
}) => {
  await app.start();
  await page.getByLabel("The covenant's name").fill('Thornhope');
  await app.click('Found it');

  await app.click('Paste stat blocks');
  await app.dialog
    .getByRole('textbox')
    .fill(
      ['six-grogs', 'magi-and-pony']
        .map((name) => readFileSync(fixture(`stat-blocks/${name}.txt`), 'utf8'))
        .join('\n\n'),
    );
  await app.click('Review');
  await expect(app.dialog).toContainText('9 added');
  await app.submit('Import');
  for (const [name, [burden, encumbrance]] of Object.entries(PRINTED)) {
    await expect(app.row(name).getByRole('cell').nth(5)).toHaveText(String(burden));
    await expect(app.row(name).getByRole('cell').nth(6)).toHaveText(String(encumbrance));
  }

  await app.goTo('Expeditions');
  await app.click('New expedition');
  await page.getByLabel('Name', { exact: true }).fill('The barrow');
  await page.getByLabel('Days').fill('7');
  for (const all of ['All grogs', 'All magi', 'All beasts']) await app.click(all);
  await app.submit('Share out the gear');
  await expect(page.getByText('167.75 lb shared')).toBeVisible();
  await expect(page.getByText('Best possible.')).toBeVisible();
  expect(totals(await chipsOn(page))).toEqual(REQUIRED);
  expect((await page.locator('.penalty').allTextContents()).sort()).toEqual([
    '1',
    '2',
    '2',
    '3',
    '3',
    '3',
    '4',
  ]);
  await expect(page.getByRole('region', { name: 'Short in the stores' })).toContainText('Saw0 of 1');

  await app.click('Print');
  await expect(page.locator('canvas[data-drawn]').first()).toBeVisible();
  const downloading = page.waitForEvent('download');
  await app.click('Save as PDF');
  const download = await downloading;
  const pdf = readFileSync(await download.path());
  const [first] = await readPdf(pdf);
  expect(download.suggestedFilename()).toBe('The barrow.pdf');
  expect(first.flat).toContain('Shared gear, 167.75 lb');
  for (const [name, quantity] of Object.entries(REQUIRED))
    expect(first.flat).toContain(quantity > 1 ? `${name} × ${quantity} ` : `${name} `);
  await app.submit('Done');

  const planned = app
    .gregis(
      'plan',
      'covenants/Thornhope.covenant',
      '--days',
      '7',
      '--name',
      'The barrow',
      '--json',
      '--pdf',
      'plan.pdf',
    )
    .json();
  expect(planned.sharedLb).toBe(167.75);
  expect(
    totals(planned.carriers.flatMap(({ share }) => share.map(({ item, quantity }) => [item, quantity]))),
  ).toEqual(REQUIRED);
  expect(readFileSync(join(app.home, 'plan.pdf')).equals(pdf), 'the same document from both').toBe(true);

  const before = await page.getByRole('table').innerText();
  await app.start();
  await app.click(/^Thornhope/);
  await app.click('The barrow');
  await expect(page.getByRole('table')).toHaveText(before, { useInnerText: true });
});

test('each mistake gets a helpful message and changes nothing', async ({ app, page }) => {
  await app.startSample();
  const saved = () => readFileSync(join(app.home, 'Greyfen.covenant'));
  const before = saved();
  async function refused(button, message) {
    await app.click(button, app.dialog);
    await expect(app.dialog.getByRole('alert')).toContainText(message);
  }

  await app.click('New expedition');
  await page.getByLabel('Name', { exact: true }).fill('Folly');
  await refused('Share out the gear', 'The party is empty');
  await app.click('All magi');
  await refused('Share out the gear', 'magi carry nothing');
  await app.click('All grogs');
  await page.getByLabel('Days').fill('0');
  await refused('Share out the gear', 'days must be a whole number from 1');
  await app.submit('Cancel');

  await app.goTo('Armory');
  await app.click('Acquire');
  await page.getByRole('combobox', { name: 'Thing' }).fill('Saw');
  await page.keyboard.press('Tab');
  await page.getByLabel('Quantity').fill('-2');
  await refused('Acquire', 'A quantity must be a whole number from 1');
  await app.submit('Cancel');

  await app.goTo('Roster');
  await app.click('Add a character');
  await page.getByLabel('Name', { exact: true }).fill('Hob');
  await page.getByLabel('Strength', { exact: true }).fill('abc');
  await refused('Add', 'Strength must be a whole number such as +2, 0 or −1, not “abc”');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Hob');
  expect(saved().equals(before)).toBe(true);
});

test('a character starts from a template, and is edited, cloned and retired', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Roster');
  await app.click('Add a character');
  await page.getByLabel('Start from').selectOption('soldier');
  await page.getByLabel('Name', { exact: true }).fill('<b>Hob</b>');
  await app.submit('Add');
  await expect(app.figure('<b>Hob</b>: Encumbrance')).toHaveText('3');
  await app.click('Edit');
  await page.getByLabel('Strength', { exact: true }).fill('+3');
  await app.submit('Save');
  await expect(app.figure('<b>Hob</b>: Encumbrance')).toHaveText('1');
  await app.menu('More for <b>Hob</b>', 'Clone…');
  await app.submit('Clone');
  await app.menu('More for <b>Hob</b>', 'Retire…');
  await app.submit('Retire');
  await page.getByLabel('Filter the roster').fill('hob');
  await expect(page.getByRole('table', { name: 'Roster' }).locator('.name')).toHaveText(['<b>Hob</b> 2']);
});
