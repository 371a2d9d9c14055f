import type { CombatLine } from './combat.ts';

/** The line of that name. Ruling: until one is chosen, it is the best Attack among the melee weapons, and else the first. */
export function lineInHand(lines: readonly CombatLine[], chosen: string | null): CombatLine | undefined {
  const attack = (line: CombatLine): number => line.attack?.value ?? -1000;
  const [best] = lines
    .filter(({ unarmed, range }) => !unarmed && range === null)
    .sort((a, b) => attack(b) - attack(a));
  return lines.find(({ name }) => name === chosen) ?? best ?? lines[0];
}
