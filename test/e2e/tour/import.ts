import { expect } from '../app.ts';

export async function visit({ app, screen, see, close }) {
  await screen('Roster', 'Aldith');
  await app.click('Import');
  await app.dialog.getByRole('textbox').fill('Item,Qty\nOddment,2');
  await see('Import');
  await app.click('Review');
  await expect(app.dialog).toContainText('Oddment');
  await see('Review');
  await close();
}
