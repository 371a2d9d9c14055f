import { fixture } from '../support/gregis.ts';
import { expect, test } from './app.ts';

async function equip(app, thing) {
  await app.click('Add gear');
  await app.page.getByRole('combobox', { name: 'Thing' }).fill(thing);
  await app.page.keyboard.press('Tab');
  await app.submit('Add');
}

async function add(app, name, { template, strength }) {
  await app.click('Add a character');
  if (template) await app.page.getByLabel('Start from').selectOption(template);
  await app.page.getByLabel('Name', { exact: true }).fill(name);
  if (strength) await app.page.getByLabel('Strength', { exact: true }).fill(strength);
  await app.submit('Add');
  await expect(app.figure(`${name}: Load`)).toBeVisible();
}

test('the six templates show their printed combat totals, each with its working', async ({ app, page }) => {
  app.gregis('new', 'a.covenant');
  app.gregis('import', 'a.covenant', fixture('stat-blocks/six-grogs.txt'));
  await app.start('a.covenant');
  await app.goTo('Roster');
  const printed = {
    Wulfric: '+2 +13 +7 +14',
    'Old Hamo': '−1 +15 +14 +6',
    Ysolde: '−1 +9 +6 +6',
    'Big Odo': '−1 +10 +10 +7',
    Ælfgar: '+1 +17 +15 +8',
    Piers: '0 +12 +11 +7',
  };
  for (const [name, totals] of Object.entries(printed)) {
    await app.click(name);
    await expect(page.locator('.combat tbody').first().locator('.figure')).toHaveText(totals.split(' '));
  }
  await app.click(app.figure('Axe & Heater shield: Attack'));
  await expect(app.dialog).toContainText('Dexterity +2, Single Weapon +5, specialty +1, Axe +4');
});

test('a grog of Strength +2 carries 196 lb, lifts 315 and drags 735; what was not entered is unknown', async ({
  app,
}) => {
  await app.startSample();
  await app.goTo('Roster');
  await add(app, 'Paul', { strength: '+2' });
  for (const [limit, pounds] of [
    ['Carries', 196],
    ['Lifts', 315],
    ['Drags', 735],
  ])
    await expect(app.figure(limit)).toHaveText(`${pounds} lb`);
  await expect(app.figure('Fist: Attack')).toHaveText('?');
});

test('the stone block takes six such grogs, or four with crowbars', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Reckoner');
  const shifter = page.getByRole('region', { name: 'Can they shift it?' });
  await expect(shifter).toContainText('4,185 lb');
  await expect(shifter.getByRole('status')).toContainText('It takes 6 of Strength +2');
  for (const name of ['Ælfgar', 'Madoc', 'Þorkell', 'Sir Amaury']) await shifter.getByLabel(name).check();
  await expect(shifter.getByRole('status')).toContainText('It takes 2 more');
  await shifter.getByLabel('Levers').fill('4');
  await expect(shifter.getByRole('status')).toContainText('Yes, they can drag it.');
});

test('a destrier under a knight, his arms and a pack is unencumbered at Burden 8', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Roster');
  await add(app, 'Bayard', { template: 'destrier' });
  await add(app, 'Sir Guy', { strength: '+1' });
  for (const thing of ['Full chain mail', 'Lance', 'Mace', 'Heater shield']) await equip(app, thing);
  await app.goTo('Expeditions');
  await app.click('New expedition');
  await page.getByLabel('Name', { exact: true }).fill('The joust');
  for (const name of ['Sir Guy', 'Bayard', 'Cuthbert']) await page.getByLabel(name).check();
  await app.submit('Share out the gear');
  await app.click('Bayard');
  await page.getByLabel('Takes a share').uncheck();
  await page.keyboard.press('Escape');
  await app.click('Sir Guy');
  await page.getByLabel('Rides').selectOption({ label: 'Bayard' });
  await page.keyboard.press('Escape');
  await expect(app.row('Bayard').locator('td > .figure')).toHaveText(['37', '8', '0', '0']);
});

test('a borrowed bow is capped by its rating, unless the house rules are off', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Roster');
  await app.click('Wulfric');
  await equip(app, 'Short bow (Str 0)');
  await expect(app.figure('Short bow (Str 0): Damage')).toHaveText('+6');
  await app.goTo('Covenant');
  await page.getByLabel('House rules for bows').uncheck();
  await app.goTo('Roster');
  await app.click('Wulfric');
  await expect(app.figure('Short bow (Str 0): Damage')).toHaveText('+9');
});

test('each way of spanning works up to its own rating', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Reckoner');
  const missiles = page.getByRole('region', { name: 'Bows and crossbows' });
  await missiles.getByLabel('Weapon').selectOption('house-crossbow');
  await missiles.getByLabel('Strength').fill('0');
  for (const device of ['Belt hook', 'Windlass']) await missiles.getByLabel(device).check();
  const ways = [
    /^By hand: 2 rounds.*3.3 shots.*also from/,
    /^Belt hook: 2 rounds.*not from/,
    /^Two feet: 4 rounds.*2 shots/,
    /^Windlass: 5 rounds.*1.7 shots/,
  ];
  for (const rating of [0, 1, 2, 3]) {
    await missiles.getByLabel('Rating').fill(String(rating));
    await expect(missiles.getByRole('listitem')).toHaveText([/Range 25/, ...ways.slice(rating)]);
    await expect(missiles.getByRole('status')).toContainText(`Damage +${6 + rating}`);
  }
  await missiles.getByLabel('Windlass').uncheck();
  await expect(missiles.getByRole('listitem')).toHaveText([/Range 25/]);
});

test('bows are matched to archers, and gear lowers an Ease Factor', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Roster');
  await app.click('Match bows');
  await expect(app.dialog.getByRole('row', { name: /^Ælfgar/ })).toContainText('Long bow+10');
  await app.submit('Hand them out');
  await expect(app.row('Ælfgar')).toContainText('Long bow');
  await app.goTo('Reckoner');
  await app.click('Party roll');
  await page.getByLabel('Ability', { exact: true }).selectOption('Hunt');
  await page.getByLabel('Specialty or task').fill('birds');
  await expect(app.figure('Ysolde: Ease Factor')).toHaveText('6');
  await page.getByLabel('The tool is essential').check();
  await expect(app.figure('Ysolde: Ease Factor')).toHaveText('9');
});
