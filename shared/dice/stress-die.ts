import { Refusal } from '../refusal.ts';

/** A d10 as its faces are marked, 0 to 9. */
export type D10 = () => number;

export interface StressDie {
  value: number;
  botched: boolean;
  /** Each d10 in turn, the botch die included; none where only the result was typed. */
  faces: number[];
}

/**
 * Source: Core. On a 1, roll again and double, and a later 0 counts as 10. A first 0 is 0, and calls for botch dice.
 * Ruling: one botch die.
 */
export function stressDie(d10: D10, canBotch = true): StressDie {
  const faces = [d10()];
  if (faces[0] === 0) {
    if (canBotch) faces.push(d10());
    return { value: 0, botched: faces[1] === 0, faces };
  }
  while (faces.at(-1) === 1) faces.push(d10());
  return { value: (faces.at(-1) || 10) * 2 ** (faces.length - 1), botched: false, faces };
}

/** Source: Core. After a botch the total is 0 at best. */
export const stressTotal = (
  { value, botched }: Pick<StressDie, 'value' | 'botched'>,
  modifier: number,
): number => (botched ? Math.min(0, modifier) : value + modifier);

/** "7", "12 (1, then 6)", "0 (botch die 4)" or "botch". */
export function describeDie({ value, botched, faces }: StressDie): string {
  if (botched) return 'botch';
  if (faces.length < 2) return String(value);
  return faces[0] === 0 ? `0 (botch die ${faces[1]})` : `${value} (${faces.join(', then ')})`;
}

const MOST_TYPED = 20;
const canBeRolled = (value: number): boolean =>
  value <= 10 ? value !== 1 : value % 2 === 0 && canBeRolled(value / 2);

/** The player's own die: its result ("7", "16", "botch"), or each d10 in turn ("1 8", "0 0"). */
export function parseStressDie(typed: string, canBotch = true): StressDie {
  const text = typed.trim().toLowerCase();
  if (/^b(otch(ed)?)?$/.test(text)) return { value: 0, botched: canBotch, faces: [] };
  if (/^\d{1,6}$/.test(text) && canBeRolled(Number(text)))
    return { value: Number(text), botched: false, faces: [] };
  const faces = text.split(/[\s,]+/, MOST_TYPED);
  if (faces.every((face) => /^(\d|10)$/.test(face))) {
    let next = 0;
    const die = stressDie(() => Number(faces[next++] ?? 2) % 10, canBotch);
    if (next === faces.length) return die;
  }
  throw new Refusal(
    text === '1'
      ? 'A 1 is rolled again and doubled. Type the result, or both rolls, as “1 6”.'
      : `A stress die cannot show “${typed.trim()}”. Type its result, such as 7, 16 or botch.`,
  );
}

/** The die that was typed, or else one that is rolled. */
export const takeStressDie = (typed: string | undefined, d10: D10, canBotch = true): StressDie =>
  typed?.trim() ? parseStressDie(typed, canBotch) : stressDie(d10, canBotch);
