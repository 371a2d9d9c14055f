import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sample } from './folder.ts';
import { score } from './holdings-score.ts';

const labels = JSON.parse(readFileSync(sample('holdings/index.json'), 'utf8'));

test('nine in ten of the published holdings are read rightly, and few are invented', async () => {
  const scores = await Promise.all(
    labels.map((label) => score(readFileSync(sample(`holdings/${label.sample}`)), label)),
  );
  const entries = scores.reduce((sum, one) => sum + one.entries, 0);
  const [missed, invented] = [scores.flatMap((one) => one.missed), scores.flatMap((one) => one.invented)];
  console.log(`${entries - missed.length} of ${entries} entries are read rightly.`, { missed, invented });
  expect(missed.length).toBeLessThanOrEqual(entries / 10);
  expect(invented.length).toBeLessThanOrEqual(entries / 50);
});
