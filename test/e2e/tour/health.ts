import { expect } from '../app.ts';

export async function visit({ app, page, screen, dialog, see }) {
  await screen('Expeditions', 'Draft');
  await app.click('The barrow at Thornhope');
  await app.click('Depart');
  await page.getByLabel('Print the manifest').uncheck();
  await app.submit('Depart');
  await app.click('Packs down');
  await app.click(/^Piers: Wounds/);
  await app.click(/^Incap/);
  await expect(page.getByText('does nothing')).toBeVisible();
  await see('The fight');
  await dialog('Piers: Wounds Incapacitating');
  await dialog('A day passes');
  await app.click(/^Piers: Wounds/);
  await app.menu('Incapacitating wound: more', 'Roll for Recovery now…');
  await page.getByLabel(/^Piers: die/).fill('botch');
  await expect(page.getByText('Kills, once')).toBeVisible();
  await see('A Recovery roll');
  await app.submit('So be it');
  await dialog('Say whether Piers dies');
  // The tours that follow need the draft.
  for (const step of [/^Undo: Piers: Incap/, /^Undo: Piers takes/, 'Undo: Packs down', /^Undo: /])
    await app.click(step);
  await expect(app.button('Depart')).toBeVisible();
}
