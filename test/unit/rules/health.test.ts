import { expect, test } from 'vitest';
import { characterFacts, standIn } from '#shared/characters/character.ts';
import { parseStressDie } from '#shared/dice/stress-die.ts';
import { fatigueLevel, rested } from '#shared/health/fatigue.ts';
import { fatiguePenalty, fitnessToTravel, fitnessToWork, woundPenalty } from '#shared/health/penalties.ts';
import { woundFor } from '#shared/health/wounds.ts';
import { agingResult, agingTerms, livingConditions } from '#shared/recovery/aging.ts';
import { passRoadDays, passSeason } from '#shared/recovery/passing-time.ts';
import { Patient } from '#shared/recovery/patient.ts';
import { careAmong } from '#shared/recovery/recovery.ts';
import { totalOf } from '#shared/total.ts';

const LEVELS = { L: 'light', M: 'medium', H: 'heavy', I: 'incapacitating' };
const grog = (wounds = '', more = {}) => ({
  ...standIn(characterFacts({ name: 'Grim', role: 'grog', strength: 0, stamina: 0 }), 1),
  wounds: [...wounds].map((letter) => ({ level: LEVELS[letter] })),
  ...more,
});
const lost = (short, long = 0) => ({ fatigue: { short, long } });
/** With these dice in turn, and the last of them ever after. */
function rolling(character, dice, care = {}) {
  const left = [...dice];
  return new Patient(character, care, () => parseStressDie(String(left.length > 1 ? left.shift() : left[0])));
}
const woundsOf = ({ wounds }) =>
  wounds.map(({ level, mortal }) => (mortal ? '†' : level[0].toUpperCase())).join('');
const days = (count, more = {}) => ({ date: 0, firstDay: 1, days: count, hunger: [], thirst: [], ...more });
const upTo = (count) => [...Array(count + 1).keys()];

test.each([
  [0, [5, 10, 15, 20]],
  [1, [6, 12, 18, 24]],
  [-2, [3, 6, 9, 12]],
  [-4, [1, 2, 3, 4]],
  [-7, [1, 2, 3, 4]],
])('at Size %i the wounds end at %j past Soak', (size, ends) => {
  const levels = ['light', 'medium', 'heavy', 'incapacitating'];
  expect([0, 1].map((points) => woundFor(points, size))).toEqual([null, 'light']);
  expect(ends.map((points) => woundFor(points, size))).toEqual(levels);
  expect(ends.map((points) => woundFor(points + 1, size))).toEqual([...levels.slice(1), 'dead']);
});

test.each([
  ['', [], 0, 'fit'],
  ['L', [], -1, 'fit'],
  ['LL', [], -2, 'fit'],
  ['M', [], -3, 'halved'],
  ['H', [], -5, 'halved'],
  ['HL', [], -6, 'unfit'],
  ['I', [], 0, 'unfit'],
  ['HL', ['Enduring Constitution'], -5, 'halved'],
  ['L', ['Enduring Constitution (Minor)'], 0, 'fit'],
  ['LL', ['low tolerance'], -3, 'halved'],
  ['', ['Low Tolerance'], 0, 'fit'],
])('wounds "%s" with %j are %i, and leave one %s', (wounds, virtues, penalty, fitness) => {
  const one = grog(wounds, { virtues });
  expect([woundPenalty(one), fitnessToTravel(one), fitnessToWork(one)]).toEqual([penalty, fitness, fitness]);
});

test.each([
  [0, 'Fresh', [0, 0, 0], 'fit'],
  [1, 'Winded', [0, 0, 0], 'fit'],
  [2, 'Weary', [-1, 0, -2], 'fit'],
  [3, 'Tired', [-3, -2, -4], 'halved'],
  [4, 'Dazed', [-5, -4, -6], 'halved'],
  [5, 'Unconscious', [-5, -4, -6], 'unfit'],
])('%i levels lost is %s', (levels, name, penalties, fitness) => {
  expect(fatigueLevel(lost(0, levels).fatigue).name).toBe(name);
  const virtues = [[], ['Enduring Constitution'], ['Low Tolerance']];
  expect(virtues.map((some) => fatiguePenalty(grog('', { ...lost(levels), virtues: some })))).toEqual(
    penalties,
  );
  expect(fitnessToTravel(grog('', lost(levels)))).toBe(fitness);
});

test('an hour brings back short-term levels, and a night one long-term level that no lack holds', () => {
  expect(rested({ short: 2, long: 2 }, 'hour', false)).toEqual({ short: 0, long: 2 });
  expect(rested({ short: 2, long: 2 }, 'night', false)).toEqual({ short: 0, long: 1 });
  expect(rested({ short: 0, long: 2, deprived: 2 }, 'night', true).long).toBe(2);
  expect(rested({ short: 0, long: 2, deprived: 2 }, 'night', false).long).toBe(1);
});

test.each([
  [8, 2, [], 0],
  [7, 2, [], 1],
  ['botch', 0, [], 2],
  [3, 0, ['Long-Winded'], 0],
  [8, 0, ['Obese'], 1],
])('a Fatigue roll of %s at Encumbrance %i with %j costs %i', (die, encumbrance, virtues, levels) => {
  const patient = rolling(grog('', { virtues }), [die]);
  patient.rollFatigue(encumbrance);
  expect(patient.fatigue.short).toBe(levels);
});

test.each([
  ['L', { 3: 'M', 4: 'L', 9: 'L', 10: '' }],
  ['M', { 5: 'H', 6: 'M', 11: 'M', 12: 'L' }],
  ['H', { 8: 'I', 9: 'H', 14: 'H', 15: 'M' }],
  ['II', { 0: '†I', 1: 'II', 8: 'II', 9: 'HH' }],
])('Recovery totals take "%s" to %j', (wounds, results) => {
  for (const [total, after] of Object.entries(results)) {
    const patient = rolling(grog(wounds, { stamina: total - 5, ...lost(4) }), [5]);
    patient.rollRecovery(patient.wounds[0]);
    expect(woundsOf(patient), total).toBe(after);
  }
});

test.each([
  [['Rapid Convalescence'], 7, ''],
  [['Fragile Constitution'], 6, 'M'],
])('with %j a die of %i takes a Light wound to "%s"', (virtues, die, after) => {
  const patient = rolling(grog('L', { virtues }), [die]);
  patient.rollRecovery(patient.wounds[0]);
  expect(woundsOf(patient)).toBe(after);
});

test('holding adds up, and a wound that changes starts a new interval with no bonus', () => {
  const patient = rolling(grog('M'), [6, 6, 6, 4]);
  passRoadDays(patient, days(120));
  // 6, 9 and 12; then 4, 7 and 10.
  expect(patient.rolls.map(({ label, outcome }) => `${label}: ${outcome}`)).toEqual([
    'Medium wound, day 30: holds',
    'Medium wound, day 60: holds',
    'Medium wound, day 90: improves to Light',
    'Light wound, day 97: holds',
    'Light wound, day 104: holds',
    'Light wound, day 111: heals',
  ]);
});

test('an Incapacitating wound is rolled twice a day at a further −1, and nothing is rolled after a death', () => {
  const patient = rolling(grog('I'), [3]);
  passRoadDays(patient, days(9));
  expect(patient.rolls.map(({ label }) => label.at(-1)).join('')).toBe('1122');
  expect(woundsOf(patient)).toBe('†');
});

test('a season has three months, and the days of it on the road are not counted twice', () => {
  const patient = rolling(grog('M', { stamina: -3 }), [9, 6, 3]);
  passRoadDays(patient, days(40));
  passSeason(patient, 0);
  expect(patient.rolls.map(({ label }) => label.slice(-2))).toEqual(['30', '60', '90']);
});

test('strain falls on the worst wound, and can only worsen it', () => {
  for (const [die, after] of [
    [5, 'LH'],
    [6, 'LM'],
    [20, 'LM'],
  ]) {
    const patient = rolling(grog('LM'), [die]);
    patient.rollStrain();
    expect([woundsOf(patient), patient.wounds[1].bonus ?? 0]).toEqual([after, 0]);
  }
});

test('hunger is rolled each third day, and thirst each day, against 3, 4 and so on', () => {
  for (const [lack, count] of [
    ['hunger', 9],
    ['thirst', 3],
  ]) {
    const patient = rolling(grog(), [3, 3, 5]);
    passRoadDays(patient, days(count, { [lack]: upTo(count) }));
    expect(patient.rolls.map(({ outcome }) => outcome.slice(0, 7))).toEqual([
      'loses n',
      'loses a',
      'loses n',
    ]);
    expect(patient.fatigue.long).toBe(1);
  }
});

test('once unconscious, going without gives a Light wound, a step worse each time', () => {
  const after = (count) => {
    const patient = rolling(grog(), [2]);
    passRoadDays(patient, days(count, { thirst: upTo(count) }));
    return woundsOf(patient);
  };
  expect([5, 6, 7, 8, 9, 10].map(after)).toEqual(['', 'L', 'M', 'H', 'I', '†']);
});

test('the medic is the best other who is conscious, and Medicine treats what is no injury', () => {
  const medic = (id, name, score, more = {}) =>
    grog('', { id, abilities: [{ name, score, specialty: '', puissant: false }], ...more });
  const careOf = careAmong([
    medic(1, 'Chirurgy', 9),
    medic(2, 'Chirurgy', 7, lost(5)),
    medic(3, 'Chirurgy', 2),
    medic(4, 'Medicine', 4),
  ]);
  const patient = rolling(
    grog('', { wounds: [{ level: 'light' }, { level: 'light', cause: 'sickness' }] }),
    [6],
    careOf(1),
  );
  passRoadDays(patient, days(7));
  expect(patient.rolls.map(({ working }) => /= (\d+)/.exec(working)[1])).toEqual(['8', '10']);
});

test.each([
  [9, /^no /],
  [10, /any Characteristic/],
  [12, /any Characteristic/],
  [13, /Crisis/],
  [14, /in Quickness$/],
  [15, /in Stamina$/],
  [16, /in Perception$/],
  [17, /in Presence$/],
  [18, /Strength.*Stamina/],
  [19, /Dexterity.*Quickness/],
  [20, /Communication.*Presence/],
  [21, /Intelligence.*Perception/],
  [22, /Crisis/],
])('an aging total of %i gives %s', (total, result) => {
  expect(agingResult(total)).toMatch(result);
});

test('age counts a tenth, rounded up, less Living Conditions and a Longevity Ritual', () => {
  expect([40, 41].map((age) => totalOf(agingTerms(age, 1, 6)).value)).toEqual([-3, -2]);
  expect([0, 1, 2, 3].map((season) => livingConditions('magus', season))).toEqual([1, 2, 2, 1]);
  expect([0, 1, 2, 3].map((season) => livingConditions('grog', season))).toEqual([0, 1, 1, 0]);
});
