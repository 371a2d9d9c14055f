import { sum } from '../collections.ts';
import { capitalized } from '../words.ts';
import { WOUND_LEVELS, type Wound, type WoundLevel } from './health.ts';

export const BLOWS = [...WOUND_LEVELS, 'dead'] as const;
/** What a hit comes to. */
export type Blow = (typeof BLOWS)[number];

/** Source: Core. An Incapacitating wound has no figure, since its bearer does nothing. */
export const PENALTY_OF_WOUND: Record<WoundLevel, number> = {
  light: -1,
  medium: -3,
  heavy: -5,
  incapacitating: 0,
};

const stepAt = (size: number): number => Math.max(1, 5 + size);

/** Source: Core. The points past Soak that make each wound; death has no upper end. */
export const woundRanges = (size: number): { level: Blow; from: number; to: number | null }[] =>
  BLOWS.map((level, index) => ({
    level,
    from: index * stepAt(size) + 1,
    to: level === 'dead' ? null : (index + 1) * stepAt(size),
  }));

/** Null for a hit that does not pass Soak. */
export const woundFor = (pastSoak: number, size: number): Blow | null =>
  woundRanges(size).findLast(({ from }) => pastSoak >= from)?.level ?? null;

export const gravityOf = ({ level }: Pick<Wound, 'level'>): number => WOUND_LEVELS.indexOf(level);

/** "a Heavy wound". */
export const nameWound = (level: WoundLevel): string =>
  `${level === 'incapacitating' ? 'an' : 'a'} ${capitalized(level)} wound`;

/** "Heavy, 2 Light", the worst first; nothing for none. */
export const describeWounds = (wounds: readonly Wound[]): string =>
  WOUND_LEVELS.toReversed()
    .flatMap((level) => {
      const count = sum(wounds, (wound) => Number(wound.level === level));
      return count === 0 ? [] : `${count > 1 ? `${count} ` : ''}${capitalized(level)}`;
    })
    .join(', ');
