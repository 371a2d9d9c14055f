import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readEquipment } from '#electron/features/import/read/gear/read-equipment.ts';
import { readArts } from '#electron/features/import/read/stat-blocks/arts.ts';
import { fixture } from '../../support/gregis.ts';
import { listOf } from './list-of.ts';
import { readStatBlocks, unreadIn } from './read-blocks.ts';

const LAYOUTS = readdirSync(fixture('sheets')).map((file) => [
  file,
  readFileSync(fixture(`sheets/${file}`), 'utf8'),
]);
const SCORES = 'Characteristics: Int 0, Per 0, Pre 0, Com 0, Str +2, Sta +1, Dex 0, Qik -1';
const edda = (...lines) => readStatBlocks(['Edda', SCORES, ...lines].join('\n'))[0];

const factsOf = ({ character: { sheet: _, ...character }, age, gear }) => ({
  character,
  age,
  gear: listOf(gear).sort(),
});

describe('one grog, as players type him', () => {
  const SEWAL = {
    age: 29,
    gear: ['chain-mail-partial', 'mace', 'shield-heater'],
    character: expect.objectContaining({
      name: 'Sewal the Ferryman',
      role: 'grog',
      intelligence: -1,
      perception: 2,
      presence: 0,
      communication: -2,
      strength: 3,
      stamina: 1,
      dexterity: 2,
      quickness: 0,
      size: 0,
      tough: true,
      virtues: ['Warrior', 'Lame'],
      personality: [
        { name: 'Brave', score: 2 },
        { name: 'Patient', score: -1 },
      ],
      abilities: [
        { name: 'Single Weapon', score: 5, specialty: 'mace', puissant: false },
        { name: 'Brawl', score: 3, specialty: 'dagger', puissant: false },
        { name: 'Area Lore: The Fens', score: 2, specialty: 'fords', puissant: false },
      ],
    }),
  };

  describe.each(LAYOUTS)('%s', (_, text) => {
    test.each([
      ['as it is', text],
      ['with CRLF', text.replaceAll('\n', '\r\n')],
      ['double-spaced', text.replaceAll('\n', '\n\n')],
      ['in a terminal’s colours', text.replace(/^.+$/gm, '\u001b[32m$&\u001b[0m')],
    ])('%s', (_, typed) => {
      expect(readStatBlocks(typed).map(factsOf)).toEqual([SEWAL]);
    });

    test('twice over, he is two', () => {
      expect(readStatBlocks(`${text}\n${text}`).map(factsOf)).toEqual([SEWAL, SEWAL]);
    });

    test('his sheet reads as he does', () => {
      expect(readStatBlocks(readStatBlocks(text)[0].character.sheet).map(factsOf)).toEqual([SEWAL]);
    });
  });

  test('in a thread, after a sheet in any other layout', () => {
    const posts = LAYOUTS.filter(([file]) => file !== 'web-page.txt');
    for (const [first, before] of posts) {
      for (const [second, after] of posts)
        expect(readStatBlocks(`${before}\n${after}`).map(factsOf), `${first}, ${second}`).toEqual([
          SEWAL,
          SEWAL,
        ]);
    }
  });
});

test.each(LAYOUTS.filter(([file]) => file !== 'web-page.txt'))(
  'a few lines of stats take nothing from %s',
  (_, text) => {
    const bandit = 'Bandit\nStr +1, Sta 0\nEquipment: axe\nHe owes a debt.\n';
    const summary = (texts) =>
      readStatBlocks(texts.join('\n')).map(({ character, gear }) => [character.name, gear.length]);
    const [one, other] = [
      ['Bandit', 1],
      ['Sewal the Ferryman', 3],
    ];
    expect(summary([bandit, text, bandit])).toEqual([one, other, one]);
  },
);

describe('names', () => {
  test.each([
    '## Edda\n### Of House Bonisagus',
    '## Edda\n\n**Filia of Odo**',
    '## Edda\n\n#### By A. Scribe',
    'Edda\n\nMaga of House Tremere',
    'Edda\n\nShield Grog',
    '# Edda\n\n**“No gate is shut to me.”**',
    'Edda Character Sheet',
    'Posted by Ysolde\nEdda (31)\nPlayer: Sam',
  ])('%j is Edda', (title) => {
    expect(readStatBlocks(`${title}\n\n${SCORES}`).map(({ character }) => character.name)).toEqual(['Edda']);
  });

  test('a role and a player are read', () => {
    const [{ character }] = readStatBlocks(`Edda (companion)\nPlayer: Sam\nBorn: 1195\n${SCORES}`);
    expect(character).toMatchObject({ name: 'Edda', role: 'companion', player: 'Sam', birthYear: 1195 });
  });
});

test.each([
  'Cr 5, In 0, Mu 12 (3), Pe 0, Re 7+3; An 1, Vi 10',
  'Creo: 5; Intellego: 0; Muto: 12 (81 xp); Perdo: 0; Rego: 7; Animal: 1; Vim: 10',
])('Arts of %s', (text) => {
  expect(readArts(text)).toEqual({ Creo: 5, Intellego: 0, Muto: 12, Perdo: 0, Rego: 7, Animal: 1, Vim: 10 });
});

test('Arts in tables side by side make a magus', () => {
  const { character } = edda(
    '| Technique | Score | Form | Score |',
    '| Creo | 5 | Animal | 1 |',
    '| Rego | 7 | Vim | 10 |',
  );
  expect([character.role, character.arts]).toEqual(['magus', { Creo: 5, Animal: 1, Rego: 7, Vim: 10 }]);
});

test.each([
  'Brawl 30 3 (fist)',
  'Brawl (fist) 30 (3)',
  'Brawl 3 30 (fist)',
  'Brawl (fist) 30xp 3',
  'Brawl (30) 3 (fist)',
])('experience is no score in %s', (text) => {
  expect(edda(`Abilities: ${text}`).character.abilities).toEqual([
    { name: 'Brawl', score: 3, specialty: 'fist', puissant: false },
  ]);
});

test('Supernatural Abilities are Abilities, and begin no block', () => {
  const text = [
    'Edda',
    SCORES,
    'Abilities: Brawl 2',
    'Supernatural Abilities: Dowsing 3',
    'Equipment: axe',
  ].join('\n\n');
  const readings = readStatBlocks(text);
  expect(readings).toMatchObject([{ character: { abilities: [{ name: 'Brawl' }, { name: 'Dowsing' }] } }]);
  expect(listOf(readings[0].gear)).toEqual(['axe']);
});

test('a Flaw that ends in “Characteristics” begins no block', () => {
  const readings = readStatBlocks(
    `Edda\n${SCORES}\nFlaws: Lame, Weak Characteristics: -3\nAbilities: Brawl 2`,
  );
  expect(readings).toMatchObject([{ character: { virtues: ['Lame', 'Weak Characteristics'] } }]);
});

describe('luggage', () => {
  test.each([
    'Equipment\nMace - Load 2\nRound Shield (Load 2)\nLeather Scale, Partial: Prot 3, Load 3\nTotal Load: 7',
    '**Equipment** a mace, round shield\n**Carrying:** partial leather scale w/ hood',
    'Weapon: Mace (Init +1, Atk +3, Dfn +0, Dam +8, Load 2)\nShield: Round\nArmour: Leather Scale (Partial), Soak +4',
  ])('with its figures, as in %j', (text) => {
    expect(listOf(edda(text).gear)).toEqual(['mace', 'shield-round', 'leather-scale-partial']);
  });

  test.each([
    [
      'Edda wears full chain mail and carries a long sword and a heater shield.',
      ['chain-mail-full', 'sword-long', 'shield-heater'],
      [],
    ],
    ['dagger, +7 aging bonus', ['dagger'], ['+7 aging bonus']],
    ['dagger, longevity ritual (+7 aging bonus)', ['dagger'], ['longevity ritual (+7 aging bonus)']],
    [
      'talisman (ash staff); Ward of Rain (ReAu 10); Pen +0; 3/day; axe',
      ['axe'],
      ['talisman (ash staff)', 'Ward of Rain (ReAu 10)', 'Pen +0', '3/day'],
    ],
    ['knife, 3 pawns of Vim, a summa on Creo', ['knife'], ['3 pawns of Vim', 'a summa on Creo']],
    [
      'She prefers cheap things, easily replaced. Axe.',
      ['axe'],
      ['She prefers cheap things', 'easily replaced'],
    ],
    ['axe, as needed', ['axe'], ['as needed']],
    ['She has no need of armor', [], ['no need of armor']],
  ])('%s', (text, expected, fragments) => {
    const { gear, unread, doubts } = readEquipment(text);
    expect([listOf(gear), unread]).toEqual([expected, fragments]);
    expect(doubts).toEqual(fragments.length > 0 ? [expect.stringContaining('Not read as gear')] : []);
  });

  test.each([
    'Equipment: axe\nAt home: long bow, full chain mail',
    'Equipment: axe\nLeft at the covenant:\n- long bow\n- full chain mail',
    'Equipment (carried): axe\nEquipment (at home): long bow and full chain mail',
    'Equipment: axe; at home: long bow, full chain mail',
    'Equipment: long bow (at home), axe, full chain mail, kept in her quarters',
    'Equipment: Axe. She keeps a long bow and full chain mail at home.',
    'Equipment: Edda carries an axe, but leaves her long bow and full chain mail at the covenant.',
    '| Item | Where |\n| Axe | belt |\n| Long bow | home |\n| Full chain mail | quarters |',
  ])('what stays behind in %j', (text) => {
    const { gear } = edda(text);
    const atHome = (wanted) => listOf(gear.filter(({ place }) => (place === 'quarters') === wanted));
    expect([atHome(false), atHome(true)]).toEqual([['axe'], ['bow-long', 'chain-mail-full']]);
  });

  test('a weapon that is only in Combat is pointed out', () => {
    const { gear, doubts } = edda(
      'Combat: Dagger: Init 0, Attack +4, Defense +2, Damage +5',
      'Equipment: axe',
    );
    expect([listOf(gear), doubts]).toEqual([['axe'], [expect.stringContaining('not carried: “Dagger”')]]);
  });

  test('the next part of a book adds nothing to a block', () => {
    const text = `## Edda\n${SCORES}\nEquipment: axe\n## The Smithy\nIt stands by the gate.\nEquipment: anvil, bellows`;
    expect(listOf(readStatBlocks(text)[0].gear)).toEqual(['axe']);
    expect(unreadIn(text)).toEqual(['The Smithy', 'It stands by the gate.', 'Equipment: anvil, bellows']);
  });
});
