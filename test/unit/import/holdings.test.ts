import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../support/gregis.ts';
import { unreadIn } from './read-blocks.ts';
import { holdingsIn, lineOf, read } from './read-holdings.ts';

const page = (name) => readFileSync(fixture(`holdings/${name}.txt`), 'utf8');

const FORMS = 'Animal Aquam Auram Corpus Herbam Ignem Imaginem Mentem Terram Vim'.split(' ');

const PAGES = {
  'run-in': [
    '1 Aquam summa | summa | Aquam | level 14, quality 12',
    '1 Muto summa | summa | Muto | level 5, quality 19',
    '1 Rego summa | summa | Rego | level 8, quality 10',
    '1 Code of Hermes summa | summa | Code of Hermes | level 3, quality 11',
    '1 Vim tractatus | tractatus | Vim | quality 9',
    '1 Finesse tractatus | tractatus | Finesse | quality 8',
    '1 Lungs of the Eel | lab text | MuAq 20',
    '1 Parting the Creek | lab text | ReAq 30',
    '1 Aegis of the Hearth | lab text | ReVi 20',
    '1 Aegis of the Hearth | lab text | ReVi 25',
    '1 Tide Clock | InAq (Re) 24 | 2',
    '3 Marsh Lights | CrIg 7 | 3 | blowing through it',
    ...FORMS.map((art) => `2 ${art} vis | Reserve`),
    'Herbam source (The samphire on the outer…) | 6 Herbam a year',
    'Auram source (A heron drops a feather…) | 3 Auram a year',
  ],
  headed: [
    '1 The Laws of the Fen | summa | Area Lore: The Fens | level 3, quality 9 | Osric of Tytalus',
    '1 On Music | tractatus | Artes Liberales | quality 7 | Boethius | Greek',
    '1 Mud, Reed and Water | summa | Aquam | level 9, quality 14 | Edith filia Osric | English',
    '1 Bind Wound | lab text | CrCo 10',
    '1 Eyes of the Otter | lab text | MuCo 5',
    '1 The Ebbing Flood | lab text | PeAq 25',
    '1 Staff of the Reeve | Firm Footing | ReTe 15 | 12 | striking the ground twice | Stay the Poacher | ReCo 30 | Pen 20 | unlimited',
    '1 Drying Peg | PeAq 9 | 6 charges',
    '1 Closing the Breach | casting tablet | CrTe 35',
    '7 Aquam vis (Salt Cakes)',
    '5 Imaginem vis',
    'The Eel Run | 4 Animal a year | 2',
  ],
  typed: [
    '1 Creo summa | summa | Creo | level 10, quality 14',
    '1 Ignem summa | summa | Ignem | level 12, quality 13',
    '1 De Theoria | summa | Magic Theory | level 4, quality 11 | Marcus',
    '2 De rerum natura | summa | Philosophiae | level 3, quality 9 | Bede',
    '1 Corpus tractatus | tractatus | Corpus | quality 8',
    '1 Corpus tractatus 2 | tractatus | Corpus | quality 8',
    '1 On the Winds | tractatus | Auram | quality 8',
    '1 Aegis of the Hearth | casting tablet | ReVi 25',
    '1 Wand of Sparks | CrIg 10 | Pen 6 | 3',
    '1 Ring of Silence | PeIm 20 | unlimited',
    '3 Healing salve | CrCo 10 | 5 charges',
    '1 Boots | Seven-League Stride | ReCo 30 | 2',
    '5 Creo vis',
    '3 Intellego vis',
    '10 Terram vis (lead ingots)',
    '15 Vim vis | Reserve',
    '1 Liber Aquae | summa | Aquam | level 8, quality 12',
    'The Old Mill | 4 Aquam a year | 0',
    'Bee skeps | 3 Creo a year | 1',
    'Cave bats | 4 Auram a year | 0,1,2,3',
  ],
};

/** As text comes out of a PDF: no markup and no blank lines, and broken at a column's width. */
const asCopied = (text) =>
  text
    .replace(/-\n\n(?=\p{Ll})/gu, '')
    .replace(/^#+ |\\?\*/gm, '')
    .replace(/\n+/g, '\n')
    .replace(/(?=.{61})(.{1,60}) /g, '$1\n');

describe.each(Object.entries(PAGES))('the %s page', (name, holdings) => {
  test('is read whole', () => expect(holdingsIn(page(name))).toEqual(holdings));

  test('reads the same with Windows line ends, and in a quotation', () => {
    expect(holdingsIn(page(name).replaceAll('\n', '\r\n'))).toEqual(holdings);
    expect(holdingsIn(page(name).replace(/^/gm, '> '))).toEqual(holdings);
  });
});

test.each(['run-in', 'headed'])('the %s page reads the same when it is copied from a PDF', (name) => {
  expect(holdingsIn(asCopied(page(name)))).toEqual(PAGES[name]);
});

test('what has no one figure is shown as unread', () => {
  expect(unreadIn(page('typed'))).toEqual(
    expect.arrayContaining([
      'Comet dust: 5 pawns of Ignem every seven years',
      'Wolves: 2-4 pawns of Animal a year',
    ]),
  );
  expect(unreadIn(page('headed'))).toContain('Between 2 and 8 pawns of Terram a year');
});

test('rules, spells and stories hold nothing', () => expect(read(page('prose'))).toBeNull());

test.each([
  [
    'a Level 4 Ignem summa and a tractatus on Rego, both Quality 7, lie in the chest.',
    ['1 Ignem summa | summa | Ignem | level 4, quality 7', '1 Rego tractatus | tractatus | Rego | quality 7'],
  ],
  ['- five amber beads, each containing two pawns of Ignem vis', ['10 Ignem vis (amber beads)']],
  ['- amber beads, each containing two pawns of Ignem vis', []],
  [
    'Lab Texts\nWard of Reeds, ReAq 10, 20, and 25, ArM5, page 9 (11BP)',
    [10, 20, 25].map((level) => `1 Ward of Reeds | lab text | ReAq ${level}`),
  ],
  [
    'Casting Tablets\nOsric of Tytalus, Ward of Reeds, ReAq 10',
    ['1 Ward of Reeds | casting tablet | ReAq 10 | Osric of Tytalus'],
  ],
  ['Lab Texts\nRing the Hours device effect, ReTe 12', ['1 Ring the Hours | lab text | ReTe 12']],
  [
    '## Vis Source: The Alder\nIts sap is drawn at the end of each season for 2 pawns of Herbam vis.',
    ['The Alder | 8 Herbam a year | 0,1,2,3'],
  ],
  ['## Vis Source: The Pool\nIt is skimmed every full moon for a pawn of Aquam vis.', []],
  [
    '## The Alder\nEvery spring its sap is collected for 2 pawns of Herbam vis.',
    ['The Alder | 2 Herbam a year | 0'],
  ],
  [
    '## Osric’s Talisman\nIt splits stones (PeTe 5, +2 Voice; +10 unlimited = Level 25).',
    ['1 Osric’s Talisman | Effect | PeTe 25 | unlimited'],
  ],
  [
    'Lab Texts\nEdith Reed, Bind Wound, CrCo 10\nMud, Reed and Water, MuAq 5',
    ['1 Bind Wound | lab text | CrCo 10 | Edith Reed', '1 Mud, Reed and Water | lab text | MuAq 5'],
  ],
  [
    'Of Eels. Six books that together make a summa on Philosophiae (Natural), Level 3, Quality 8.',
    ['1 Of Eels | summa | Philosophiae | level 3, quality 8'],
  ],
  [
    'Osric of Tytalus, Led by Lights, Ignem Tractatus, Quality 8, which a reader may find dull.',
    ['1 Led by Lights | tractatus | Ignem | quality 8 | Osric of Tytalus'],
  ],
  ['Vis: 3 Creo 4 Vim', ['3 Creo vis', '4 Vim vis']],
  ['Vis: Creo 3 Vim 4', ['3 Creo vis', '4 Vim vis']],
  ['Vis stocks: twenty-five pawns of Imagonem', ['25 Imaginem vis']],
  [
    'Bind Wound (CrCo 10)\nPilum of Fire (CrIg 20)',
    ['1 Bind Wound | lab text | CrCo 10', '1 Pilum of Fire | lab text | CrIg 20'],
  ],
  ['Bind Wound (CrCo 10/+12)\nPilum of Fire (CrIg 20/+9)', []],
  [
    '### Vis Sources Source Pawns Build Points Old Well 3 Aquam per year 15 Total 3 15',
    ['Old Well | 3 Aquam a year'],
  ],
])('%j', (text, holdings) => expect(holdingsIn(text)).toEqual(holdings));

test('a summary that has less than the text is doubted', () => {
  const text = '## Vis Stocks\n\nThe chest holds 9 pawns of Vim.\n\n## Summary of Vis Stocks\n\nVim: 6';
  expect(holdingsIn(text)).toEqual(['9 Vim vis']);
  expect(read(text).doubts).toEqual([
    expect.stringContaining('9 pawns of Vim in its stocks, and its summary 6'),
  ]);
});

test('a stat block has its own vis, talisman and books, and a creature’s vis is in its body', () => {
  const { characters, stock } = read(page('people'));
  const [edith, hound] = characters;
  expect(stock).toEqual([]);
  expect(edith.belongings.map(lineOf)).toEqual([
    '1 Vim tractatus | tractatus | Vim | quality 7',
    '3 Muto vis (frogspawn)',
    '12 Aquam vis (flask)',
    '1 Willow wand (talisman) | Parting the Creek | ReAq 35 | Pen 10 | 6',
  ]);
  expect(edith.doubts).toEqual([]);
  expect([hound.belongings, hound.remains.map(lineOf)]).toEqual([undefined, ['3 Animal vis (its teeth)']]);
  expect(unreadIn(page('people')).join()).not.toMatch(/pawns|talisman|tractatus/i);
});
