import { expect, test } from './app.ts';

// Piers is the book's standard soldier: Stamina +1, and Init 0, Attack +12, Defense +11, Damage +7 and Soak +8.
test('a Heavy wound, entered once, slows the march, comes home, costs a season and mends', async ({
  app,
  page,
}) => {
  async function totals(figures) {
    for (const [index, total] of ['Init', 'Attack', 'Defense', 'Damage', 'Soak'].entries())
      await expect(app.figure(`Piers: ${total}`)).toHaveText(figures[index]);
  }
  async function close(season, dice, outcome) {
    await app.goTo('Overview');
    await app.click(`Close ${season}`);
    const line = app.dialog.getByRole('group', { name: 'Piers', exact: true });
    for (const [roll, die] of Object.entries(dice)) {
      await line.getByRole('textbox', { name: roll }).fill(die);
      await page.keyboard.press('Tab');
    }
    await expect(line).toContainText(outcome);
    await app.submit('Close the season');
  }
  await page.setViewportSize({ width: 1024, height: 700 });
  await app.startSample();
  await app.goTo('Expeditions');
  await app.click('The barrow at Thornhope');
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Depart');

  await test.step('the ambush', async () => {
    await app.within(1, () => app.click('Packs down'));
    await totals(['0', '+12', '+11', '+7', '+8']);
    await app.within(2, async () => {
      await app.click('Piers: Wounds None');
      await app.click('Heavy 11–15');
    });
    await totals(['−5', '+7', '+6', '+7', '+8']);
    await app.within(2, async () => {
      await app.click('Wulfric: Fatigue Fresh');
      await app.click('Tires');
    });
    await expect(app.button('Wulfric: Fatigue Winded')).toBeInViewport({ ratio: 1 });
    await expect(app.button('Ælfgar')).toBeInViewport({ ratio: 1 });
    await page.getByLabel('Wulfric: in hand').selectOption('Dodge');
    await expect(app.figure('Wulfric: Attack')).toHaveCount(0);
  });

  await test.step('a slower march, with his pack and no share', async () => {
    await app.click('Packs up');
    await expect(page.locator('.page-head')).toContainText('7½ miles a day');
    await app.click('Relieve Piers');
    await app.submit('So be it');
    await expect(app.row('Piers')).toContainText('no share');
    // Load 10 of arms and armor, and 4 for the pack.
    await expect(app.figure('Piers: Load')).toHaveText('14');
    await app.within(1, () => app.click('A day passes'));
    await expect(page.locator('.page-head')).toContainText('Day 2');
    await app.click('Come home');
    await app.submit('Come home');
  });

  await test.step('a missed season', async () => {
    await app.goTo('Overview');
    await expect(page.getByRole('region', { name: 'Hurt' })).toContainText('Heavy wound (−5)');
    // Stamina 1, the covenant's best Chirurgy of 5, and the die: 9 holds a Heavy wound.
    await close('Spring 1221', { 'Heavy wound': '3' }, 'die 3 = 9; holds on 9');
    await app.goTo('Seasons');
    await expect(app.button(/^Piers, Summer 1221: Mends/)).toBeVisible();
    // With +3 for having held, 15 improves it.
    await close('Summer 1221', { 'Heavy wound': '6' }, 'Now: Medium wound (−3)');
  });

  await test.step('his recovery', async () => {
    // 12 after a month, and 10 a week later.
    await close('Autumn 1221', { 'Medium wound, day 30': '6', 'Light wound, day 37': '4' }, 'Now: whole');
    await app.goTo('Chronicle');
    for (const line of [
      'Piers took a Heavy wound',
      'Piers mended: Medium, from Heavy',
      'Piers was whole again',
    ])
      await expect(page.getByText(line)).toBeVisible();
  });
});
