import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { isArms } from '#shared/items/item.ts';
import { allDoubts, importer } from '../integration/import/importing.ts';
import { readStatBlocks } from '../unit/import/read-blocks.ts';
import { sample } from './folder.ts';

const textOf = (file) => readFileSync(sample(`stat-blocks/${file}`), 'utf8');
const blocks = JSON.parse(textOf('index.json')).blocks;
const ARMS = CATALOGUE.filter(isArms).map(({ key }) => key);

describe('the published stat blocks', () => {
  test.each(blocks)('$file', (expected) => {
    const [{ character, gear, printed }, ...others] = readStatBlocks(textOf(expected.file));
    expect(others).toEqual([]);
    expect(character.name.toLowerCase()).toBe(expected.name.toLowerCase());
    expect(character).toMatchObject({
      role: expected.kind === 'animal' ? 'beast' : 'grog',
      strength: expected.strength,
      size: expected.size ?? 0,
    });
    expect(printed?.encumbrance ?? null).toBe(expected.printed_encumbrance);
    expect(printed?.burden ?? null).toBe(expected.printed_burden);
    for (const [name, { score, specialty, bonus }] of Object.entries(expected.abilities)) {
      expect(character.abilities).toContainEqual({ name, score, specialty, puissant: bonus === 2 });
    }
    if (expected.item_ids) {
      expect(gear.map(({ item }) => item.key).filter((key) => ARMS.includes(key))).toEqual(expected.item_ids);
    }
  });

  test('the six templates raise no doubt', () => {
    expect(blocks.slice(0, 6).flatMap(({ file }) => readStatBlocks(textOf(file))[0].doubts)).toEqual([]);
  });

  test('all of them pasted together read as they do apart', () => {
    const texts = blocks.map(({ file }) => textOf(file));
    expect(readStatBlocks(texts.join('\n'))).toEqual(texts.flatMap((text) => readStatBlocks(text)));
  });
});

const fileOf = (path) => ({ [path]: readFileSync(sample(path)) });
const actors = Object.entries(JSON.parse(textOf('../foundry/expected.json')).actors);

// The arms that each actor's rows come to once attack lines are merged. Model-labelled.
const SOLDIER = ['Axe', 'Full metal scale armor', 'Heater shield'];
const BERSERKER = ['Full metal scale armor', 'Pole axe'];
const ACTORS_ARMS = {
  'beast-courser.json': [],
  'beast-destrier.json': [],
  'companion-knight.json': ['Full chain mail', 'Great sword', 'Heater shield', 'Long sword'],
  'companion-rogue.json': [],
  'grog-berserker-v1.json': BERSERKER,
  'grog-berserker.json': BERSERKER,
  'grog-glass-blower.json': ['Axe', 'Full chain mail', 'Round shield'],
  'grog-hunter.json': ['Partial heavy leather armor', 'Short bow'],
  'grog-specialist.json': SOLDIER,
  'grog-standard-soldier-v1.json': SOLDIER,
  'grog-standard-soldier.json': SOLDIER,
  'magus-verditius.json': [],
  'npc-faerie-knight.json': ['Faerie Metal Scale - Full', 'Heater shield', 'Lance', 'Long sword', 'Mace'],
  'npc-hilda.json': ['Full metal scale armor', 'Heater shield', 'Mace', 'Short bow'],
  'covenant-empty.json': [],
  'covenant-synthetic.json': ['12 Long spear', '8 Partial heavy leather armor'],
};

describe('the published Foundry actors', () => {
  test.each(actors)('%s', async (file, { name, type, strength, size }) => {
    const { bringIn, roster, api, tables } = importer();
    await bringIn(fileOf(`foundry/${file}`));
    expect(await roster()).toMatchObject(type === 'covenant' ? [] : [{ name, strength, size }]);
    const arms = [];
    for (const { item, quantity } of await api.armory.holdings({})) {
      if (isArms(await api.armory.named({ name: item })))
        arms.push(`${quantity > 1 ? `${quantity} ` : ''}${item.replace(/ \(Str .*/, '')}`);
    }
    expect(arms.sort()).toEqual(ACTORS_ARMS[file]);
    const once = tables();
    await bringIn(fileOf(`foundry/${file}`));
    expect(tables()).toEqual(once);
  });
});

describe('the published tables', () => {
  const GRAM = 1 / 453.59237;

  test.each([
    { file: 'lighterpack-metric.csv', stacks: 10, things: 14, pounds: 6585 * GRAM },
    { file: 'lighterpack-imperial.csv', stacks: 5, things: 8, pounds: 1.5 + 81.8 / 16 },
    { file: 'lighterpack-quoted-utf8.csv', stacks: 3, things: 4, pounds: 2025 * GRAM },
    { file: 'lighterpack-invalid-rows.csv', stacks: 3, things: 3, pounds: 32 * GRAM + 20 * 14 },
    { file: 'harm-armour.csv', stacks: 10, things: 10, pounds: 40 * 7 },
  ])('$file', async ({ file, stacks, things, pounds }) => {
    const { bringIn, stock } = importer();
    await bringIn(fileOf(`tables/${file}`));
    const read = await stock();
    expect(read).toHaveLength(stacks);
    expect(read.reduce((total, [, count]) => total + count, 0)).toBe(things);
    expect(read.reduce((total, [, count, lb]) => total + count * lb, 0)).toBeCloseTo(pounds, 2);
  });

  test('each invalid row of LighterPack is named', async () => {
    const report = await importer().review(fileOf('tables/lighterpack-invalid-rows.csv'));
    expect(allDoubts(report)).toMatch(/row 3 has no name.*No quantity has no quantity/s);
  });

  test('a table of weapons is stock in spite of its Strength column, and the catalogue has every weapon', async () => {
    const { bringIn, roster, tables } = importer();
    const known = tables().items.rows.length;
    await bringIn(fileOf('tables/harm-weapons.csv'));
    expect(await roster()).toEqual([]);
    const { columns, rows } = tables().items;
    expect(rows.slice(known).map((row) => row[columns.indexOf('name')])).toEqual(['Dodge', 'Fist', 'Kick']);
  });
});
