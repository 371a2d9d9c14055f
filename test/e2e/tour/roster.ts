const LONG_NAME =
  'Bartholomew fitz Bartholomew of the Long Marsh beyond the Second Ford, called Unpronounceableundbreakablenameofgreatlength';

export async function visit({ app, page, screen, dialog, see }) {
  await screen('Roster', 'Aldith');
  for (const button of ['Add a character', 'Match bows']) await dialog(button);
  await app.click('Big Odo');
  for (const entry of ['Clone…', 'Retire…']) await dialog('More for Big Odo', entry);
  for (const button of ['Add gear', 'Set the usual kit', 'Put in quarters']) await dialog(button);
  await dialog(app.figure('Big Odo: Load'));
  await app.click('Edit');
  await page.getByLabel('Name', { exact: true }).fill(LONG_NAME);
  await app.submit('Save');
  await see('Character');
}
