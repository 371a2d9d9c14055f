import { sum } from '../collections.ts';
import { type ItemFacts, kindOf } from '../items/item.ts';
import { isOnArt } from '../items/magic.ts';
import type { BookText } from '../magic/facts.ts';
import { counted, formatNumber } from '../words.ts';

// Source: Core, and Covenants for silver. Ruling: each row is summed exactly, and its total rounded up.

/** What the covenant itself owns. */
export interface Assets {
  things: { item: Pick<ItemFacts, 'key' | 'category' | 'texts' | 'effects'>; quantity: number }[];
  yearlyPawns: number;
  /** The highest score of each, with a teacher's Communication and Teaching. */
  specialistScores: number[];
}

export interface BuildPointRow {
  name: string;
  points: number;
  working: string[];
}

export interface BuildPoints {
  rows: BuildPointRow[];
  total: number;
  power: 'low' | 'medium' | 'high' | 'legendary';
  /** What could not have been bought at creation. Play goes past these. */
  pastLimits: string[];
}

/** Exact, so a spell's may be a fraction. */
export function textPoints(text: BookText): number {
  const [level, quality] = [text.level ?? 0, text.quality ?? 0];
  if (text.type === 'summa') return (isOnArt(text) ? level : 3 * level) + quality;
  if (text.type === 'tractatus') return quality;
  return (text.type === 'lab text' ? level : 2 * level) / 5;
}

/** Source: Core. The limit at creation that a summa or a tractatus passes, if any. */
export function limitPassed(text: BookText): string | null {
  const [level, quality] = [text.level ?? 0, text.quality ?? 0];
  if (text.type === 'tractatus') return quality > 11 ? 'quality 11' : null;
  if (text.type !== 'summa') return null;
  const [mostLevel, mostQuality] = isOnArt(text)
    ? [20, Math.min(22, 31 - level)]
    : [8, Math.min(22, 35 - 3 * level)];
  if (level > mostLevel) return `level ${mostLevel}`;
  return quality > mostQuality ? `quality ${mostQuality} at level ${level}` : null;
}

const POWERS = [
  { power: 'low', most: 300, level: 25 },
  { power: 'medium', most: 1250, level: 40 },
  { power: 'high', most: 2500, level: Infinity },
] as const;
const LEGENDARY = { power: 'legendary', level: Infinity } as const;

export function buildPointsOf({ things, yearlyPawns, specialistScores }: Assets): BuildPoints {
  const texts = things.flatMap(({ item, quantity }) =>
    (item.texts ?? []).map((text) => ({ text, quantity })),
  );
  const effects = things.flatMap(({ item, quantity }) =>
    (item.effects ?? []).map(({ level }) => ({ level: level ?? 0, quantity })),
  );
  const countOf = (kind: string): number =>
    sum(things, ({ item, quantity }) => (kindOf(item) === kind ? quantity : 0));
  /** So many points for each `per` of something. */
  const rated = (name: string, amount: number, what: string, points: number, per: number): BuildPointRow => {
    const exact = (amount * points) / per;
    const rounded = Number.isInteger(exact) ? '' : `, rounded up to ${formatNumber(Math.ceil(exact))}`;
    const rate = `${points} for each${per > 1 ? ` ${per}` : ''}`;
    return {
      name,
      points: Math.ceil(exact),
      working: [`${formatNumber(amount)} ${what} at ${rate} = ${formatNumber(exact)}${rounded}`],
    };
  };
  const books = (name: string, rule: string, fits: (text: BookText) => boolean): BuildPointRow => {
    const those = texts.filter(({ text }) => fits(text));
    const points = sum(those, ({ text, quantity }) => textPoints(text) * quantity);
    return {
      name,
      points,
      working: [
        `${counted(
          sum(those, ({ quantity }) => quantity),
          'text',
        )}, each at ${rule} = ${formatNumber(points)}`,
      ],
    };
  };
  const levelsOf = (type: BookText['type']): number =>
    sum(texts, ({ text, quantity }) => (text.type === type ? (text.level ?? 0) * quantity : 0));
  const rows = [
    books('Summae on Arts', 'level + quality', (text) => text.type === 'summa' && isOnArt(text)),
    books('Summae on Abilities', '3 × level + quality', (text) => text.type === 'summa' && !isOnArt(text)),
    books('Tractatus', 'its quality', ({ type }) => type === 'tractatus'),
    rated('Lab texts', levelsOf('lab text'), 'levels', 1, 5),
    rated('Casting tablets', levelsOf('casting tablet'), 'levels', 2, 5),
    rated(
      'Devices',
      sum(effects, ({ level, quantity }) => level * quantity),
      'levels of effect',
      2,
      5,
    ),
    rated('Vis sources', yearlyPawns, 'pawns a year', 5, 1),
    rated('Vis stocks', countOf('vis'), 'pawns', 1, 5),
    rated(
      'Specialists',
      sum(specialistScores, (score) => score),
      'in their highest scores',
      1,
      1,
    ),
    rated('Silver', countOf('coin') / 240, 'pounds', 1, 10),
  ].filter(({ points }) => points > 0);
  const total = sum(rows, ({ points }) => points);
  const { power, level: mostLevel } = POWERS.find(({ most }) => total <= most) ?? LEGENDARY;
  const spells = texts.filter(({ text }) => text.type === 'lab text' || text.type === 'casting tablet');
  const tooGood = texts.filter(({ text }) => limitPassed(text)).length;
  const tooHigh = [...spells.map(({ text }) => text), ...effects].filter(
    ({ level }) => (level ?? 0) > mostLevel,
  ).length;
  return {
    rows,
    total,
    power,
    pastLimits: [
      ...(tooGood > 0
        ? [`${counted(tooGood, 'text is', 'texts are')} better than a new covenant may buy.`]
        : []),
      ...(tooHigh > 0
        ? [
            `${counted(tooHigh, 'spell or effect is', 'spells and effects are')} above level ${mostLevel}, the limit at ${power} power.`,
          ]
        : []),
    ],
  };
}
