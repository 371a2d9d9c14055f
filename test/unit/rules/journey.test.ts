import { expect, test } from 'vitest';
import { daysFor, describeFoodFor, wayAfter, wayOf } from '#shared/tasks/journey.ts';

test.each([
  { miles: 90, stay: 2, oneWay: false, pace: 15, days: 14 },
  { miles: 90, stay: 0, oneWay: true, pace: 15, days: 6 },
  { miles: 91, stay: 1, oneWay: false, pace: 15, days: 15 },
  { miles: 90, stay: 2, oneWay: false, pace: 7.5, days: 26 },
  { miles: 5, stay: 0, oneWay: false, pace: 15, days: 1 },
  { miles: 20, stay: 0, oneWay: false, pace: 15, days: 3 },
])('$miles miles at $pace a day, staying $stay, take $days days', ({ pace, days, ...journey }) => {
  expect(daysFor(wayOf(journey), pace).value).toBe(days);
  for (let day = 0; day <= days; day++)
    expect(daysFor(wayAfter(wayOf(journey), pace, day), pace).value).toBe(days - day);
});

test.each([
  ['full', 6, 'The food runs out 1 day too soon.'],
  ['full', 5, 'The food just lasts.'],
  ['half', 6, 'The food lasts, with 4 days to spare.'],
])('20 rations for four, %s, over %i days', (served, days, words) =>
  expect(describeFoodFor(days, { rations: 20, eaters: 4 }, served).words).toBe(words),
);
