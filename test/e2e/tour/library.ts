export async function visit({ app, screen, dialog, see }) {
  await screen('Library', 'On Beginnings');
  await dialog('Add a book');
  await dialog('More', 'Borrow a book…');
  await app.click('A Bestiary of the Fens');
  for (const button of ['Lend…', 'Edit']) await dialog(button);
  await see('Book');
  await app.click(/^Loans/);
  await dialog('More for the loan of The Bridle', 'Give it longer…');
  await see('Loans');
}
