import { type CharacterFacts, isPerson } from '../characters/character.ts';
import { type CombatLine, combatLines } from '../combat/combat.ts';
import { soakOf } from '../combat/soak.ts';
import { heaviestCrossbow } from '../combat/spanning.ts';
import type { Figures } from '../load/figures.ts';
import { bestHelp, nameTask, tasksHelpedBy } from '../tasks/bonuses.ts';
import { forcedMarchOf } from '../tasks/travel.ts';
import type { KnownTotal, Total } from '../total.ts';
import { dropsWithPack, type Gear, isMounted, type Traveller } from './party.ts';

/** What a person can do with the gear they have. */
export interface CombatProfile {
  marching: CombatLine[];
  /** With packs down. */
  unladen: CombatLine[];
  soak: Total;
  /** The highest rating they can span; null with the house rules off. */
  heaviestCrossbow: KnownTotal | null;
  forcedMarch: Total;
  /** For each task that their gear bears on, the change to its Ease Factor. */
  helps: (KnownTotal & { task: string })[];
}

const helpsOf = (gear: readonly Gear[]): CombatProfile['helps'] =>
  tasksHelpedBy(gear.map(({ item }) => item)).flatMap((task) => {
    const help = bestHelp(task, gear);
    return help ? [{ task: nameTask(task), value: help.value, working: help.working }] : [];
  });

/** Null for beasts and carts, whose attacks are not in the weapon tables. */
export function combatProfileOf(
  {
    character,
    gear,
    ...riding
  }: { character: CharacterFacts; gear: readonly Gear[] } & Pick<Traveller, 'mountId' | 'aboard'>,
  { marching, unladen }: Record<'marching' | 'unladen', Figures>,
  houseRules: boolean,
): CombatProfile | null {
  if (!isPerson(character)) return null;
  const worn = gear.filter(({ place }) => place === 'worn');
  const combatant = { character, worn, houseRules, mounted: isMounted(riding) };
  return {
    marching: combatLines({ ...combatant, ...marching, carried: gear }),
    unladen: combatLines({
      ...combatant,
      ...unladen,
      carried: gear.filter(({ place }) => !dropsWithPack(place)),
    }),
    soak: soakOf(character, worn),
    heaviestCrossbow: houseRules ? heaviestCrossbow(character, gear) : null,
    forcedMarch: forcedMarchOf({ character, encumbrance: marching.encumbrance }),
    helps: helpsOf(gear),
  };
}
