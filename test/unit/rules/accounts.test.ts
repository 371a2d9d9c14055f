import { expect, test } from 'vitest';
import { characterFacts } from '#shared/characters/character.ts';
import { parsePounds } from '#shared/money/money.ts';
import { accountsOf, nextInflation, STARTING_TERMS } from '#shared/treasury/accounts.ts';
import { folk, folkFor } from '#shared/treasury/covenfolk.ts';
import { forecastOf, whatIf } from '#shared/treasury/forecast.ts';
import { labPoints } from '#shared/treasury/laboratories.ts';

const L = 240;
const rows = (counts) => Object.entries(counts).map(([kind, count]) => folk({ kind, count }));
const craftsmen = (...crafts) => crafts.map((craft) => folk({ kind: 'craftsman', craft, score: 6 }));
const basis = (known) => ({
  terms: STARTING_TERMS,
  folk: [],
  labs: [],
  magic: [],
  incomes: [],
  armsPoints: 0,
  ...known,
});
const linesOf = ({ lines }) =>
  Object.fromEntries(
    lines
      .filter(({ cost }) => cost > 0)
      .map(({ category, cost, saving }) => [category, [cost / L, saving / L]]),
  );
const needed = ({ staff }) => [staff.servant.needed.value, staff.teamster.needed.value];

const VERNUS = basis({
  folk: rows({ magus: 6, companion: 4, specialist: 3, grog: 10, servant: 12, teamster: 7 }),
  armsPoints: 320,
  incomes: [{ name: 'Farms', pence: 100 * L }],
});

test('Vernus spends £90', () => {
  const accounts = accountsOf(VERNUS);
  expect([accounts.points, accounts.expenditure / L, ...needed(accounts)]).toEqual([77, 90, 12, 7]);
  expect(linesOf(accounts)).toEqual({
    Buildings: [7.7, 0],
    Consumables: [15.4, 0],
    Provisions: [38.5, 0],
    Wages: [15.4, 0],
    Laboratories: [6, 0],
    'Weapons and Armor': [1, 0],
    'Writing Materials': [6, 0],
  });
});

test('Vernus ten years on spends £125', () => {
  const accounts = accountsOf(
    basis({
      terms: { ...STARTING_TERMS, inflation: 10 * L },
      folk: [
        ...rows({
          magus: 6,
          companion: 4,
          specialist: 3,
          grog: 20,
          dependent: 10,
          laborer: 20,
          servant: 18,
          teamster: 7,
        }),
        ...craftsmen('Blacksmith', 'Carpenter', 'Brewer', 'Weaver', 'Bookbinder', 'Illuminator'),
      ],
      armsPoints: 640,
    }),
  );
  expect([accounts.points, accounts.expenditure / L, ...needed(accounts)]).toEqual([135, 125, 18, 7]);
  expect(linesOf(accounts)).toEqual({
    Buildings: [13.5, 4],
    Consumables: [27, 8],
    Provisions: [67.5, 24],
    Wages: [27, 0],
    Laboratories: [6, 0],
    'Weapons and Armor': [2, 0],
    'Writing Materials': [8, 0],
    Inflation: [10, 0],
  });
});

test('Semita Errabunda spends £90, line by line', () => {
  const magic = (kind, amount, craft = '') => ({ name: 'A device', kind, amount, craft, savesOn: null });
  const accounts = accountsOf(
    basis({
      folk: [
        ...rows({
          magus: 5,
          companion: 4,
          specialist: 2,
          grog: 20,
          dependent: 5,
          horse: 6,
          servant: 16,
          teamster: 4,
          laborer: 40,
        }),
        folk({ kind: 'specialist', craft: 'scribes', count: 2 }),
        ...craftsmen(
          'brewer',
          'brewer',
          'carpenter',
          'carpenter',
          'thatcher',
          'furniture maker',
          'blacksmith',
          'candlemaker',
          'tinker',
          'cobbler',
          'bookbinder',
          'illuminator',
        ),
      ],
      labs: [{ name: 'Darius', upkeep: 2, use: 'typical', spare: false }],
      magic: [magic('servants', 4), magic('device', 6, 'weaving'), magic('device', 2, 'blacksmithing')],
      armsPoints: 640,
    }),
  );
  expect([accounts.points, accounts.expenditure / L, ...needed(accounts)]).toEqual([160, 90, 16, 4]);
  expect(linesOf(accounts)).toEqual({
    Buildings: [16, 16],
    Consumables: [32, 24],
    Provisions: [80, 48],
    Wages: [32, 0],
    Laboratories: [7, 0],
    'Weapons and Armor': [2, 0],
    'Writing Materials': [9, 0],
  });
});

test('each saving stops at its limit, and no line falls below nothing', () => {
  // 57 points: £5 14s of Buildings, with £2 to a craft, and £28 10s of Provisions.
  const accounts = accountsOf(
    basis({ folk: [...rows({ laborer: 49 }), ...craftsmen('mason', 'carpenter', 'thatcher', 'Brewing')] }),
  );
  expect(linesOf(accounts)).toMatchObject({ Buildings: [5.7, 5.7], Provisions: [28.5, 14.25 + 4] });
});

test('a rare craftsman saves the whole score, and a ritual £5 a magnitude', () => {
  const ritual = { name: 'Harvest rite', kind: 'ritual', amount: 4, craft: '', savesOn: 'Provisions' };
  const accounts = accountsOf(
    basis({ folk: [...rows({ magus: 40 }), ...craftsmen('glass blower', 'Percamenarius')], magic: [ritual] }),
  );
  expect(linesOf(accounts)).toMatchObject({
    Laboratories: [40, 6],
    'Writing Materials': [40, 6],
    Provisions: [102, 20],
  });
});

test('a Summer covenant counts more points, and Boons, soldiers and tithes add their costs', () => {
  const terms = { age: 1, minorBoons: 2, majorBoons: 1, dailyPay: 12, inflation: 0, tithes: 3 * L };
  const accounts = accountsOf(
    basis({
      terms,
      folk: [
        ...rows({ magus: 1, companion: 1, specialist: 1, grog: 1, horse: 1 }),
        folk({ kind: 'magus', points: 0 }),
      ],
    }),
  );
  expect(accounts.points).toBe(10 + 5 + 3 + 2 + 1);
  expect(linesOf(accounts)).toMatchObject({
    Buildings: [2.1 + 4 + 5, 0],
    Wages: [4.2 + 12, 0],
    Tithes: [3, 0],
  });
});

test('lab points follow Upkeep and use', () => {
  expect(
    [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6].map((upkeep) => labPoints({ upkeep, use: 'typical' })),
  ).toEqual([1, 2, 3, 5, 7, 10, 15, 30, 60, 100, 150, 210]);
  expect(['light', 'heavy'].map((use) => labPoints({ upkeep: 2, use }))).toEqual([15, 45]);
});

test.each([
  [149, null, 1],
  [150, 150, 2],
  [49, 10, 0],
  [200, 201, 0],
])('spending £%i after £%s raises inflation by £%i', (spent, before, rise) => {
  expect(nextInflation(3 * L, spent * L, before && before * L)).toBe((3 + rise) * L);
});

test("Vernus's surplus of £10 shrinks by a pound a year", () => {
  const silver = forecastOf(VERNUS, { silver: 0, sundries: 0, spentLastYear: null });
  expect(silver.map((pence) => pence / L)).toEqual([10, 19, 27, 34, 40, 45, 49, 52, 54, 55]);
});

test('ten more grogs bring two servants and two teamsters, and cost £14', () => {
  const { basis: more, changes } = whatIf(VERNUS, { grog: 10 }, true);
  expect(changes).toEqual({ grog: 10, servant: 2, teamster: 2 });
  expect(accountsOf(more).expenditure / L).toBe(104);
});

test.each([
  [{ role: 'beast', size: 2 }, { kind: 'horse' }],
  [{ role: 'beast', size: -2 }, null],
  [{ role: 'cart' }, null],
  [{ role: 'grog', title: 'Servant' }, { kind: 'servant' }],
  [{ role: 'grog', title: 'Sergeant' }, { kind: 'grog' }],
  [
    { role: 'grog', title: 'Blacksmith', abilities: [{ name: 'Craft: Blacksmith', score: 5 }] },
    { kind: 'craftsman', score: 5 },
  ],
])('on the roster, %o counts as %o', (facts, counted) => {
  expect(folkFor(characterFacts({ name: 'A', strength: 0, ...facts }))).toEqual(
    counted && expect.objectContaining(counted),
  );
});

test.each([
  ['100', 24_000],
  ['£1 2s 6d', 270],
  ['12s', 144],
  ['12 s', 144],
  ['6d', 6],
  ['2 pounds 5s', 540],
  ['1,000', 240_000],
  ['0.5', 120],
])('in the accounts, “%s” is %i pence', (typed, pence) => {
  expect(parsePounds(typed)).toBe(pence);
});
