import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importer } from '../integration/import/importing.ts';
import { sample } from './folder.ts';

async function rosterFrom(file) {
  const { bringIn, roster } = importer();
  await bringIn({ 'sheet.txt': readFileSync(sample(`typed/${file}`)) });
  // Only the typed sheet may give an age.
  return (await roster()).map((character) => ({ ...character, sheet: '', birthYear: null }));
}

test.each(readdirSync(sample('typed')).filter((file) => file.endsWith('.clean.txt')))(
  '%s and its twin',
  async (clean) => {
    const expected = await rosterFrom(clean);
    expect(expected).toHaveLength(1);
    expect(await rosterFrom(clean.replace('.clean', ''))).toEqual(expected);
  },
);
