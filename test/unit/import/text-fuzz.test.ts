import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEquipment } from '#electron/features/import/read/gear/read-equipment.ts';
import { plainLines } from '#electron/features/import/read/markup/plain-lines.ts';
import { readText } from '#electron/features/import/read/read-text.ts';
import { characterInput, itemInput, name, quantity } from '#shared/api/inputs.ts';
import { fixture } from '../../support/gregis.ts';
import { readStatBlocks } from './read-blocks.ts';

const TEXTS = ['sheets', 'stat-blocks', 'holdings'].flatMap((folder) =>
  readdirSync(fixture(folder)).map((file) => readFileSync(fixture(`${folder}/${file}`), 'utf8')),
);

/** Whatever the text, what is read of it is what the roster accepts. */
function check(text) {
  const readings = readStatBlocks(text);
  for (const { character, gear, wanting } of readings) {
    if (!wanting) characterInput.parse(character);
    for (const line of gear) {
      quantity.parse(line.quantity);
      if ('name' in line.item) itemInput.parse(line.item);
    }
  }
  expect(JSON.stringify(readings)).not.toContain('\\u001b');
}

/** And what is read of holdings is what the stores accept. */
function checkHoldings(text) {
  const { stock = [], visSources = [], characters = [] } = readText('a.txt', plainLines(text), {}) ?? {};
  for (const line of [...stock, ...characters.flatMap(({ belongings = [] }) => belongings)]) {
    itemInput.parse({ ...line.ifNew, ...line.item });
    if (line.quantity !== 0) quantity.parse(line.quantity);
  }
  for (const source of visSources) name.parse(source.name);
}

const OF_HOLDINGS = [
  'Creo summa L1 Q1 ',
  'level 9999, ',
  'Quality 1, 2, ',
  'Aa CrIg 5 ',
  'CrIg 5\n',
  'CrIg 9999 Pen 9999, 0/day, ',
  'Vim 3 ',
  '9,999 queens of Vim a year, ',
  'a pawn ',
  'Vis: ',
  'Talisman: ',
  '# Aa\n',
  'a|Art\n',
];

const UNITS = [
  ...[
    '(',
    ')',
    '[',
    '<',
    '&',
    ' ',
    '\t',
    '|',
    '\n',
    'a',
    '1',
    '-',
    '*',
    ':',
    '.',
    ',',
    '=',
    '#',
    "'",
    '\u001b',
    '\u001b[',
  ],
  ...[
    'a-\n',
    '<b>',
    '<!--',
    '[b]',
    '[[',
    '[tr][td]',
    '{|\n|',
    '1 ',
    '1,',
    'a ',
    'A ',
    'a (',
    '(a) ',
    ' ×0',
    '&#0;',
  ],
  ...[
    'axe and ',
    'axe, ',
    'full, ',
    'at home: ',
    'carries ',
    'Str ',
    'Str 1\n',
    'x: ',
    'Size: ',
    'Equipment: ',
    'Dam +1 ',
  ],
  ...['9999999999', '(Load -1)', 'Name: A\nAbilities: B 1\n', 'Ability\tScore\n'],
];

test('sheets that are cut, spliced and sprinkled', () => {
  const noise = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(...UNITS, ...OF_HOLDINGS),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), noise, fc.constantFrom(1, 1, 1, 3, 120)), {
    maxLength: 25,
  });
  fc.assert(
    fc.property(fc.constantFrom(...TEXTS), edits, (sheet, list) => {
      let text = sheet;
      for (const [place, cut, added, times] of list) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + added.repeat(times) + text.slice(at + cut);
      }
      check(text);
      checkHoldings(text);
    }),
    { seed: 1220, numRuns: 500 },
  );
});

const LABELS = 'Characteristics Virtues Personality Arts Combat Soak Abilities Equipment Encumbrance'.split(
  ' ',
);

// At these lengths, work that grows with the square would outlast the test's time limit.
test.each(UNITS)('a long run of %j', (unit) => {
  const run = (length) => `${unit.repeat(length / unit.length)}x`;
  check(
    `Edda\nStr +2, Sta 0\n${LABELS.map((label) => `${label}: ${run(19_000)}`).join('\n')}\n${run(200_000)}`,
  );
  // A table's cell comes here without passing through the lines.
  readEquipment(run(100_000));
});

const TOPICS = ['Library', 'Lab Texts', 'Vis Sources', 'Vis Stocks', 'Enchanted Items'];

test.each([...OF_HOLDINGS, '(', ' ', 'A ', '1 ', 'a, ', '(a) ', 'Aa\n'])(
  'a long run of %j among holdings',
  (unit) => {
    const run = unit.repeat(15_000 / unit.length);
    checkHoldings(
      TOPICS.map((topic) => `## ${topic}\n${run} Creo summa L1 Q1, Aa (CrIg 5), 3 pawns of Vim ${run}`).join(
        '\n',
      ),
    );
  },
);
