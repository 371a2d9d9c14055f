import type { CharacterFacts } from '../character.ts';
import type { ItemFacts } from '../item.ts';
import { bestAssignment } from './assignment.ts';
import { isBow, isCrossbow } from './bows.ts';
import { abilityFor, combatLine, type Fighter, isArmed } from './combat.ts';

export interface Archer<Bow extends ItemFacts> {
  character: CharacterFacts;
  gear: Fighter['gear'];
  /** What they shoot now. Having one shows that they can use its kind, whether or not the Ability is entered. */
  bow: Bow | null;
}

export const isMissileArm = (item: ItemFacts): boolean => isBow(item) || isCrossbow(item);

/** Null for a bow that this archer is not trained to, is too weak for, or cannot span. */
export function damageWith(
  { character, gear, bow: own }: Archer<ItemFacts>,
  bow: ItemFacts,
  houseRules: boolean,
): number | null {
  if (!isArmed(bow) || !(abilityFor(character, bow) || own?.weapon?.ability === bow.weapon.ability))
    return null;
  const { damage, warnings } = combatLine(
    { character, gear, houseRules, mounted: false, figures: { load: 0, encumbrance: 0 } },
    bow,
  );
  return warnings.length > 0 ? null : (damage?.value ?? null);
}

/** A bow or none for each archer, for the most total Damage. Among equals, bows stay with who has them. */
export function matchBows<Bow extends ItemFacts>(
  archers: readonly Archer<Bow>[],
  stock: ReadonlyMap<Bow, number>,
  houseRules: boolean,
): (Bow | null)[] {
  const bows = [...stock].flatMap(([bow, count]) =>
    new Array<Bow>(Math.min(count, archers.length)).fill(bow),
  );
  const gains = archers.map((archer) => {
    const damages = new Map([...stock.keys()].map((bow) => [bow, damageWith(archer, bow, houseRules) ?? 0]));
    // One point of Damage outweighs every archer keeping their own.
    return bows.map((bow) =>
      (damages.get(bow) ?? 0) > 0
        ? (damages.get(bow) ?? 0) * (archers.length + 1) + Number(bow === archer.bow)
        : 0,
    );
  });
  return bestAssignment(gains).map((column) => (column === null ? null : (bows[column] ?? null)));
}
