import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeDocument } from '#electron/features/printing/markup/write.ts';
import { bookText, deviceEffect } from '#shared/items/magic.ts';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { barrow } from '../support/barrow.ts';
import { newCovenant } from '../support/covenant.ts';
import { deviceFacts } from '../support/devices.ts';
import { gregis } from '../support/gregis.ts';
import { paperOf, print, readPdf } from '../support/pdf.ts';

const MARKER = /zq/i;
const volume = (name, text, more = {}) => ({
  volume: { name, texts: [bookText(text)], weight: null, notes: '', secret: false, precious: false, ...more },
});
const tableIn = ({ document }, title) =>
  document.sections.flatMap(({ blocks }) => blocks).find((block) => block.title === title);
const texts = (rows) => rows.map((row) => row.map((cell) => cell.text ?? cell));

/** A party on the road, with a marker in every secret field. */
async function planted() {
  const covenant = await barrow();
  const { api, ids, itemId, depart } = covenant;
  await api.roster.edit({ id: ids.Piers, changes: { notes: 'zq spy', sheet: 'zq sheet' } });
  const effects = [
    deviceEffect({ name: 'Zq flame', technique: 'Perdo', form: 'Imaginem', trigger: 'zq', usesPerDay: 3 }),
  ];
  const keeper = { characterId: ids.Aldith, inQuarters: false };
  for (const device of [
    deviceFacts('Zq wand', effects, { secret: true }),
    deviceFacts('Zq ring', effects, { unidentifiedAs: 'A dull ring', notes: 'zq' }),
    deviceFacts('Lamp wand', [deviceEffect({ name: 'Glow', usesPerDay: 6 })], { notes: 'zq' }),
  ])
    await api.devices.add({ device, quantity: 1, keeper, ownerId: ids.Aldith });
  const summa = { type: 'summa', subject: 'Zq lore', title: 'Zq', author: 'Zq', level: 4, quality: 9 };
  await api.library.add(volume('Zq grimoire', summa, { secret: true }));
  const { id: bookId } = await api.library.add(volume('Zq herbal', summa));
  await api.armory.editItem({ id: bookId, changes: { unidentifiedAs: 'A mouldy book' } });
  const amounts = [
    { art: 'Vim', pawns: 5 },
    { art: 'Vim', pawns: 70, form: 'zq teeth', secret: true },
  ];
  await api.vis.gain({ purse: 'covenant', amounts, note: 'zq' });
  await api.vis.saveSource({
    source: visSourceFacts({ name: 'Zq spring', art: 'Aquam', pawns: 9, secret: true }),
  });
  await api.vis.saveSource({
    source: visSourceFacts({ name: 'The oak', art: 'Herbam', pawns: 2, notes: 'zq' }),
  });
  await api.search.run({ text: 'secret: zq is the traitor' });
  await api.search.run({ text: '£5 from the abbot' });
  await api.search.run({ text: 'pay 12s for the Zq wand' });
  for (const name of ['Saw', 'Heater shield', 'Pole axe'])
    await api.armory.editItem({ id: await itemId(name), changes: { name: `Zq ${name}`, notes: 'zq' } });
  await depart();
  // Only now that the manifest is frozen, and one under yet another name.
  for (const name of ['Saw', 'Heater shield'])
    await api.armory.editItem({
      id: await itemId(`Zq ${name}`),
      changes: { secret: true, name: `Zq other ${name}`, target: 40 },
    });
  await api.armory.editItem({ id: await itemId('Zq Pole axe'), changes: { unidentifiedAs: 'An odd axe' } });
  return covenant;
}

test('no document has a secret in it, in any form', async () => {
  const covenant = await planted();
  const { id } = covenant;
  const kinds = ['roster', 'inventory', 'restock', 'catalogue', 'report', 'handout'];
  for (const order of [
    { kind: 'all', id },
    { kind: 'all', id, current: true },
    ...kinds.map((kind) => ({ kind })),
  ])
    expect(JSON.stringify(await paperOf(covenant, order)), order.kind).not.toMatch(/zq|PeIm/i);

  const { flat } = await print(covenant, { kind: 'all', id });
  for (const words of ['Shared gear, 167.75 lb', 'A dull ring', 'An odd axe', 'Lamp wand Glow, 6 a day'])
    expect(flat).toContain(words);
  const handout = await paperOf(covenant, { kind: 'handout' });
  expect(texts(tableIn(handout, 'Pawns in stock').totals)).toEqual([['In all', '5', '5']]);
  expect(texts(tableIn(handout, 'Sources').totals)).toEqual([['In all', '', '2', '']]);
  expect(writeDocument(handout.document, 'HTML')).toContain('A mouldy book');
  const report = await paperOf(covenant, { kind: 'report' });
  expect(texts(tableIn(report, "The covenant's vis, in pawns").rows)).toEqual([['Vim', '', '5', '', '5']]);
  expect(texts(tableIn(report, 'Cash book').rows).at(-1)).toEqual(['Spring', 'Paid', '', '12s']);
});

test('nor has what the command line writes', async () => {
  const { home, path } = await planted();
  const run = (...words) => expect(gregis(home, ...words).status).toBe(0);
  run('plan', path, '--days', '3', '--pdf', 'plan.pdf');
  run('export', path, 'cards.pdf', '--what', 'cards');
  for (const out of ['out.html', 'out.md']) run('export', path, out);
  for (const out of ['plan.pdf', 'cards.pdf']) {
    const text = (await readPdf(readFileSync(join(home, out)))).map(({ flat }) => flat).join();
    expect([text.includes('A dull ring'), MARKER.test(text)]).toEqual([true, false]);
  }
  for (const out of ['out.html', 'out.md']) {
    const text = readFileSync(join(home, out), 'utf8').replace(/sha256-\S+/g, '');
    expect([text.includes('A dull ring'), MARKER.test(text)]).toEqual([true, false]);
  }
  expect(gregis(home, 'export', path, 'x.pdf', '--year', '900').stderr).toContain('no report for 900');
}, 90_000);

test('a secret thing adds nothing to the printed worth', async () => {
  const covenant = newCovenant();
  await covenant.api.armory.acquire({ things: [{ line: 'Full chain mail', quantity: 5 }] });
  await covenant.api.armory.editItem({
    id: await covenant.itemId('Full chain mail'),
    changes: { secret: true },
  });
  expect((await print(covenant, { kind: 'inventory' })).flat).toContain('Its 0 arms points');
});

test("users' text stays text", async () => {
  const covenant = newCovenant();
  await covenant.api.library.add(volume('<img src=x> [b]a|b[/b] *c*', { type: 'tractatus', subject: 'Vim' }));
  const { document } = await paperOf(covenant, { kind: 'handout' });
  expect(writeDocument(document, 'HTML')).toContain('&lt;img src=x&gt; [b]a|b[/b] *c*');
  expect(writeDocument(document, 'Markdown')).toContain('| \\<img src=x> \\[b]a\\|b\\[/b] \\*c\\* |');
  expect(writeDocument(document, 'BBCode')).toContain('[\u200bb]a|b[\u200b/b]');
});

test("a card has the book's wound ranges, with the wounds taken marked", async () => {
  const covenant = await barrow();
  await covenant.api.search.run({ text: 'Piers 12' });
  const [{ tracks }] = (await paperOf(covenant, { kind: 'roster', characterIds: [covenant.ids.Piers] }))
    .cards;
  expect(tracks[0].steps.map(({ detail, boxes }) => [detail, boxes.marked])).toEqual([
    ['1–5', 0],
    ['6–10', 0],
    ['11–15', 1],
    ['16–20', 0],
    ['21+', 0],
  ]);
});
