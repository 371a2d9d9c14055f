import type { Draft } from '../expedition/draft.ts';
import { bestHelp, nameTask, suitsAbilities } from '../tasks/bonuses.ts';
import { someOf } from '../words.ts';
import type { AdviceEffect } from './effect.ts';
import type { AtHome, Idea } from './remedy.ts';

/** Gear for an Ability that someone in the party has, and a task that nothing they carry helps. */
export function helpfulGear(draft: Draft, before: AdviceEffect, spares: AtHome): Idea[] {
  const carried = before.plan.party.flatMap(({ gear }) => gear);
  return spares.items
    .map((item) => ({
      item,
      users: draft.party
        .filter(({ character }) => suitsAbilities(item, character))
        .map(({ character }) => character.name),
    }))
    .filter(
      ({ item, users }) =>
        item.bonus &&
        users.length > 0 &&
        !bestHelp(item.bonus, carried) &&
        !draft.things.some((orders) => orders.item.id === item.id && orders.cargo > 0),
    )
    .slice(0, 2)
    .flatMap(({ item, users }) => {
      const help = item.bonus && bestHelp(item.bonus, [{ item }]);
      if (!item.bonus || !help || help.value >= 0) return [];
      return {
        remedy: { kind: 'add-gear', itemId: item.id },
        action: `Bring the ${item.name.replace(/^./, (first) => first.toLowerCase())}`,
        purpose: `Lowers the Ease Factor by ${-help.value} in ${nameTask(item.bonus)}, for ${someOf(users)}.`,
      };
    });
}
