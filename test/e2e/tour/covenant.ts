export async function visit({ screen, dialog }) {
  await screen('Reckoner', 'It takes');
  await screen('Covenant', 'on opening');
  await screen('Help', 'Set up');
  await dialog(/^Search/);
}
