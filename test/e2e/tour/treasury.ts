export async function visit({ app, screen, dialog, see }) {
  await screen('Treasury', 'Ten years ahead');
  await dialog('Pay');
  await dialog('More', 'Count the silver…');
  await app.click('Covenfolk');
  await dialog('Blacksmith');
  await see('Covenfolk');
  await app.click('Income and costs');
  for (const button of ['The eel fishery', 'Add to Laboratories', 'The tireless loom']) await dialog(button);
  await see('Income and costs');
  await app.click('Cash book');
  await see('Cash book');
}
