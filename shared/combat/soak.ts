import type { CharacterFacts } from '../characters/character.ts';
import type { ItemFacts } from '../items/item.ts';
import { ifAny, type Term, type Total, totalOf } from '../total.ts';
import { qualityTerms } from './quality.ts';

/** Source: Core. */
export const TOUGH = 3;

const protectionTerms = (armor: ItemFacts): Term[] => [
  { name: armor.name, value: armor.protection },
  ...qualityTerms([armor], 'protection'),
];

/** Source: Core. Ruling: of several armors worn, only the best protects. */
export function soakOf(
  character: Pick<CharacterFacts, 'stamina' | 'tough'>,
  worn: readonly { item: ItemFacts }[],
): Total {
  const [best = []] = worn
    .filter(({ item }) => item.protection !== null)
    .map(({ item }) => protectionTerms(item))
    .sort((a, b) => (totalOf(b).value ?? 0) - (totalOf(a).value ?? 0));
  return totalOf([
    { name: 'Stamina', value: character.stamina },
    ...best,
    ...ifAny('Tough', character.tough ? TOUGH : 0),
  ]);
}
