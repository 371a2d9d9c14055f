import type { CharacterFacts } from '../characters/character.ts';
import { sum } from '../collections.ts';
import type { ItemFacts } from '../items/item.ts';
import { type Total, totalOf } from '../total.ts';
import { bestAssignment } from './assignment.ts';
import { isBow, isCrossbow, isWeapon } from './bows.ts';
import type { Carried } from './spanning.ts';
import { damageOf, skillTerms, weaknessFor } from './wielding.ts';

export interface Archer {
  id: number;
  character: CharacterFacts;
  /** Searched for a belt hook or a windlass. */
  carried: Carried;
  /** Whether they are trained to its kind; to all, if left out. */
  uses?(item: ItemFacts): boolean;
}

export interface BowStack {
  item: ItemFacts;
  quantity: number;
  /** The archer who has it now; null in the stores. */
  archerId: number | null;
}

export interface BowMatch<A extends Archer, B extends BowStack> {
  archer: A;
  bow: B;
  damage: Total;
  /** The archer has it already. */
  kept: boolean;
}

interface Shot {
  damage: Total;
  /** Skill times Damage, so that the skilled get bows first, and the better ones. */
  skillUsed: number;
}

/** Null for what is no bow, or one that this archer can't use. */
function shotOf({ character, carried, uses }: Archer, item: ItemFacts, houseRules: boolean): Shot | null {
  const wielder = { character, carried, houseRules };
  if (!isWeapon(item) || !(isBow(item) || isCrossbow(item)) || weaknessFor(wielder, item)) return null;
  if (uses && !uses(item)) return null;
  const damage = damageOf(wielder, [item]);
  const skill = totalOf(skillTerms(character, [item])).value ?? 0;
  return { damage, skillUsed: skill * Math.max(0, damage.value ?? 0) };
}

/** One archer's shot with each stack, worked out once for each item however many stacks there are of it. */
function shotsOf(archer: Archer, bows: readonly BowStack[], houseRules: boolean): (Shot | null)[] {
  const items = new Set(bows.map(({ item }) => item));
  const shots = new Map([...items].map((item) => [item, shotOf(archer, item, houseRules)]));
  return bows.map(({ item }) => shots.get(item) ?? null);
}

/**
 * Who should take which bow or crossbow, for the most total Damage. Archers left without one are left out.
 * Ruling: among equal totals, bows stay with those who have them, and after that go to the skilled.
 */
export function matchBows<A extends Archer, B extends BowStack>(
  archers: readonly A[],
  bows: readonly B[],
  houseRules: boolean,
): BowMatch<A, B>[] {
  const rows = archers.map((archer) => ({ archer, shots: shotsOf(archer, bows, houseRules) }));
  // One point of each aim outweighs all that the lesser aims could add up to.
  const keeping = 1 + sum(rows, ({ shots }) => Math.max(0, ...shots.map((shot) => shot?.skillUsed ?? 0)));
  const damaging = keeping * (archers.length + 1);
  const values = rows.map(({ archer, shots }) =>
    shots.map((shot, stack) => {
      if (!shot) return -Infinity;
      const kept = bows[stack]?.archerId === archer.id;
      return (shot.damage.value ?? 0) * damaging + (kept ? keeping : 0) + shot.skillUsed;
    }),
  );
  const stock = bows.map(({ quantity }) => quantity);
  const chosen = bestAssignment(values, stock);
  return rows.flatMap(({ archer, shots }, row) => {
    const stack = chosen[row] ?? -1;
    const [bow, shot] = [bows[stack], shots[stack]];
    return bow && shot ? [{ archer, bow, damage: shot.damage, kept: bow.archerId === archer.id }] : [];
  });
}
