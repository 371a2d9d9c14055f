import { BOUNDS } from '../bounds.ts';
import { formatPounds, fromLoad, fromPounds, type Measure, toLoad } from '../load/weight.ts';
import { Refusal } from '../refusal.ts';
import { formatNumber } from '../words.ts';

const FRACTIONS: Record<string, number> = { '¼': 0.25, '½': 0.5, '¾': 0.75 };

/** No number is longer, and patterns are slow to fail on a long run of digits. */
const LONGEST_NUMBER = 40;

/** A number as people type it: "+2", "−1", "1,200", "2,5", "1½", "3/4". Null if it is none. */
export function readNumber(typed: string): number | null {
  if (typed.trim().length > LONGEST_NUMBER) return null;
  const text = typed
    .trim()
    .replace(/^[−–—‐]/, '-')
    .replace(/^([+-])\s+/, '$1');
  const glyph = /^(\d*)\s*([¼½¾])$/.exec(text);
  if (glyph) return Number(glyph[1]) + (FRACTIONS[glyph[2] ?? ''] ?? 0);
  const fraction = /^(?:(\d+)\s+)?(\d+)\/([1-9]\d*)$/.exec(text);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : null;
}

const GROUPS: [word: RegExp, of: number][] = [
  [/^(dozens?|doz|dz)$/, 12],
  [/^scores?$/, 20],
  [/^gross$/, 144],
];
const UNITS = 'one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SPELLED = new Map([
  ...['none', ...UNITS, ...TEENS].map((word, count) => [word, count] as const),
  ...TENS.flatMap((ten, tens) =>
    [ten, ...UNITS.map((unit) => `${ten}-${unit}`)].map(
      (word, units) => [word, (tens + 2) * 10 + units] as const,
    ),
  ),
]);

/** From one to ninety-nine, for a larger pattern. */
export const COUNT_WORDS = `(?:${TENS.join('|')})(?:[- ](?:${UNITS.join('|')}))?|${[...TEENS, ...UNITS].join('|')}`;

/** A count as people write it: "3", "x3", "three", "2 dozen", "half a dozen". Null if it is none. */
export function readCount(typed: string): number | null {
  if (typed.length > LONGEST_NUMBER) return readNumber(typed);
  const text = typed
    .toLowerCase()
    .replace(/^\s*[x×]|(?<=[\d ])[x×]\s*$/, '')
    .trim();
  const [, before = '', last = ''] = /^(.*?) ?([a-z]+)\.?$/.exec(text) ?? [];
  const group = GROUPS.find(([word]) => word.test(last))?.[1];
  if (!group) return SPELLED.get(text.replace(' ', '-')) ?? readNumber(text);
  const groups = /^a?$/.test(before) ? 1 : /^(a )?half( a|-)?$/.test(before) ? 0.5 : readCount(before);
  return groups === null ? null : groups * group;
}

export function parseWhole(what: string, typed: string, example = '3'): number {
  const value = readNumber(typed);
  // Adding zero turns a typed "-0" into 0.
  if (value !== null && Number.isInteger(value)) return value + 0;
  const instead = typed.trim() === '' ? '' : `, not “${typed.trim()}”`;
  throw new Refusal(`${what} must be a whole number such as ${example}${instead}.`);
}

export const parseScore = (what: string, typed: string): number => parseWhole(what, typed, '+2, 0 or −1');

/** An empty field is unknown, which is not the same as zero. */
export const unlessEmpty = <T>(typed: string, parse: (text: string) => T): T | null =>
  typed.trim() === '' ? null : parse(typed);

const POUNDS_IN: [unit: RegExp, pounds: number][] = [
  [/^(lbs?|pounds?|#|)$/, 1],
  [/^(oz|ounces?)$/, 1 / 16],
  [/^(kgs?|kilos?|kilogram(me)?s?)$/, 1 / 0.45359237],
  [/^(g|gram(me)?s?)$/, 1 / 453.59237],
  [/^(st|stones?)$/, 14],
  [/^(cwt|hundredweights?)$/, 112],
  [/^tons?$/, 2240],
];

const poundsIn = (word: string): number | undefined => POUNDS_IN.find(([unit]) => unit.test(word))?.[1];

export type Heaviness = Pick<Measure, 'weight' | 'load'>;

/** "2.5", "8 oz", "2 lb 8 oz", "1 kg", "2 st 3 lb", "Load 2". A bare number is pounds. */
export function parseHeaviness(typed: string): Heaviness {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/ (each|ea\.?|apiece)$/, '');
  const [, large, largeUnit = '', small, smallUnit = ''] =
    /^(\d+) ?([a-z]+)\.?,? ?(\d+) ?([a-z]+)\.?$/.exec(text) ?? [];
  const [inLarge, inSmall] = [poundsIn(largeUnit), poundsIn(smallUnit)];
  if (inLarge && inSmall && inLarge > inSmall)
    return { weight: fromPounds(Number(large) * inLarge + Number(small) * inSmall), load: null };
  const [, before = '', figure = '', after = ''] = /^(load)?([^a-z#]*)([a-z#]*)\.?$/.exec(text) ?? [];
  const amount = readNumber(figure);
  const pounds = poundsIn(after);
  if (amount !== null && amount < 0)
    throw new Refusal(`A weight cannot be negative, as “${typed.trim()}” is.`);
  if (amount !== null && `${before}${after}`.match(/^loads?$/))
    return { weight: null, load: fromLoad(amount) };
  if (amount !== null && before === '' && pounds) return { weight: fromPounds(amount * pounds), load: null };
  throw new Refusal(`“${typed.trim()}” is not a weight. Type one such as 2.5 lb, 8 oz, 1 kg or Load 2.`);
}

/** A measure as it would be typed. */
export function heavinessText({ weight, load }: Heaviness): string {
  if (load !== null) return `Load ${formatNumber(toLoad(load))}`;
  return weight === null ? '' : formatPounds(weight);
}

export function parseWithin(what: string, typed: string, least: number, most: number): number {
  const value = parseWhole(what, typed);
  if (value < least || value > most)
    throw new Refusal(`${what} must be from ${formatNumber(least)} to ${formatNumber(most)}.`);
  return value;
}

/** A measure of something, in whatever unit is asked for. */
export function parseAmount(typed: string): number {
  const value = readNumber(typed);
  if (value === null || value < 0 || value > BOUNDS.pounds)
    throw new Refusal(`Type a number from 0 to ${formatNumber(BOUNDS.pounds)}.`);
  return value;
}
