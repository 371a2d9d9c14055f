import { describe, expect, test } from 'vitest';
import { ratingFor } from '#shared/combat/bows.ts';
import { soakOf } from '#shared/combat/soak.ts';
import { figuresOf } from '#shared/load/figures.ts';
import { countedLoad, fromLoad, toLoad } from '#shared/load/weight.ts';
import { ability, beast, fighter, gear, grog, item, linesOf, totals } from './cast.ts';

const SOLDIERS_ARMS = ['axe', 'shield-heater', 'metal-scale-full'];
const shieldwork = (score, puissant = false) => ability('Single Weapon', score, 'Heater Shield', puissant);

describe.each([
  {
    who: 'Berserker',
    scores: [3, 2, 2, 1],
    keys: ['pole-axe', 'metal-scale-full'],
    abilities: [ability('Great Weapons', 5, 'pole axe'), ability('Brawl', 3, 'kicking')],
    figures: [9, 0, 3],
    soak: 9,
    lines: { 'Pole axe': [2, 13, 7, 14], Kick: [0, 6, 4, 6] },
  },
  {
    who: 'Grizzled Veteran',
    scores: [0, 1, 2, 2],
    keys: SOLDIERS_ARMS,
    abilities: [shieldwork(8), ability('Brawl', 3, 'kicking')],
    figures: [10, 4, 4],
    soak: 8,
    lines: { 'Axe & Heater shield': [-1, 15, 14, 6], Kick: [-3, 6, 5, 3] },
  },
  {
    who: 'Hunter',
    scores: [0, 1, 2, 2],
    keys: ['bow-short', 'heavy-leather-partial'],
    abilities: [ability('Bows', 4, 'shooting from cover')],
    figures: [5, 2, 2],
    soak: 3,
    lines: { 'Short bow': [-1, 9, 6, 6] },
  },
  {
    who: 'Standard Soldier',
    scores: [1, 1, 2, 2],
    keys: SOLDIERS_ARMS,
    abilities: [shieldwork(5), ability('Brawl', 4, 'punching')],
    figures: [10, 3, 4],
    soak: 8,
    lines: { 'Axe & Heater shield': [0, 12, 11, 7], Fist: [-1, 7, 7, 1] },
  },
  {
    who: 'Specialist',
    scores: [2, 2, 3, 2],
    keys: SOLDIERS_ARMS,
    abilities: [shieldwork(7, true), ability('Brawl', 5, 'dodging')],
    figures: [10, 2, 4],
    soak: 9,
    lines: { 'Axe & Heater shield': [1, 17, 15, 8], Fist: [0, 8, 7, 2] },
  },
  {
    who: 'Tough Guy',
    scores: [1, 3, 0, 1],
    tough: true,
    keys: SOLDIERS_ARMS,
    abilities: [shieldwork(5), ability('Brawl', 3, 'grappling')],
    figures: [10, 3, 4],
    soak: 13,
    lines: { 'Axe & Heater shield': [-1, 10, 10, 7], Fist: [-2, 3, 4, 1] },
  },
])(
  'the $who, packs down',
  ({ scores: [strength, stamina, dexterity, quickness], tough = false, keys, abilities, ...printed }) => {
    const character = grog(strength, { stamina, dexterity, quickness, tough, abilities });
    const worn = gear(...keys.map((key) => item(key, { rating: ratingFor(item(key), character) })));
    const { load, encumbrance, burden } = figuresOf(
      character,
      worn.map((thing) => ({ name: 'worn', load: countedLoad(thing.item) })),
    );

    test('has the printed Encumbrance and Burden', () =>
      expect([toLoad(load), encumbrance, burden]).toEqual(printed.figures));
    test('has the printed Soak', () => expect(soakOf(character, worn).value).toBe(printed.soak));
    test.each([true, false])('has the printed combat totals with house rules %s', (houseRules) => {
      const lines = linesOf(character, worn, { load, encumbrance, houseRules });
      expect(Object.fromEntries(lines.map((line) => [line.name, totals(line)]))).toMatchObject(printed.lines);
      expect(lines.flatMap((line) => line.warnings)).toEqual([]);
    });
  },
);

const soldier = fighter(0, ability('Single Weapon', 5));

describe('lines', () => {
  const names = (...keys) => linesOf(soldier, gear(...keys)).map((line) => line.name);

  test('a shield goes with one-handed weapons only', () => {
    expect(names('axe', 'staff', 'shield-round')).toEqual([
      'Axe & Round shield',
      'Staff',
      'Fist',
      'Kick',
      'Dodge',
    ]);
  });
  test('a shield with no such weapon goes alone', () =>
    expect(names('staff', 'shield-round')).toContain('Round shield'));
  test('a dodge has no Attack or Damage', () =>
    expect(linesOf(soldier, []).at(-1)).toMatchObject({ attack: null, damage: null }));
  test('a beast has none', () => expect(linesOf(beast(4), gear('axe'))).toEqual([]));
  test('what was not entered is unknown, never zero', () => {
    const [line] = linesOf(grog(2), gear('axe'));
    expect(totals(line)).toEqual([null, null, null, 8]);
    expect(line.attack.working).toBe('Dexterity not entered, Single Weapon not entered, Axe +4 = unknown');
    expect(soakOf(grog(2), gear('chain-mail-full')).value).toBeNull();
  });
  test('each minimum Strength is tested apart', () => {
    expect(linesOf(fighter(-1), gear('sword-short', 'shield-heater'))[0].warnings).toEqual([
      'Heater shield needs Strength 0, and Paul has −1.',
    ]);
  });
});

test.each([
  ['short bow', 'bow-short', 1],
  ['shortbow', 'bow-short', 1],
  ['Bow, Short', 'bow-short', 1],
  ['short-bows', 'bow-short', 1],
  ['longbow', 'bow-short', 0],
  ['', 'bow-short', 0],
  ['composite', 'house-composite-bow', 1],
  ['crossbow', 'bow-short', 0],
  ['sword', 'sword-long', 1],
  ['longsword', 'sword-short', 0],
  ['axe or mace', 'mace', 1],
  ['mace and chain', 'mace', 0],
  ['poleaxe', 'pole-axe', 1],
  ['throwing knives', 'knife-thrown', 1],
  ['crossbows', 'arbalest', 1],
])('a specialty in “%s” with %s adds %i', (specialty, key, bonus) => {
  const { weapon } = item(key);
  expect(linesOf(fighter(3, ability(weapon.ability, 0, specialty)), gear(key))[0].attack.value).toBe(
    weapon.attack + bonus,
  );
});

test('a specialty in both weapon and shield counts once', () => {
  const [line] = linesOf(
    fighter(0, ability('Single Weapon', 5, 'long sword and shield')),
    gear('sword-long', 'shield-heater'),
  );
  expect(line.defense.working).toBe(
    'Quickness 0, Single Weapon +5, specialty +1, Long sword +1, Heater shield +3 = +10',
  );
});

test.each([
  [6, [-2, 9, 8, 6]],
  [6.1, [-2, 6, 5, 6]],
])('Encumbrance spares Attack and Defense while arms are half the Load: 3 of %d', (load, expected) => {
  expect(
    totals(linesOf(soldier, gear('axe', 'shield-heater'), { load: fromLoad(load), encumbrance: 3 })[0]),
  ).toEqual(expected);
});

test.each([
  ['superior', 'standard', 10, 8],
  ['standard', 'superior', 9, 9],
  ['excellent', 'standard', 11, 10],
  ['excellent', 'superior', 11, 10],
  ['standard', 'excellent', 9, 10],
  ['shoddy', 'shoddy', 9, 8],
])(
  'only the best quality counts: %s axe, %s shield, Attack %i, Defense %i',
  (axe, shield, attack, defense) => {
    const [line] = linesOf(
      soldier,
      gear(item('axe', { quality: axe }), item('shield-heater', { quality: shield })),
    );
    expect(totals(line)).toEqual([1, attack, defense, 6]);
  },
);

test('only the best armor protects, with its quality', () => {
  expect(
    soakOf(soldier, gear('quilted-fur-partial', item('chain-mail-full', { quality: 'superior' }))).value,
  ).toBe(10);
});

test.each([
  [2, true, 2],
  [5, true, 3],
  [5, false, 0],
])('Ride %i, mounted %s, adds %i', (ride, mounted, bonus) => {
  const rider = fighter(0, ability('Single Weapon', 5), ability('Ride', ride));
  expect(totals(linesOf(rider, gear('axe'), { mounted })[0])).toEqual([1, 9 + bonus, 5 + bonus, 6]);
});
