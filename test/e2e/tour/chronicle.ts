export async function visit({ screen, dialog }) {
  await screen('Overview', 'On the road');
  await screen('Chronicle', 'joined the covenant');
  await dialog('Write a line');
}
