import type { KnownTotal } from '../total.ts';
import { counted } from '../words.ts';
import { formatMiles } from './travel.ts';

/** A trip given in miles, whose days follow from the pace. */
export interface Journey {
  /** One way. */
  miles: number;
  /** Days at the site. */
  stay: number;
  oneWay: boolean;
}

/** What is still ahead: miles out, days at the site, and miles back. */
export interface Way {
  out: number;
  stay: number;
  back: number;
}

export const wayOf = ({ miles, stay, oneWay }: Journey): Way => ({
  out: miles,
  stay,
  back: oneWay ? 0 : miles,
});

/** Ruling: each way takes whole days, but with no stay the party turns round the same day. */
export function daysFor({ out, stay, back }: Way, pace: number): KnownTotal {
  const march = (miles: number, words: string): KnownTotal => ({
    value: Math.ceil(miles / pace),
    working: `${counted(miles, 'mile')} ${words} at ${formatMiles(pace)} a day: ${counted(Math.ceil(miles / pace), 'day')}`,
  });
  const parts = (
    stay === 0 && out > 0 && back > 0
      ? [march(out + back, 'there and back')]
      : [
          march(out, 'out'),
          { value: stay, working: `${counted(stay, 'day')} at the site` },
          march(back, 'back'),
        ]
  ).filter(({ value }) => value > 0);
  return {
    value: parts.reduce((days, { value }) => days + value, 0),
    working: parts.map(({ working }) => working).join('; ') || 'The journey is done',
  };
}

export function wayAfter(way: Way, pace: number, days: number): Way {
  let { out, stay, back } = way;
  for (let day = 0; day < days; day++) {
    if (out === 0 && stay > 0) stay -= 1;
    else {
      if (stay === 0) back = Math.max(0, back - Math.max(0, pace - out));
      out = Math.max(0, out - pace);
    }
  }
  return { out, stay, back };
}

/** "90 miles each way, with 2 days at the site". */
export const describeJourney = ({ miles, stay, oneWay }: Journey): string =>
  `${counted(miles, 'mile')} ${oneWay ? 'one way' : 'each way'}${stay > 0 ? `, with ${counted(stay, 'day')} at the site` : ''}`;

const DAILY = { full: 1, half: 0.5, none: 0 };

/** Whether the food lasts so many days; null where nothing is eaten. */
export function describeFoodFor(
  days: number,
  { rations, eaters }: { rations: number; eaters: number },
  served: keyof typeof DAILY,
): { lasts: boolean; words: string } | null {
  const daily = eaters * DAILY[served];
  if (daily === 0 || days === 0) return null;
  const spare = Math.floor(rations / daily) - days;
  if (spare < 0) return { lasts: false, words: `The food runs out ${counted(-spare, 'day')} too soon.` };
  return {
    lasts: true,
    words: spare === 0 ? 'The food just lasts.' : `The food lasts, with ${counted(spare, 'day')} to spare.`,
  };
}
