export async function visit({ app, screen, dialog }) {
  await screen('Covenant', 'on opening');
  await app.click('Close this covenant');
  await dialog('Restore a backup…');
  await app.click(/^Greyfen/);
}
