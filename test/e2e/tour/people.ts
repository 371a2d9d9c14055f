import { expect } from '../app.ts';

export async function visit({ app, page, screen, dialog, see }) {
  await screen('Roster', 'Aldith');
  for (const columns of ['People', 'Characteristics']) {
    await page.getByLabel('Columns').selectOption(columns);
    await see(`Roster: ${columns}`);
  }
  await app.click('Aldith');
  await app.click('Edit');
  for (const part of ['Abilities (', 'Arts (', 'Personality Traits ('])
    await app.dialog.getByText(part).click();
  await see('Editing a magus');
  await app.dialog.getByLabel('Role').selectOption('cart');
  await see('Editing a vehicle');
  await app.submit('Cancel');
  await page.keyboard.press('Control+k');
  await app.dialog.getByRole('textbox').fill('climb 9');
  await expect(app.figure('Piers: Needs')).toBeVisible();
  await see('A typed roll');
  await page.keyboard.press('Escape');
  await screen('Reckoner', 'Can they shift it?');
  await dialog('Party roll');
}
