export async function visit({ app, screen, dialog }) {
  await screen('Covenant', 'on opening');
  await dialog('Everything for Foundry…');
  await screen('Roster', 'Aldith');
  await app.click('Big Odo');
  await dialog('More for Big Odo', 'Export to Foundry…');
}
