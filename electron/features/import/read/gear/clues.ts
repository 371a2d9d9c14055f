import type { Weight } from '#shared/load/weight.ts';
import { type CatalogueItem, findInCatalogue, matchCatalogue } from './match-catalogue.ts';

/** What the rest of a stat block says of its arms. */
export interface Clues {
  /** Each weapon or shield in the Combat lines, with the line's Damage less Strength. */
  combat: { name: string; damage: number | null }[];
  /** What the Soak line names. */
  soak: string[];
  /** Soak less Stamina and Tough. */
  protection: number | null;
  specialties: string[];
}

export const NO_CLUES: Clues = { combat: [], soak: [], protection: null, specialties: [] };

export interface Choice {
  item: CatalogueItem;
  /** What settled it; null if nothing did. */
  reason: string | null;
}

type Test = [reason: string, passes: (item: CatalogueItem) => boolean];

function namedIn(names: string[]): Test[1] {
  const keys = new Set(names.map(matchCatalogue));
  return ({ key }) => keys.has(key);
}

function tests(candidates: CatalogueItem[], clues: Clues, load: Weight | null): Test[] {
  const ofThisKind = clues.combat.filter(({ name }) =>
    findInCatalogue(name).candidates.some((item) => candidates.includes(item)),
  );
  return [
    ['its Load', (item) => item.load === load],
    ['the Combat lines', namedIn(ofThisKind.map(({ name }) => name))],
    ['the Soak line', namedIn(clues.soak)],
    ['the Soak line', (item) => item.protection !== null && item.protection === clues.protection],
    [
      'the Damage',
      (item) => item.category === 'weapon' && ofThisKind.some(({ damage }) => damage === item.weapon?.damage),
    ],
    ['a specialty', namedIn(clues.specialties)],
  ];
}

/** Narrows what vague wording may mean, by the best clue first, and takes the likeliest that is left. */
export function choose(candidates: CatalogueItem[], clues: Clues, load: Weight | null): Choice | null {
  let left = candidates;
  let reason: string | null = null;
  for (const [why, passes] of candidates.length > 1 ? tests(candidates, clues, load) : []) {
    const passing = left.filter(passes);
    if (passing.length === 0 || passing.length === left.length) continue;
    left = passing;
    reason = why;
  }
  const [item] = left;
  return item ? { item, reason } : null;
}
