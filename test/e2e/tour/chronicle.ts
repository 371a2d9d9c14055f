export async function visit({ screen, dialog }) {
  await screen('Overview', 'Holdings');
  await screen('Chronicle', 'joined the covenant');
  await dialog('Write a line');
}
