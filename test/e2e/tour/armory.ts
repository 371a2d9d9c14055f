export async function visit({ app, screen, dialog, see }) {
  await screen('Armory', 'Belt hook');
  for (const button of ['Acquire', 'New item']) await dialog(button);
  for (const entry of ['Stock the stores for grogs…', 'Stores and caches…']) await dialog('More', entry);
  await app.click('Axe');
  await dialog('Piers (worn): actions');
  await see('Item');
  await app.click('Kits');
  await dialog('New kit');
  await see('Kits');
  await app.click('Restock');
  await see('Restock');
}
