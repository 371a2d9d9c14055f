/** The Virtues and Flaws that bear on Load and combat. */
export interface Virtues {
  tough: boolean;
  greatBearer: boolean;
  /** The Size that a Virtue or Flaw gives, if one does. */
  size: number | null;
  /** The Abilities named as Puissant, as they are written. */
  puissant: string[];
}

/** A Virtue is the whole of its place in the list: "Tough Hide" and "Fear (large dogs)" are others. */
const virtue = (name: string): RegExp =>
  new RegExp(`(?:^|[,;:.] ?| and )${name}(?= ?(?:$|[,;.(+\\d-]|and |personality))`, 'i');

const TOUGH = virtue('tough');
const GREAT_BEARER = virtue('great bearer');

/** Source: Core. */
const SIZES: [RegExp, number][] = [
  [virtue('giant blood'), 2],
  [virtue('large'), 1],
  [virtue('small frame'), -1],
  [virtue('dwarf'), -2],
];

export function readVirtues(text: string): Virtues {
  const names = text.replace(/\([^()]*\)/g, '()');
  const puissant = [
    ...text.matchAll(/puissant(?: ability| in| with)?[ :]{0,2}(?:\(([^()]{1,80})\)|([^,;.()]{1,40}))/gi),
  ];
  return {
    tough: TOUGH.test(names),
    greatBearer: GREAT_BEARER.test(names),
    size: SIZES.find(([pattern]) => pattern.test(names))?.[1] ?? null,
    puissant: puissant.flatMap(([, bracketed, bare]) => (bracketed ?? bare ?? '').split(/,| and /)),
  };
}
