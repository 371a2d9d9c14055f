import { fold } from '../words.ts';

export const TECHNIQUES = ['Creo', 'Intellego', 'Muto', 'Perdo', 'Rego'] as const;
export const FORMS = [
  'Animal',
  'Aquam',
  'Auram',
  'Corpus',
  'Herbam',
  'Ignem',
  'Imaginem',
  'Mentem',
  'Terram',
  'Vim',
] as const;
export const ARTS = [...TECHNIQUES, ...FORMS] as const;
export type Technique = (typeof TECHNIQUES)[number];
export type Form = (typeof FORMS)[number];
export type Art = (typeof ARTS)[number];

export const abbreviate = (art: Art): string => art.slice(0, 2);

const IN_FULL = new Map<string, Art>([
  ...ARTS.map((art) => [fold(art), art] as const),
  ['imagonem', 'Imaginem'],
]);
const ABBREVIATED = new Map(ARTS.map((art) => [fold(abbreviate(art)), art]));

/** "Perdo", "pe" or an older spelling. */
export const artCalled = (word: string): Art | undefined =>
  IN_FULL.get(fold(word)) ?? ABBREVIATED.get(fold(word));

/** Those that some text names in full. Abbreviations are not looked for, since "in", "an" and "me" are words too. */
export const artsIn = (text: string): Art[] => [
  ...new Set(
    fold(text)
      .split(/\P{L}+/u)
      .flatMap((word) => IN_FULL.get(word) ?? []),
  ),
];
