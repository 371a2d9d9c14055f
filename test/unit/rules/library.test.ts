import { expect, test } from 'vitest';
import { buildPointsOf, limitPassed, textPoints } from '#shared/build-points/build-points.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { parseDate } from '#shared/covenant/calendar.ts';
import { bookItem, bookText, deviceEffect, deviceItem, visItem } from '#shared/items/magic.ts';
import { coverageOf } from '#shared/library/coverage.ts';
import { whyNoGain } from '#shared/library/study.ts';
import { parseSpellArts } from '#shared/library/text-words.ts';

const summa = (subject, level, quality, more?) =>
  bookText({ type: 'summa', subject, level, quality, ...more });
const tractatus = (subject, quality, more?) => bookText({ type: 'tractatus', subject, quality, ...more });
const ability = (name, score, puissant = false) => ({ name, score, specialty: '', puissant });
const mari = characterFacts({
  name: 'Mari',
  role: 'magus',
  strength: 0,
  arts: { Creo: 6, Vim: 5 },
  abilities: [ability('Magic Theory', 3, true), ability('Greek', 3)],
});
const clerk = characterFacts({
  name: 'Odo',
  role: 'companion',
  strength: 0,
  abilities: [ability('Dead Language: Latin', 4)],
});

test.each([
  ['a summa just above her score', mari, summa('Vim', 6, 21), false, null],
  ['a summa at her score', mari, summa('Creo', 6, 21), false, 'Mari has Creo 6, and it reaches 6.'],
  ['a summa she has read before', mari, summa('Ignem', 6, 21), true, null],
  ['a summa that only Puissant would reach', mari, summa('Magic Theory', 4, 12), false, null],
  ['a new tractatus', mari, tractatus('Creo', 9), false, null],
  ['a tractatus a second time', mari, tractatus('Creo', 9), true, 'Mari has read it.'],
  ['her own tractatus', mari, tractatus('Creo', 9, { author: 'mari' }), false, 'Mari wrote it.'],
  ['a language at 3', mari, tractatus('Creo', 9, { language: 'Greek' }), false, 'Reading it takes Greek 4.'],
  ['a language at 4', clerk, tractatus('Theology', 9), false, null],
  ['an Art, for a companion', clerk, summa('Creo', 6, 21), false, 'Odo is no magus.'],
])('%s', (_what, reader, text, read, why) => {
  expect(whyNoGain(reader, text, read)).toBe(why);
});

test.each([
  [summa('Perdo', 16, 15), 31, null],
  [summa('Perdo', 16, 16), 32, 'quality 15 at level 16'],
  [summa('Perdo', 21, 5), 26, 'level 20'],
  [summa('Creo', 5, 23), 28, 'quality 22 at level 5'],
  [summa('Latin', 5, 20), 35, null],
  [summa('Latin', 6, 18), 36, 'quality 17 at level 6'],
  [summa('Latin', 9, 5), 32, 'level 8'],
  [tractatus('Rego', 11), 11, null],
  [tractatus('Rego', 12), 12, 'quality 11'],
  [bookText({ type: 'lab text', subject: 'A', level: 35 }), 7, null],
  [bookText({ type: 'casting tablet', subject: 'A', level: 35 }), 14, null],
])('Build Points of text %#', (text, points, limit) => {
  expect([textPoints(text), limitPassed(text)]).toEqual([points, limit]);
});

test('each row is summed exactly and then rounded up, as for the devices and vis of Semita Errabunda', () => {
  const device = (level, quantity) => ({
    item: deviceItem('A', [deviceEffect({ name: 'A', level })]),
    quantity,
  });
  const { rows, total, power, pastLimits } = buildPointsOf({
    things: [
      device(59, 1),
      device(34, 1),
      device(20, 1),
      device(5, 4),
      { item: visItem({ art: 'Vim' }), quantity: 75 },
      { item: bookItem([summa('Perdo', 16, 15)]), quantity: 2 },
    ],
    yearlyPawns: 20,
    specialistScores: [],
  });
  expect(rows.map(({ name, points }) => [name, points])).toEqual([
    ['Summae on Arts', 62],
    ['Devices', 54],
    ['Vis sources', 100],
    ['Vis stocks', 15],
  ]);
  expect([total, power]).toEqual([231, 'low']);
  expect(pastLimits).toEqual(['2 spells and effects are above level 25, the limit at low power.']);
});

test.each([
  [300, 'low'],
  [301, 'medium'],
  [1250, 'medium'],
  [1251, 'high'],
  [2500, 'high'],
  [2501, 'legendary'],
])('%i Build Points are %s power', (points, power) => {
  expect(buildPointsOf({ things: [], yearlyPawns: 0, specialistScores: [points] }).power).toBe(power);
});

test("an Art's best summa is the highest, and a copy of a tractatus is not a second one", () => {
  const texts = [
    summa('Creo', 6, 21, { work: 'a' }),
    summa('Creo', 12, 9, { work: 'b' }),
    tractatus('Creo', 9, { work: 'c' }),
    tractatus('Creo', 9, { work: 'c' }),
    tractatus('Creo', 8, { work: 'd' }),
  ];
  const [creo, intellego] = coverageOf(texts);
  expect(creo).toEqual({ art: 'Creo', summa: { level: 12, quality: 9 }, tractatus: 2, tractatusQuality: 17 });
  expect(intellego).toMatchObject({ summa: null, tractatus: 0 });
});

test("a spell's Arts are read short or in full, and refused in the wrong order", () => {
  for (const typed of ['CrIg', 'crig', 'Creo Ignem'])
    expect(parseSpellArts(typed)).toEqual({ technique: 'Creo', form: 'Ignem' });
  expect(() => parseSpellArts('IgCr')).toThrow('“IgCr” is not a Technique and a Form');
});

test.each([
  ['Spring 1222', 4888],
  ['1222, fall', 4890],
  ['winter', 4887],
  ['Spring', 4888],
  ['summer', 4885],
])('in Summer 1221, “%s” is season %i', (typed, date) => {
  expect(parseDate(typed, 4885)).toBe(date);
});
