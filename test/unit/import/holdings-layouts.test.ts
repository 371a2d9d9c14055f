import { describe, expect, test } from 'vitest';
import { holdingsIn, read } from './read-holdings.ts';

const page = (...paragraphs) => paragraphs.join('\n\n');
const effect = (heading, figures, about = 'It works at a word.') =>
  page(heading, figures, 'Pen 0, 1/day', about);
const devicesIn = (text) =>
  (read(text)?.stock ?? []).map(({ item }) => `${item.name}: ${item.effects.map(({ level }) => level)}`);

describe('a heading is told for a device or an effect', () => {
  const CHART = page('### The Reeve’s Chart', 'An invested device of vellum. It costs 9 Build Points.');

  test('by its wording, where the headings are all alike', () => {
    const text = page(
      CHART,
      effect('### Find the Punt', 'InHe 14'),
      effect('### Mark the Channel', 'ReHe 11'),
      effect('### Horn of Warning', 'CrIm 20', 'When blown, this horn is heard across the fen.'),
    );
    expect(devicesIn(text)).toEqual(['The Reeve’s Chart: 14,11', 'Horn of Warning: 20']);
  });

  test('by its level, until the levels prove muddled', () => {
    const [first, last] = [effect('#### Find the Punt', 'InHe 14'), effect('### Dry Feet', 'ReAq 5')];
    expect(devicesIn(page(CHART, first, last))).toEqual(['The Reeve’s Chart: 14', 'Dry Feet: 5']);
    expect(devicesIn(page(CHART, effect('# Sound the Mere', 'InAq 9'), first, last))).toEqual([
      'The Reeve’s Chart: 9,14,5',
    ]);
  });

  test('past an account of its vis, a running title and a sidebar', () => {
    const text = page(
      '### Eel Basket',
      'This basket of osier hangs by the weir.',
      '### Magi of Hermes',
      '### Story Seed: Poachers',
      'Somebody covets it.',
      '### Call the Eels',
      'Invested with 2 pawns of Rego vis, in one season',
      'ReAn: 15\nPen 0, 1/day',
    );
    expect(devicesIn(text)).toEqual(['Eel Basket: 15']);
  });

  test('past an automaton’s stat block', () => {
    const text = page(
      '### The Clay Porter',
      'An invested device in the shape of a man.',
      '### The Clay Porter',
      'Characteristics: Int 0, Per 0, Pre 0, Com 0, Str +2, Sta 0, Dex 0, Qik 0',
      'Powers:',
      effect('#### Walk Abroad', 'ReTe 24'),
    );
    expect(devicesIn(text)).toEqual(['The Clay Porter: 24']);
  });

  test('and a heading over several is neither', () => {
    const text = page(
      '## Minor Treasures',
      'Each is an enchanted thing.',
      effect('### Dry Feet', 'ReAq 5', 'Much as *Ward of Reeds* (ReAq 10) does.\n\n(Base 4; +1 for 2/day)'),
    );
    expect(devicesIn(text)).toEqual(['Dry Feet: 5']);
  });
});

test.each([
  [
    '## Charged Items and Potions\n### Frog Water\nMuCo 10\nR: Touch\n## Aquam Spells\n### Ebb\nPeAq 5',
    ['1 Frog Water | MuCo 10'],
  ],
  [
    '## Magic Items\n### The Stirrer\nIt is a paddle that minds the Great Vat. ReHe 10 (Base 4), unlimited uses (final level 20)',
    ['1 The Stirrer | ReHe 20 | unlimited'],
  ],
  [
    '### Osric’s Axe\nAn invested device. It never rusts (CrTe Base 5, +2 Sun; +4 constant = Level 19).',
    ['1 Osric’s Axe | CrTe 19 | unlimited'],
  ],
  [
    '### Ring of Mist\nThis ring is enchanted with a level 15 Creo Auram effect, at a Penetration of 8, twice a day.',
    ['1 Ring of Mist | CrAu 15 | Pen 8 | 2'],
  ],
  ['### Ring of Mist\nThis ring is enchanted to act much like *Fen Fog* (CrAu 15).', []],
  ['### Marsh Horn\nCrMe 20\nR: Voice\nThis horn is a lesser enchanted device.', ['1 Marsh Horn | CrMe 20']],
  ['## Magic Items\n**Oiled Cape** (ReAq 9; 2/day): sheds rain.', ['1 Oiled Cape | ReAq 9 | 2']],
  [
    '## Library\n*Of Mud, Reed, and Water*, Aquam Summa, Level 5, Quality 9',
    ['1 Of Mud, Reed, and Water | summa | Aquam | level 5, quality 9'],
  ],
  ['## Lab Texts\nEdith, *Ebb*, PeAq 5', ['1 Ebb | lab text | PeAq 5 | Edith']],
  [
    'Her last work, *On Tides* (Aquam summa, Level 8, Quality 9), lies open.',
    ['1 On Tides | summa | Aquam | level 8, quality 9'],
  ],
  [
    '## Books\n*Fen Gods* (tractatus on Fen Lore — a dead cult, Quality 7, Greek, by Zeno)',
    ['1 Fen Gods | tractatus | Fen Lore | quality 7 | Zeno | Greek'],
  ],
  [
    '## Books\n*Fen Gods* (tractatus on Vim, Quality 7, and tractatus on Magic Lore, Quality 8)',
    ['1 Fen Gods | tractatus | Vim | quality 7 | tractatus | Magic Lore | quality 8'],
  ],
  [
    '## Books\n*Doubts*, by Osric (liber quaestionum on Vim, target 3, quality 9)',
    ['1 Doubts | tractatus | Vim | quality 9 | Osric'],
  ],
  [
    'Aquam: *On Tides* by Edith, Level 6, Quality 14',
    ['1 On Tides | summa | Aquam | level 6, quality 14 | Edith'],
  ],
  [
    page('### On Tides', 'Author: Edith', 'Type: Summa', 'Subject: Aquam', 'Level: 6', 'Quality: 14'),
    ['1 On Tides | summa | Aquam | level 6, quality 14 | Edith'],
  ],
  [
    '### On Tides\nThough stained, this book is a summa on Aquam of Level 6 and Quality 14.',
    ['1 On Tides | summa | Aquam | level 6, quality 14'],
  ],
  ['## Library\n### Spells\n- *Ebb Tide* (ArM5, p. 9) PeAq 5', ['1 Ebb Tide | lab text | PeAq 5']],
  ['## Lab Texts\nPerdo Aquam: Ebb Tide (5)', ['1 Ebb Tide | lab text | PeAq 5']],
  [
    '## Lab Texts\n*Ebb* and *Drought*, PeAq Various',
    ['1 Ebb | lab text | PeAq', '1 Drought | lab text | PeAq'],
  ],
  ['## Vis\n### Stores\n- Aquam: 6 pawns\n- Vim: 2 pawns', ['6 Aquam vis', '2 Vim vis']],
  ['The coffer holds 9 pawns of Vim and 2 of Rego.', ['9 Vim vis', '2 Rego vis']],
  ['The coffer was opened with 9 pawns of Vim, and holds two effects.', []],
  ['A heron of virtue contains 2 pawns of Auram vis.', []],
  ['Vis: Two pawns Creo as seeds (they double by themselves once per month)', ['2 Creo vis (seeds)']],
  ['A includes her wand Vis: Two pawns Creo', ['2 Creo vis']],
  [
    '## Lab Texts\nMarsh Light (Crlg 10), Mud Hands (ReMuTe15), Eel Sight (lnAnMe25)',
    [
      '1 Marsh Light | lab text | CrIg 10',
      '1 Mud Hands | lab text | ReTe 15',
      '1 Eel Sight | lab text | InAn 25',
    ],
  ],
  [
    page(
      '### Example Device: Dry Salts',
      'A boon to trade.',
      '#### Description',
      'A charged item.',
      '> ### Savings',
      '> An enchanted item does the work of three.',
      effect('##### Draw Brine', 'ReAq 4'),
    ),
    ['1 Dry Salts | Draw Brine | ReAq 4 | 1'],
  ],
  [
    '### The Fen Bell\nThe bell has two powers.\n\nI. All the fen hears it. (ReIm15)\n\nII. It tolls for the drowned. (InCo20)',
    ['1 The Fen Bell | ReIm 15 | InCo 20'],
  ],
  [
    '*Of Eels.* The first half is a summa on Animal based on long study, Level 4, Quality 8. The rest is a tractatus on cookery, Philosophiae, Quality 6.',
    ['1 Of Eels | summa | Animal | level 4, quality 8 | tractatus | Philosophiae | quality 6'],
  ],
  ['Vis: 2 Corpus in each tusk (8 total), 3 Animal', ['8 Corpus vis (tusk)', '3 Animal vis']],
  ['Vis: 2 Corpus in each tusk', []],
  ['### Fog Darts\nCrAu 10\nPen 0, charged item (4 darts)', ['1 Fog Darts | CrAu 10 | 4 charges']],
  [
    '*Of Eels* (*Peri Encheleon* in Greek, *De Anguillis* in Latin). Animal summa, Level 4, Quality 8.',
    ['1 Of Eels | summa | Animal | level 4, quality 8'],
  ],
  [
    'Fair copy of the *Fen Herbal*, a summa on Herbam, Level 4, Quality 8.',
    ['1 Fen Herbal | summa | Herbam | level 4, quality 8'],
  ],
  ['Vis: 3 pawns of Aquam, if it is drowned', ['3 Aquam vis']],
  [
    page(
      '## Vis Sources',
      '> ## Fen Customs',
      '> None fish on Sunday.',
      '### The Weir',
      'Its foam holds 3 pawns of Aquam vis.',
    ),
    ['The Weir | 3 Aquam a year'],
  ],
])('%j', (text, holdings) => expect(holdingsIn(text)).toEqual(holdings));

test('a thing that is called by another word still holds the effects under it', () => {
  const about = 'This old glaive hangs over the door.';
  const text = page('### The Spear that Held the Ford', about, effect('#### Bite Deep', 'PeAn 20'));
  expect(devicesIn(text)).toEqual(['The Spear that Held the Ford: 20']);
});

test('a lab text is no tablet for mentioning one', () => {
  const about = 'This laboratory text is rare. Its casting tablet is lost.';
  const text = page('### Still the Weir', 'ReAq 30', about);
  expect(holdingsIn(text)).toEqual([expect.stringMatching(/lab text/i)]);
});

test('a stretch of a sentence is no subject', () =>
  expect(holdingsIn('It is called Osric’s Weir and is a summa with level 3 and quality 12.')).toEqual([]));

test('lost devices are listed, and none is in stock', () => {
  const text = page('## Lost or Broken Devices', effect('### Eel Spear', 'PeAn 20'));
  expect(holdingsIn(text)).toEqual(['0 Eel Spear | PeAn 20 | 1']);
  expect(read(text).doubts).toEqual([expect.stringContaining('lost or broken')]);
});

describe('a device that is described after a stat block', () => {
  const edith = (equipment) =>
    page(
      '### Edith of Tytalus',
      'Characteristics: Int +3, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0',
      `Equipment: ${equipment}`,
    );

  test('is hers if her Equipment names it, and is not doubted as unweighed', () => {
    const { characters, stock } = read(
      page(edith('Tidefinder, gewgaw'), '## Enchanted Items', effect('### Tidefinder', 'InAq 10')),
    );
    expect([stock, characters[0].belongings.map(({ item }) => item.name)]).toEqual([[], ['Tidefinder']]);
    expect(characters[0].doubts.filter((doubt) => /unweighed/.test(doubt))).toEqual([
      'Not in the catalogue, so kept unweighed: “Gewgaw”.',
    ]);
  });

  test.each([
    ['It is usually carried by Edith.', 1],
    ['It is carried by Osric.', 0],
    ['It is carried by Edith’s maid.', 0],
  ])('goes by whom it names: %s', (about, hers) => {
    const { characters, stock } = read(
      page(edith('dagger'), '## Enchanted Items', effect('### Tidefinder', 'InAq 10', about)),
    );
    expect([characters[0].belongings?.length ?? 0, stock.length]).toEqual([hers, 1 - hers]);
  });
});
