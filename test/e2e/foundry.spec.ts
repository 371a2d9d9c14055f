import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from './app.ts';

test('one character, or everything, goes to Foundry after a word on secrets', async ({ app, page }) => {
  async function exported() {
    await expect(app.dialog).toContainText('This export includes secrets');
    const download = page.waitForEvent('download');
    await app.submit('Export');
    const file = await download;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
  app.gregis('new', 'Greyfen.covenant', '--sample');
  await app.start('Greyfen.covenant');
  await app.goTo('Roster');
  await app.click('Big Odo');
  await app.menu('More for Big Odo', 'Export to Foundry…');
  const odo = await exported();
  expect(odo.name).toBe('Big Odo.json');
  expect(JSON.parse(odo.bytes.toString())).toMatchObject({ name: 'Big Odo', type: 'player' });

  await app.goTo('Covenant');
  await app.click('Everything for Foundry…');
  const all = await exported();
  expect(all.name).toBe('Greyfen for Foundry.zip');
  const files = unzipSync(all.bytes);
  expect(Buffer.from(files['Big Odo.json'])).toEqual(odo.bytes);
  expect(JSON.parse(Buffer.from(files['Greyfen.json']).toString()).type).toBe('covenant');
});
