import { describe, expect, test } from 'vitest';
import { safeFileName } from '#electron/session/file-names.ts';
import { GROG_TEMPLATES } from '#shared/catalogue/templates.ts';
import { barrow, GROGS, LB, LOAD } from '../support/barrow.ts';
import { newCovenant } from '../support/covenant.ts';
import { paperOf, print } from '../support/pdf.ts';

/** So many soldiers, each called "Soldier 001" and so on, for four days. */
async function host(
  size,
  names = Array.from({ length: size }, (_, index) => `Soldier ${String(index + 1).padStart(3, '0')}`),
) {
  const covenant = newCovenant();
  const templates = Object.values(GROG_TEMPLATES);
  const party = [];
  for (const [index, name] of names.entries()) {
    const { character, gear } = templates[index % templates.length];
    party.push((await covenant.api.roster.add({ character: { ...character, name, title: '' }, gear })).id);
  }
  const { id } = await covenant.api.expeditions.create({ name: 'The muster', days: 4, party });
  return { ...covenant, id, party };
}

function expectWellSet(pages) {
  for (const [index, { pieces, width, height, flat }] of pages.entries()) {
    expect(flat).toContain(`Page ${index + 1} of ${pages.length}`);
    expect(pieces.filter(({ y }) => y < height - 46).length, 'more than a footer').toBeGreaterThan(0);
    expect(
      pieces.filter(
        ({ x, y, length, size }) => x < 20 || x + length > width - 20 || y > height - 20 || size < 10,
      ),
    ).toEqual([]);
  }
}

/** The text of each card, which starts at a name in 18 point. */
const cardsOn = (pages) =>
  pages
    .flatMap(({ pieces, height }) => pieces.filter(({ y }) => y < height - 46))
    .map(({ text, size }) => (size === 18 && /^\p{L}/u.test(text) ? `\n${text}` : text))
    .join(' ')
    .split('\n')
    .slice(1)
    .map((card) => card.replace(/\s+/g, ' '));

describe.each([
  ['A4', 595, 842],
  ['Letter', 612, 792],
])('on %s', (size, width, height) => {
  test.each([1, 8, 60, 200])(
    'a manifest and cards for %i have every carrier and every shared thing',
    async (count) => {
      const covenant = await host(count);
      const { carriers, shared } = await covenant.api.expeditions.manifest({ id: covenant.id });
      const manifest = await print(covenant, { kind: 'manifest', id: covenant.id }, size);
      const cards = await print(covenant, { kind: 'cards', id: covenant.id }, size);
      expect([Math.round(manifest.pages[0].width), Math.round(manifest.pages[0].height)]).toEqual([
        width,
        height,
      ]);
      expectWellSet(manifest.pages);
      expectWellSet(cards.pages);

      const printedCards = cardsOn(cards.pages);
      expect(printedCards).toHaveLength(count);
      expect(cards.pages.length).toBeLessThanOrEqual(Math.ceil(count / 3));
      for (const [index, { name, strength, things }] of carriers.entries()) {
        // Worked out here from the things, so that the paper is checked against the rules and not against the model.
        const load =
          4 * LOAD +
          things
            .filter(({ place }) => place !== 'pack')
            .reduce((total, thing) => total + thing.load * thing.quantity, 0);
        const burden = [1, 3, 6, 10, 15, 21, 28, 36].filter((row) => row * LOAD <= load).length;
        const [marching, down] = [burden - strength, [0, 4, 2, 3, 2, 3][index % 6]];
        expect(manifest.flat).toContain(
          `${name} ${strength ? `+${strength}` : 0} ${Math.floor((load * 10) / LOAD) / 10} ${burden} ${marching} ${down} `,
        );
        expect(printedCards[index]).toMatch(
          new RegExp(`^${name} .* ${marching} Enc. marching ${down} Packs down ${burden} Burden`),
        );
      }
      expect(shared).toHaveLength(10);
      for (const { name, quantity, weight, carriers: holders } of shared) {
        expect(manifest.flat).toContain(
          `${name}${quantity > 1 ? ` × ${quantity}` : ''} ${(weight * quantity) / LB} lb ${holders[0].name}`,
        );
        for (const holder of holders)
          expect(printedCards.find((card) => card.startsWith(holder.name))).toContain(name.split(' ')[0]);
      }
      for (const { flat } of manifest.pages.filter((page) => / lb to (next|limit)/.test(page.flat)))
        expect(flat).toContain('Name Str Load Burden');
    },
  );

  test('a party of eight with a pony and empty stores fits two pages, and says it is a draft', async () => {
    const covenant = await barrow();
    const { pages, flat } = await print(covenant, { kind: 'manifest', id: covenant.id }, size);
    expect(pages.length).toBeLessThanOrEqual(2);
    for (const words of [
      'DRAFT',
      'Shared gear, 167.75 lb',
      'Short in the stores',
      'The standard pack',
      'Day 7',
      'Loot and finds',
    ])
      expect(flat).toContain(words);
  });

  test("the sample's party of eight has a manifest of one page, and a card each", async () => {
    const covenant = newCovenant({ sample: true });
    const { id } = (await covenant.api.expeditions.list()).find(({ status }) => status === 'draft');
    expect((await print(covenant, { kind: 'manifest', id }, size)).pages).toHaveLength(1);
    expect(cardsOn((await print(covenant, { kind: 'cards', id }, size)).pages)).toHaveLength(
      (await covenant.api.expeditions.manifest({ id })).carriers.length,
    );
  });

  test('a grog with 120 things continues on a second page', async () => {
    const covenant = await host(1, ['Hoarder']);
    const names = Array.from(
      { length: 120 },
      (_, index) => `Curious contrivance of the northern tinkers no${index}x`,
    );
    for (const name of names)
      await covenant.api.roster.equip({
        id: covenant.party[0],
        thing: { line: `${name}, 1 oz` },
        place: 'tools',
      });
    const { pages } = await print(covenant, { kind: 'cards', id: covenant.id }, size);
    const cards = cardsOn(pages);
    expectWellSet(pages);
    expect(cards.length).toBeGreaterThan(1);
    for (const card of cards.slice(1)) expect(card).toMatch(/^Hoarder Grog/);
    for (const index of names.keys()) expect(cards.join(' ')).toContain(`no${index}x`);
  });
});

test("a card has the book's combat totals and limits, and none of the storyguide's notes", async () => {
  const covenant = await barrow({ party: GROGS });
  await covenant.api.roster.edit({ id: covenant.ids.Ælfgar, changes: { notes: 'Secretly a spy' } });
  const { pages, flat } = await print(covenant, { kind: 'all', id: covenant.id });
  const card = cardsOn(pages).find((text) => /^Ælfgar .*Soak/.test(text));
  expect(card).toMatch(/Axe & Heater shield \+1( \(\S+\))? \+17( \(\S+\))? \+15( \(\S+\))? \+8/);
  expect(card).toContain('carry 196 lb; lift 315 lb; drag 735 lb');
  expect(flat).not.toContain('spy');
});

test('Latin, Greek and Cyrillic names print, and what the font lacks is reported', async () => {
  const names = ['Ælfgar', 'Þórr', 'Łucja', 'Θεόδωρος', 'Владимир'];
  const covenant = await host(5, names);
  const { flat, missing } = await print(covenant, { kind: 'all', id: covenant.id });
  for (const name of names) expect(flat).toContain(name);
  expect(missing).toEqual([]);
  await covenant.api.roster.edit({ id: covenant.party[0], changes: { name: 'Li 李' } });
  expect((await print(covenant, { kind: 'all', id: covenant.id })).missing).toEqual(['李']);
});

test.each([
  ['../../etc/passwd', 'etc passwd.pdf'],
  ['CON', 'Untitled.pdf'],
  ['Who? What: "why"', 'Who What why.pdf'],
])('an expedition called %s gets a safe file name', async (name, file) => {
  const covenant = await host(1);
  await covenant.api.expeditions.edit({ id: covenant.id, changes: { name } });
  expect(safeFileName((await paperOf(covenant, { kind: 'all', id: covenant.id })).name, 'pdf')).toBe(file);
});

test('the inventory gives worth and upkeep, and the restock list its prices', async () => {
  const covenant = newCovenant();
  await covenant.api.armory.acquire({ things: [{ line: 'Full chain mail', quantity: 5 }] });
  await covenant.api.armory.editItem({ id: await covenant.itemId('Shovel'), changes: { target: 6 } });
  const inventory = (await print(covenant, { kind: 'inventory' })).flat;
  expect(inventory).toContain('worth £10. Its 320 arms points cost £1 a year');
  expect(inventory).toContain('Full chain mail Load 6 £2 5');
  expect((await print(covenant, { kind: 'restock' })).flat).toContain('Shovel 6 2s');
});

test('the text copy has the same figures, and a name stays text', async () => {
  const { api, ids, id } = await barrow();
  await api.roster.edit({ id: ids['Old Hamo'], changes: { name: 'Hamo | <b>*the* old' } });
  const markdown = await api.printing.text({ order: { kind: 'manifest', id }, markup: 'Markdown' });
  expect(markdown).toContain('## Shared gear, 167.75 lb');
  expect(markdown).toMatch(/\| Hamo \\\| \\<b>\\\*the\\\* old[^|]* \| 0 \| 14(\.\d)? \| 4 \| 4 \| 4 \|/);
});

test('paper says who rides what', async () => {
  const covenant = await barrow();
  await covenant.api.expeditions.giveOrders({
    id: covenant.id,
    characterId: covenant.ids.Aldith,
    orders: { mountId: covenant.ids.Bramble },
  });
  const { flat, pages } = await print(covenant, { kind: 'all', id: covenant.id });
  expect(flat).toContain('Aldith rides Bramble');
  expect(cardsOn(pages).find((card) => card.startsWith('Bramble Beast'))).toContain('bears Aldith');
});

test("a beast's card has its Strength as it counts, and the manifest what stays at home", async () => {
  const covenant = await barrow();
  const { api, id, ids, itemId, depart } = covenant;
  await api.roster.edit({ id: ids.Bramble, changes: { strength: 2 } });
  await api.expeditions.orderThing({ id, itemId: await itemId('Saw'), changes: { staysHome: true } });
  await api.expeditions.giveOrders({ id, characterId: ids.Wulfric, orders: { leavesArms: true } });
  await depart();
  const { flat, pages } = await print(covenant, { kind: 'all', id });
  expect(cardsOn(pages).find((card) => card.startsWith('Bramble Beast'))).toContain('Str +2 as +3');
  expect(flat).toMatch(/Left at home Saw; .*Wulfric's Pole axe/);
});

test('a card has a ration box for every day', async () => {
  const covenant = await barrow({ party: [...GROGS, 'Bramble'], days: 30 });
  const [{ gear }] = (await paperOf(covenant, { kind: 'cards', id: covenant.id })).cards;
  expect(gear.find(({ label }) => label === 'Rations').boxes.count).toBe(30);
});

test("the road's printout follows an edited Strength, and the frozen one does not", async () => {
  const covenant = await barrow();
  const { api, id, ids, depart } = covenant;
  await depart();
  await api.roster.edit({ id: ids.Piers, changes: { strength: 5 } });
  expect((await print(covenant, { kind: 'cards', id, current: true })).flat).toMatch(
    /Piers Grog.*? Com \S+ Str \+5/,
  );
  expect((await print(covenant, { kind: 'cards', id })).flat).toMatch(/Piers Grog.*? Com \S+ Str \+1/);
});
