import { expect, test } from 'vitest';
import { allDoubts, fixtureText, importer } from './importing.ts';

const actor = (name) => JSON.parse(fixtureText(`foundry/${name}.json`));

async function imported(...actors) {
  const covenant = importer();
  const report = await covenant.bringIn({ 'actors.db': actors.map((one) => JSON.stringify(one)).join('\n') });
  return { ...covenant, report, characters: await covenant.roster() };
}

test('an actor has its enabled effects on Strength, Size and Abilities', async () => {
  const { characters } = await imported(actor('gunnora'));
  // 50 experience with an Affinity is 75, which is a score of 5.
  const abilities = [{ name: 'Single Weapon', score: 5, puissant: true, specialty: 'mace' }];
  expect(characters).toMatchObject([{ role: 'grog', strength: 2, size: 1, quickness: -1, abilities }]);
});

test('attack lines become the things that they are made with', async () => {
  const { characters, stock, report } = await imported(actor('gunnora'));
  expect(characters[0].gear).toEqual(['2 Toll box', 'Buckler', 'Eel glaive', 'Mace', 'Partial chain mail']);
  expect(await stock()).toEqual(
    expect.arrayContaining([
      ['Eel glaive', 1, 17.5],
      ['Toll box', 2, 1.75],
    ]),
  );
  expect(allDoubts(report)).toBe('');
});

test('an actor of the oldest shape has its effects, its scores, and its armor’s Load', async () => {
  const { characters, stock } = await imported(actor('osbert-v1'));
  expect(characters).toMatchObject([
    {
      role: 'companion',
      strength: 1,
      size: 1,
      abilities: [{ name: 'Bows', score: 4 }],
      gear: ['Eelskin jack', 'Short sword'],
    },
  ]);
  expect(await stock()).toContainEqual(['Eelskin jack', 1, 21]);
});

test.each([
  { mode: 1, value: '3', strength: -3 },
  { mode: 3, value: '-2', strength: -2 },
  { mode: 4, value: '2', strength: 2 },
  { mode: 5, value: '4', strength: 4 },
])(
  'an effect of mode $mode and value $value makes Strength −1 into $strength',
  async ({ strength, ...change }) => {
    const osbert = actor('osbert-v1');
    Object.assign(osbert.effects[0].changes[0], change);
    expect((await imported(osbert)).characters).toMatchObject([{ strength }]);
  },
);

test('an effect that is a formula is named, and not applied', async () => {
  const osbert = actor('osbert-v1');
  osbert.effects[0].changes[0].value = '@size + 1';
  const { characters, report } = await imported(osbert);
  expect(characters).toMatchObject([{ strength: -1 }]);
  expect(allDoubts(report)).toContain('An effect on Strength is not a plain number');
});

test('a compendium gives all its actors, and names those that it leaves out', async () => {
  const lab = { name: 'The tower', type: 'laboratory', system: {}, items: [] };
  const { characters, report } = await imported(actor('gunnora'), lab, {
    ...actor('osbert-v1'),
    type: 'beast',
  });
  expect(characters).toMatchObject([{ role: 'grog' }, { role: 'beast', fourFooted: true }]);
  expect(allDoubts(report)).toContain('The tower is a laboratory');
});

test('a covenant gives its stores, but neither its buildings nor its people', async () => {
  const { characters, stock, report } = await imported(actor('covenant'));
  expect(await stock()).toEqual([
    ['Pole axe', 6, 14],
    ['Full chain mail', 2, 42],
    ['Eel trap', 14, 2.5],
    ['Tide tables', 1, null],
  ]);
  expect(characters).toEqual([]);
  expect(allDoubts(report)).toContain('lists Boatmen without Strength or gear');
});
