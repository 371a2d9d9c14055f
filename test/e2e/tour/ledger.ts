export async function visit({ app, page, screen, dialog }) {
  await screen('Ledger', 'newest first');
  await dialog(app.button(/^Reverse: Acquired/).first());
  await dialog(page.getByRole('button', { name: /^Reverse: / }).first());
}
