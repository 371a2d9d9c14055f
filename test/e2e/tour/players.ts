export async function visit({ screen, dialog }) {
  await screen('Chronicle');
  for (const button of ['Handout', "Steward's report"]) await dialog(button);
}
