import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/covenant.ts';
import { fixture, gregis } from '../support/gregis.ts';

function covenant() {
  const home = scratchFolder();
  const run = (verb, ...words) => gregis(home, verb, 'a.covenant', ...words);
  run('new');
  run('import', fixture('stat-blocks/six-grogs.txt'), fixture('stat-blocks/magi-and-pony.txt'));
  return { home, run, bytes: () => readFileSync(join(home, 'a.covenant')) };
}

test('the six templates show their printed Encumbrance, Burden and combat totals', () => {
  const roster = covenant().run('show', 'roster', '--json').json();
  const printed = roster
    .filter(({ role }) => role === 'grog')
    .map(({ name, load, encumbrance, burden, combat: [{ init, attack, defense, damage }] }) => [
      name,
      load,
      encumbrance,
      burden,
      init,
      attack,
      defense,
      damage,
    ]);
  expect(printed).toEqual([
    ['Ælfgar', 10, 2, 4, 1, 17, 15, 8],
    ['Big Odo', 10, 3, 4, -1, 10, 10, 7],
    ['Old Hamo', 10, 4, 4, -1, 15, 14, 6],
    ['Piers', 10, 3, 4, 0, 12, 11, 7],
    ['Wulfric', 9, 0, 3, 2, 13, 7, 14],
    ['Ysolde', 5, 2, 2, -1, 9, 6, 6],
  ]);
  expect(roster[0]).toMatchObject({ carryLb: 196, liftLb: 315, dragLb: 735 });
});

test('planning, showing and checking save nothing', () => {
  const { run, bytes } = covenant();
  const before = bytes();
  expect(
    run('plan', '--days', '3', '--party', 'wulfric', '--party', 'Aldith', '--json')
      .json()
      .carriers.map(({ name }) => name),
  ).toEqual(['Wulfric', 'Aldith']);
  expect(run('show', 'stock', '--json').json()).toContainEqual(
    expect.objectContaining({
      item: 'Pole axe',
      quantity: 1,
      lb: 14,
      holder: 'Wulfric (worn)',
      condition: 'sound',
    }),
  );
  expect(run('check').status).toBe(0);
  expect(bytes().equals(before)).toBe(true);
});

test('a mistake is named on standard error, exits non-zero and changes nothing', () => {
  const { home, run, bytes } = covenant();
  writeFileSync(join(home, 'bad.txt'), 'Hob\nCharacteristics: Int 0, Str abc, Sta +1');
  const before = bytes();
  for (const [words, cause] of [
    [['plan', '--days', '0'], /days must be a whole number from 1/],
    [['plan', '--days', 'many'], /not “many”/],
    [['plan', '--days', '3', '--party', 'Aldith'], /magi carry nothing/],
    [['plan', '--days', '3', '--party', 'Nemo'], /Nobody in service is called “Nemo”/],
    [['import', 'bad.txt'], /Hob has a Strength of “abc”/],
    [['import', 'missing.txt'], /no file or folder at missing.txt/],
    [['new'], /already exists/],
  ]) {
    const { status, stdout, stderr } = run(...words);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(cause);
  }
  expect(bytes().equals(before)).toBe(true);
});
