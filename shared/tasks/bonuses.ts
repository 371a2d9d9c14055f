import { describes, type Skilled } from '../characters/abilities.ts';
import type { Condition, EquipmentBonus, ItemFacts } from '../items/item.ts';
import type { KnownTotal } from '../total.ts';
import { compareNames, fold, formatNumber, signed } from '../words.ts';

type Degree = EquipmentBonus['help'];
export type Task = Pick<EquipmentBonus, 'ability' | 'task'>;

/** Source: Grogs. What minor and major help take off an Ease Factor, and poor gear adds to it. */
const STEPS: Record<Degree, number> = { minor: 1, major: 3 };

/** What the storyguide decides about one roll. */
export interface Judgement {
  /** The task can't be done without the tool, so it gives no bonus. */
  essential?: boolean;
  /** How much shoddy or damaged gear hinders; minor if left out. */
  hindrance?: Degree;
}

export interface Equipment {
  item: ItemFacts;
  condition?: Condition;
}

/** The value is the change to the Ease Factor: negative helps. */
export interface Help extends KnownTotal {
  item: ItemFacts;
}

const taskKey = ({ ability, task }: Task): string => `${fold(ability)} (${fold(task)})`;

function helpOf(
  { item, condition }: Equipment,
  help: Degree,
  { essential, hindrance = 'minor' }: Judgement,
): Help {
  const changing = (value: number, why: string): Help => ({
    item,
    value,
    working: `${item.name} ${signed(value)} (${why})`,
  });
  if (condition === 'damaged') return changing(STEPS[hindrance], 'damaged');
  if (item.quality === 'shoddy') return changing(STEPS[hindrance], 'shoddy');
  return essential ? changing(0, 'essential to the task') : changing(-STEPS[help], `${help} help`);
}

/** Source: Grogs. Only the best one counts on a roll. Null when none of the gear bears on the task. */
export function bestHelp(task: Task, gear: readonly Equipment[], judgement: Judgement = {}): Help | null {
  const helps = gear.flatMap((thing) => {
    const { bonus } = thing.item;
    return bonus && taskKey(bonus) === taskKey(task) ? [helpOf(thing, bonus.help, judgement)] : [];
  });
  return helps.sort((a, b) => a.value - b.value)[0] ?? null;
}

export function easeFactorWith(easeFactor: number, help: Help | null): KnownTotal {
  const value = easeFactor + (help?.value ?? 0);
  const working = `Ease Factor ${formatNumber(easeFactor)}, ${help?.working ?? 'no gear that helps'} = ${formatNumber(value)}`;
  return { value, working };
}

/** Each task that any of these items helps, once, from A to Z. */
export function tasksHelpedBy(items: readonly ItemFacts[]): Task[] {
  const tasks = items.flatMap(({ bonus }) => (bonus ? [{ ability: bonus.ability, task: bonus.task }] : []));
  const distinct = new Map(tasks.map((task) => [taskKey(task), task]));
  return [...distinct.values()].sort((a, b) => compareNames(taskKey(a), taskKey(b)));
}

/** Whether the item's bonus is to an Ability this character has. A map suits "Area Lore: Flanders". */
export const suitsAbilities = ({ bonus }: ItemFacts, { abilities }: Skilled): boolean =>
  bonus !== null && abilities.some(({ name }) => describes(bonus.ability, name));

export const nameTask = ({ ability, task }: Task): string => (task ? `${ability} (${task})` : ability);
