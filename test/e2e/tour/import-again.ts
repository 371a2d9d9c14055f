import { expect } from '../app.ts';

export async function visit({ app, screen, see, close }) {
  await screen('Roster', 'Aldith');
  async function paste(text) {
    await app.click('Import');
    await app.dialog.getByRole('textbox').fill(text);
    await app.click('Review');
    await expect(app.dialog).toContainText('Quern');
  }
  await paste('Item,Qty\nQuern,2\nBellwos,1\nTrivet,1\nSpit,1');
  await app.submit('Import');
  await paste('Item,Qty\nQuern,3\nBellows,1\nSpit,1');
  await expect(app.dialog).toContainText('Remove Trivet');
  await see('Importing again');
  await close();
}
