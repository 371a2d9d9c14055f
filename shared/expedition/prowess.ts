import { type CharacterFacts, isPerson } from '../character.ts';
import { bestHelp, nameTask, type Tool } from '../rules/bonuses.ts';
import { type CombatLine, combatLines, soakOf } from '../rules/combat.ts';
import type { Figures } from '../rules/figures.ts';
import { heaviestCrossbow } from '../rules/spanning.ts';
import type { Total } from '../rules/total.ts';
import { dropsWithPack, type Gear } from './party.ts';

/** What a person can do with the gear they have. */
export interface Prowess {
  marching: CombatLine[];
  /** With packs down. */
  unladen: CombatLine[];
  soak: Total;
  /** The highest rating they can span; null with the house rules off, or for someone too weak for any. */
  heaviestCrossbow: number | null;
  /** For each task that their gear bears on, the change to its Ease Factor. */
  helps: { task: string; name: string; change: number }[];
}

export function helpsOf(tools: readonly Tool[]): Prowess['helps'] {
  const tasks = new Map(
    tools.flatMap(({ item: { bonus } }) => (bonus ? [[nameTask(bonus), bonus] as const] : [])),
  );
  return [...tasks].flatMap(([task, bonus]) => {
    const help = bestHelp(tools, bonus);
    return help ? [{ task, ...help }] : [];
  });
}

/** Null for beasts and carts, whose attacks are not in the weapon tables. */
export function prowessOf(
  { character, gear, mountId }: { character: CharacterFacts; gear: readonly Gear[]; mountId: number | null },
  figures: Record<'marching' | 'unladen', Figures>,
  houseRules: boolean,
): Prowess | null {
  if (!isPerson(character)) return null;
  const fighter = { character, gear, houseRules, mounted: mountId !== null };
  const carried = gear.map(({ item }) => item.key);
  return {
    marching: combatLines({ ...fighter, figures: figures.marching }),
    unladen: combatLines({
      ...fighter,
      figures: figures.unladen,
      gear: gear.filter(({ place }) => !dropsWithPack(place)),
    }),
    soak: soakOf(fighter),
    heaviestCrossbow: houseRules ? heaviestCrossbow({ strength: character.strength, carried }) : null,
    helps: helpsOf(gear),
  };
}
