import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLUMN_NAMES } from '#shared/api/columns.ts';
import { Refusal } from '#shared/refusal.ts';
import { fixtureText, importer } from './importing.ts';
import { read } from './reading.ts';

const SEED = { seed: 1220 };
const WORDS = [
  '',
  '',
  '-',
  '0',
  '3',
  '-1',
  '2.5',
  '1e9',
  '2 dozen',
  'Vim',
  'Cr',
  'CrIg 15',
  'Su L7 Q9',
  'Total',
  'Maud',
  'Grogs',
  'WEAPONS',
  '1221',
  '#REF!',
  '2 light',
  '"',
  'constructor',
  '__proto__',
  '{}',
];
const cell = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ unit: 'binary', maxLength: 8 }),
);
const csvOf = (rows) =>
  rows
    .map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(','))
    .join('\n')
    .concat('\n');

const TABLES = [
  'stock',
  'characters',
  'vis',
  'vis-grid',
  'vis-sources',
  'library',
  'devices',
  'covenfolk',
  'income',
];
const HEADINGS = TABLES.map((name) => fixtureText(`tables/${name}.csv`).split(/\r?\n/)[0].split(','));

const onlyRefusals = (error) => {
  if (!(error instanceof Refusal)) throw error;
};

test('any table is read or refused, and what is read can be imported', async () => {
  const { review } = importer();
  const headings = fc.oneof(
    fc.constantFrom(...HEADINGS),
    fc.uniqueArray(fc.constantFrom(...COLUMN_NAMES, 'Cr', 'Vi'), { minLength: 1, maxLength: 6 }),
  );
  const table = headings.chain((names) =>
    fc
      .array(fc.array(cell, { minLength: names.length, maxLength: names.length }), { maxLength: 8 })
      .map((rows) => csvOf([names, ...rows])),
  );
  await fc.assert(
    fc.asyncProperty(table, async (csv) => {
      const reading = await read(csv).catch(onlyRefusals);
      for (const { quantity } of reading?.stock ?? []) expect(quantity).toSatisfy(Number.isSafeInteger);
      await review({ 'table.csv': csv }).catch(({ cause }) => onlyRefusals(cause));
    }),
    { ...SEED, numRuns: 400 },
  );
});

// A pattern that backtracks over one of these would take minutes, and so fail by the test's own time limit.
test.each(['1', ' ', 'a', '1 ', '-', '(', 'Cr', '1,'])(
  'a cell of %j 100,000 times holds up no column',
  async (run) => {
    const long = `1${run.repeat(100_000)}x`;
    const tables = [
      ...HEADINGS,
      ['Name', 'Str', 'Age', 'Wounds', 'Personality', 'Arts'],
      ['Item', 'Price', 'Load', 'Target', 'Condition', 'Unit'],
    ];
    for (const names of tables) {
      const sound = names.map(
        (name) => ({ Art: 'Vim', Arts: '', Kind: 'Grogs', Wounds: '', Personality: '' })[name] ?? '1',
      );
      const reading = await read(csvOf([names, ...names.map((_, at) => sound.with(at, long)), [long]]));
      expect(reading.tables).toHaveLength(1);
    }
  },
);

test('a Foundry file with any value changed is read or reported', async () => {
  const files = ['gunnora', 'osbert-v1', 'covenant', 'maud'].map((name) =>
    fixtureText(`foundry/${name}.json`),
  );
  const pathsIn = (value) =>
    value instanceof Object
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...pathsIn(inner).map((path) => [key, ...path]),
        ])
      : [];
  const odd = fc.constantFrom(
    null,
    undefined,
    '',
    'constructor',
    -1,
    1e300,
    0.5,
    true,
    [],
    {},
    [null],
    'x'.repeat(300),
  );
  const { bringIn } = importer();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(), odd, async (file, pick, value) => {
      const actor = JSON.parse(file);
      const paths = pathsIn(actor);
      const path = paths[pick % paths.length];
      path.slice(0, -1).reduce((part, key) => part[key], actor)[path.at(-1)] = value;
      const { results } = await bringIn({ 'odd.json': JSON.stringify(actor), 'bell.csv': 'Item\nBell' });
      expect(results.map(({ name }) => name)).toContain('Bell');
    }),
    { ...SEED, numRuns: 200 },
  );
});
