import { expect, test } from './app.ts';

test('a second paste is asked about, and what has gone from it is removed only when ticked', async ({
  app,
}) => {
  await app.startSample();
  await app.goTo('Roster');
  async function paste(rows) {
    await app.click('Import');
    await app.dialog.getByRole('textbox').fill(`Item,Qty,Store\n${rows}`);
    await app.click('Review');
    await expect(app.dialog).toContainText('Quern');
  }
  await paste('Quern,2,Armory\nBellwos,1,Armory\nTrivet,1,Armory\nSpit,1,Armory');
  await app.submit('Import');

  await paste('Quern,2,Workshop\nBellows,1,Armory\nSpit,1,Armory');
  await expect(app.dialog.getByLabel('What is this paste?')).toHaveValue('pasted text');
  const remove = app.dialog.getByRole('checkbox', { name: 'Remove Trivet' });
  await expect(remove).not.toBeChecked();
  await remove.check();
  await expect(app.dialog).toContainText('1 removed');
  await app.submit('Import');

  const { stdout } = app.gregis('show', 'Greyfen.covenant', 'stock');
  expect(stdout.match(/Quern.*/g)).toEqual([expect.stringContaining('Workshop')]);
  expect(stdout).toContain('Bellows');
  expect(stdout).not.toMatch(/Trivet|Bellwos/);
});
