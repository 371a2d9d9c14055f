import { expect, test } from './app.ts';

const line = (app, title) => app.dialog.getByRole('group', { name: title, exact: true });

async function close(app, season, change?) {
  await app.click(`Close ${season}`);
  await change?.();
  await app.submit('Close the season');
}

test('three years are played in 24 clicks and the changes made, and one Undo takes a Winter back', async ({
  app,
  page,
}) => {
  await app.startSample();
  await expect(page.getByRole('region', { name: 'Due this season' })).toContainText('The May spring');
  await app.within(24 + 2, async () => {
    await app.within(2, () =>
      close(app, 'Spring 1221', async () => {
        await line(app, 'The May spring').getByLabel('Pawns', { exact: true }).fill('7');
        await expect(line(app, 'The May spring')).toContainText('The covenant gains 7 pawns of Creo.');
      }),
    );
    await close(app, 'Summer 1221', async () => {
      await expect(line(app, 'Ignatius')).toContainText(
        /Not done\. Ignatius has no Perdo vis|Ignatius spends/,
      );
      await line(app, 'The drowned bell').getByLabel('Pawns', { exact: true }).fill('many');
      await expect(line(app, 'The drowned bell').getByLabel('Pawns', { exact: true })).toHaveAttribute(
        'aria-invalid',
        'true',
      );
      await app.click(line(app, 'The drowned bell').getByRole('checkbox'));
      await expect(line(app, 'The drowned bell')).toContainText('Skipped.');
    });
    await close(app, 'Autumn 1221', () => expect(line(app, 'The Bridle')).toContainText('It comes back'));
    await close(app, 'Winter 1221', async () => {
      await expect(line(app, 'Vis wages')).toContainText('The magi are paid 8 pawns in all.');
      await expect(line(app, 'The accounts of 1221').getByLabel('Income')).toHaveValue('£75');
    });
    for (const year of [1222, 1223])
      for (const season of ['Spring', 'Summer', 'Autumn', 'Winter']) await close(app, `${season} ${year}`);
    await app.click('Undo: Close Winter 1223');
  });
  await expect(app.button('Close Winter 1223')).toBeVisible();
  expect(app.gregis('show', 'Greyfen.covenant', 'accounts', '--json').json().year).toBe(1223);
  await app.goTo('Chronicle');
  await expect(page.getByRole('region', { name: 'Autumn 1221' })).toContainText(
    'Theodora finished a copy of Mirrors',
  );
  await expect(page.getByRole('region', { name: 'Spring 1221' })).toContainText('Harvested 7 pawns of Creo');
  expect(app.gregis('check', 'Greyfen.covenant').status).toBe(0);
});

test('with nothing to list, one click moves the date', async ({ app }) => {
  app.gregis('new', 'Bare.covenant');
  await app.start('Bare.covenant');
  await app.click('Close Spring 1220');
  await expect(app.button('Close Summer 1220')).toBeVisible();
});

test('lines are pasted, a clash is overruled, and the party chooser knows who is busy', async ({ app }) => {
  await app.startSample();
  await app.goTo('Seasons');
  await app.click("Paste the players' lines");
  await app.dialog
    .getByRole('textbox')
    .fill('Corvus, Spring: reads Corpus summa\nCorvus, Autumn: sulks in the fen');
  await expect(app.dialog).toContainText('The Fabric of Man is in use by Theodora');
  await app.submit('Enter them');
  await expect(app.button('Corvus, Autumn 1221: Sulks in the fen')).toBeVisible();
  await app.click(/^Corvus, Spring 1221: .*in use by Theodora/);
  await app.click(app.dialog.getByRole('checkbox', { name: /^Overrule/ }));
  await expect(app.dialog.getByLabel('Text')).toHaveValue(/\d/);
  await app.submit('Save');
  await expect(app.button(/^Corvus, Spring 1221: Reads The Fabric of Man.*Overruled/)).toBeVisible();
  await app.goTo('Expeditions');
  await app.click(/^(New|Plan an) expedition/);
  await expect(app.dialog).toContainText('This season: Improves his laboratory');
});

test('a copy is begun from its book in 3 clicks, and says when it will be done', async ({ app, page }) => {
  await app.startSample();
  await app.goTo('Library');
  await app.within(3, async () => {
    await app.click('Against Rust');
    await app.click('Copy…');
    await expect(app.dialog).toContainText(/Done when \w+ 1221 closes/);
    await app.submit('Begin the copy');
  });
  await expect(page.getByRole('list', { name: 'Copies in hand' })).toContainText('0 of 1 text');
});
