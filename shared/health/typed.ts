import type { Rest } from './fatigue.ts';
import type { Blow } from './wounds.ts';

/** What a typed line says has befallen someone. */
export type Befalling =
  { kind: 'hit'; hit: Blow | number } | { kind: 'tire'; levels: number } | { kind: 'rest'; rest: Rest };

const BLOW_WORDS: Record<string, Blow> = {
  light: 'light',
  medium: 'medium',
  heavy: 'heavy',
  incap: 'incapacitating',
  incapacitating: 'incapacitating',
  incapacitated: 'incapacitating',
};

const WORDINGS: [RegExp, (word: string) => Befalling][] = [
  [/ (?:takes )?(\d{1,4})(?: past soak)?$/i, (points) => ({ kind: 'hit', hit: Number(points) })],
  [
    new RegExp(` (?:takes |is )?(?:an? )?(${Object.keys(BLOW_WORDS).join('|')})(?: wound)?$`, 'i'),
    (word) => ({ kind: 'hit', hit: BLOW_WORDS[word.toLowerCase()] ?? 'light' }),
  ],
  [/ tires(?: ([1-5]))?$/i, (levels) => ({ kind: 'tire', levels: Number(levels || 1) })],
  [/ (rests|sleeps)$/i, (word) => ({ kind: 'rest', rest: /^r/i.test(word) ? 'hour' : 'night' })],
];

/** "Grim 12", "Grim heavy", "Grim tires", "Grim rests": each way in which the line can be read. */
export const readingsOf = (line: string): { who: string; befalling: Befalling }[] =>
  WORDINGS.flatMap(([wording, read]) => {
    const match = wording.exec(line);
    return match
      ? { who: line.slice(0, match.index).replace(/[,:]\s*$/, ''), befalling: read(match[1] ?? '') }
      : [];
  });
