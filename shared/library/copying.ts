import { describes, findAbility, scoreIn } from '../characters/abilities.ts';
import { isOnArt, isSpellText, plainTitle } from '../items/magic.ts';
import type { BookText } from '../magic/facts.ts';
import type { KnownTotal } from '../total.ts';
import { counted } from '../words.ts';
import { hasLanguage, languageOf, type Reader } from './study.ts';

/** Source: Core. */
const TO_COPY = 3;
const QUICKLY = 3;
const SUPERNATURAL_ABILITIES = [
  'Animal Ken',
  'Dowsing',
  'Enchanting Music',
  'Entrancement',
  'Magic Sensitivity',
  'Premonitions',
  'Second Sight',
  'Sense Holiness and Unholiness',
  'Shapeshifter',
  'Wilderness Sense',
];
const REALM_LORES = ['Magic Lore', 'Faerie Lore', 'Dominion Lore', 'Divine Lore', 'Infernal Lore'];

/** Sheets write "Profession: Scribe", "Profession (Scribe)" and "Scribe". One that was never entered is 0. */
export function scribeScore(copyist: Reader): number {
  const ability = copyist.abilities.find(({ name }) => describes('Scribe', name));
  return (ability && scoreIn(copyist, ability.name)) ?? 0;
}

/** Source: Core. In points for a summa, levels for a spell, and whole texts for a tractatus. */
export function workToCopy(text: BookText): number {
  if (text.type === 'tractatus') return 1;
  return Math.max(1, (text.level ?? 0) * (text.type === 'summa' && !isOnArt(text) ? 5 : 1));
}

export const unitOfWork = (text: BookText): string => (isSpellText(text) ? 'level' : 'point');

/** Source: Core. How much of that a whole season does. Spells have one pace. */
export function copyingPace(text: BookText, scribe: number, quick: boolean): KnownTotal {
  const haste = quick ? QUICKLY : 1;
  if (text.type === 'tractatus') return { value: haste, working: `${haste} tractatus a season` };
  const [value, sum] = isSpellText(text)
    ? [60 * scribe, `60 × Scribe ${scribe}`]
    : [haste * (6 + scribe), quick ? `${QUICKLY} × (6 + Scribe ${scribe})` : `6 + Scribe ${scribe}`];
  return {
    value,
    working: `${sum} is ${counted(value, unitOfWork(text))} a season, toward ${workToCopy(text)}`,
  };
}

export interface CopyInHand {
  texts: BookText[];
  quick: boolean;
  /** The work done on each text. */
  done: number[];
}

export const isCopied = ({ texts, done }: CopyInHand): boolean =>
  texts.every((text, place) => (done[place] ?? 0) >= workToCopy(text));

// Thirds of a season must add up to a whole one.
const ROUNDING = 1e-9;

/**
 * Spends a share of a season on a copy, and gives the share that is left.
 * Ruling: what is left after one text goes to the next, in whole points, levels or tractatus.
 */
export function copyFor(copy: CopyInHand, scribe: number, share: number): { done: number[]; left: number } {
  let left = share;
  const done = copy.texts.map((text, place) => {
    const [before, pace] = [copy.done[place] ?? 0, copyingPace(text, scribe, copy.quick).value];
    const work = Math.max(0, Math.min(workToCopy(text) - before, Math.floor(left * pace + ROUNDING)));
    if (work > 0) left -= work / pace;
    return before + work;
  });
  return { done, left: left < ROUNDING ? 0 : left };
}

/** Source: Core. A quick copy loses a point of quality. */
export const textAsCopied = (text: BookText, quick: boolean): BookText => ({
  ...text,
  quality: quick && text.quality !== null ? Math.max(0, text.quality - 1) : text.quality,
});

/**
 * Why a copy would be corrupt; null if it would be sound. Source: Core.
 * Rulings: a magus has Magic Theory; a spell needs it as an Art does; the Lore of any Realm serves.
 */
export function whyCorrupt(copyist: Reader, text: BookText): string | null {
  const has = (ability: string): boolean => (findAbility(copyist, ability)?.score ?? 0) > 0;
  const lacks = (what: string): string =>
    `${plainTitle(text)} would be corrupt: ${copyist.name} lacks ${what}.`;
  if (!hasLanguage(copyist, languageOf(text), TO_COPY)) return lacks(`${languageOf(text)} ${TO_COPY}`);
  if (isSpellText(text) || isOnArt(text) || describes('Parma Magica', text.subject))
    return copyist.role === 'magus' || has('Magic Theory') ? null : lacks('Magic Theory');
  const isSupernatural = SUPERNATURAL_ABILITIES.some((name) => describes(name, text.subject));
  return isSupernatural && ![text.subject, ...REALM_LORES].some(has)
    ? lacks(`both ${text.subject} and its Realm Lore`)
    : null;
}

/** What the storyguide should know before a copy is begun. */
export function copyCautions(copyist: Reader, texts: readonly BookText[]): string[] {
  const stuck = scribeScore(copyist) === 0 && texts.some(isSpellText);
  return [
    ...texts.flatMap((text) => whyCorrupt(copyist, text) ?? []).slice(0, 3),
    ...(stuck ? [`${copyist.name} has no Profession: Scribe, and so copies no levels of spells.`] : []),
  ];
}
