export async function visit({ app, screen, dialog, see }) {
  await screen('Seasons', 'Copies in hand');
  await dialog(/^Ignatius, Summer/);
  await dialog("Paste the players' lines");
  await dialog('Close Spring 1221');
  await screen('Library', 'On Beginnings');
  await app.click('Mirrors');
  await dialog('Copy…');
  await see('A book that is being copied');
}
