import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readStatBlocks } from '#electron/exchange/stat-blocks/read-stat-blocks.ts';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { isArms } from '#shared/item.ts';

// The books' own blocks are kept beside the checkout, and not in it.
const SAMPLES = new URL('../../../shared/samples/stat-blocks/', import.meta.url);
const present = existsSync(SAMPLES);
const textOf = (file) => readFileSync(new URL(file, SAMPLES), 'utf8');
const blocks = present ? JSON.parse(textOf('index.json')).blocks : [];
const ARMS = CATALOGUE.filter(isArms).map(({ key }) => key);

describe.skipIf(!present)('the published stat blocks', () => {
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
