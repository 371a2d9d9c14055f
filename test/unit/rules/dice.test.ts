import { expect, test } from 'vitest';
import { seededD10 } from '#shared/dice/roller.ts';
import {
  describeDie,
  parseStressDie,
  stressDie,
  stressTotal,
  takeStressDie,
} from '#shared/dice/stress-die.ts';

const showing =
  (...faces) =>
  () =>
    faces.shift();

test.each([
  [[7], 7, '7'],
  [[1, 6], 12, '12 (1, then 6)'],
  [[1, 1, 5], 20, '20 (1, then 1, then 5)'],
  [[1, 0], 20, '20 (1, then 0)'],
  [[0, 4], 0, '0 (botch die 4)'],
  [[0, 0], 0, 'botch'],
])('a stress die showing %j is %i', (faces, value, words) => {
  const die = stressDie(showing(...faces));
  expect([die.value, describeDie(die)]).toEqual([value, words]);
  expect(describeDie(parseStressDie(faces.join(' ')))).toBe(words);
});

test('a botch makes the total 0 at best, and some rolls have none', () => {
  const botch = parseStressDie(' Botch ');
  expect([stressTotal(botch, 5), stressTotal(botch, -2), stressTotal(parseStressDie('0'), 5)]).toEqual([
    0, -2, 5,
  ]);
  expect(stressDie(showing(0, 0), false)).toEqual({ value: 0, botched: false, faces: [0] });
});

test.each(['1', '11', '22', '-3', '1 1', '4 5', 'seven'])('“%s” is no stress die', (typed) => {
  expect(() => parseStressDie(typed)).toThrow(/Type (its|the) result/);
});

test('a typed die is taken before a rolled one', () => {
  expect([takeStressDie('16', showing(3)).value, takeStressDie(' ', showing(3)).value]).toEqual([16, 3]);
});

test('the first faces of named rolls are even, and the same for the same seed', () => {
  const faces = (seed) => Array.from({ length: 20_000 }, (_, roll) => seededD10(seed, `wound ${roll}`)());
  const counts = Object.values(Object.groupBy(faces(1), String)).map(({ length }) => length);
  expect(counts).toHaveLength(10);
  // Chi-squared with 9 degrees of freedom passes 27.9 once in a thousand.
  expect(counts.reduce((all, count) => all + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(27.9);
  expect(faces(1)).toEqual(faces(1));
  expect(faces(2)).not.toEqual(faces(1));
});
