export async function visit({ screen, dialog }) {
  await screen('Chronicle', 'the latest season first');
  for (const button of ['Handout', "Steward's report"]) await dialog(button);
}
