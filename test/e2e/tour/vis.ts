import { expect } from '../app.ts';

export async function visit({ app, page, screen, dialog, see }) {
  await screen('Vis', 'The May spring');
  for (const button of ['Harvest', 'Edit the charter', 'Pay wages', 'Gain']) await dialog(button);
  for (const entry of ['Transfer…', 'A trade or a gift…', 'Extract from the aura…'])
    await dialog('More', entry);
  await app.click('Spend');
  for (const purpose of ['Anything', 'A ritual', 'Study']) {
    await app.click(purpose);
    await see(`Spend vis: ${purpose}`);
  }
  await app.submit('Cancel');
  await app.click(page.getByLabel('Covenant: Vim'));
  await dialog('More for Verdigris in Vis vault', 'Edit…');
  await see('Lots and history');
  await app.click('Sources');
  await dialog('New source');
  await see('Sources');
  await app.click('Over the years');
  await expect(page.getByRole('figure')).toContainText('1217');
  await see('Vis over the years');

  await screen('Devices', 'Rowan wand');
  for (const button of ['New device', 'Enchant…']) await dialog(button);
  await app.click('True mirror');
  for (const button of ['Edit', 'Hand over']) await dialog(button);
  await see('Device');

  await screen('Expeditions', 'Draft');
  await app.click('The barrow at Thornhope');
  await dialog('Take vis or devices…');
}
