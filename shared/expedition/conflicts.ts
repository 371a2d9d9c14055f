import { indexById, sum } from '../collections.ts';
import { formatPounds } from '../load/weight.ts';
import { counted, listed } from '../words.ts';
import { type Carrier, shareLoad, withMore } from './carrier.ts';
import { type Draft, daysOfFood } from './draft.ts';
import type { Manifest } from './manifest.ts';
import { isFood } from './party.ts';
import type { Plan } from './plan.ts';
import { allowedCarriers } from './sharing.ts';

function carrierConflicts(carrier: Carrier): string[] {
  const { name, ceiling, marching, things } = carrier;
  if (carrier.loadFirst && !carrier.shares) return [`${name} is to be loaded first, but takes no share.`];
  if (ceiling === null || marching.encumbrance <= ceiling) return [];
  const alone = withMore(carrier, -shareLoad(things)).encumbrance;
  return [
    alone > ceiling
      ? `${name} is to stay at Encumbrance ${ceiling}, but is at ${alone} before any share.`
      : `${name} is to stay at Encumbrance ${ceiling}, but what is pinned there makes it ${marching.encumbrance}.`,
  ];
}

/** The storyguide's orders that cannot all be kept, in plain words. */
export function conflictsOf(manifest: Manifest, plan: Plan, draft: Draft): string[] {
  const { things, days } = draft;
  const carriers = indexById(manifest.carriers);
  const namesOf = (ids: number[]): string[] => ids.flatMap((id) => carriers.get(id)?.name ?? []);
  const conflicts = manifest.carriers.flatMap(carrierConflicts);
  if ([...plan.leftBehind, ...things.filter(({ staysHome }) => staysHome)].some(isFood))
    conflicts.push(`Some of the food stays behind: what goes lasts ${counted(manifest.food.days, 'day')}.`);
  else if (manifest.food.eaters > 0 && daysOfFood(draft) < days && manifest.food.days < days)
    conflicts.push(
      `The food lasts ${counted(manifest.food.days, 'day')} of ${days}. The rest must be bought or foraged.`,
    );

  for (const [itemId, needs] of Map.groupBy(plan.needs, (need) => need.item.id)) {
    const [need] = needs;
    if (!need) continue;
    const { name } = need.item;
    const orders = things.find(({ item }) => item.id === itemId);
    const allowed = allowedCarriers(need, orders);
    const left = manifest.leftBehind.find((thing) => thing.itemId === itemId);
    if (allowed) {
      const present = namesOf(allowed);
      const strangers = namesOf(
        (orders?.pins ?? []).map((pin) => pin.characterId).filter((id) => !allowed.includes(id)),
      );
      if (strangers.length > 0)
        conflicts.push(`${name} is pinned to ${listed(strangers)}, who may not carry it. The pin stands.`);
      if (left && present.length === 0)
        conflicts.push(`${name} is kept to carriers who are not in this party.`);
      else if (left) {
        conflicts.push(
          `${name} (${formatPounds(left.weight)}) may go only with ${listed(present)}, and there is no room there.`,
        );
      }
    }
    const allSpread = orders?.spread ?? needs.every(({ spread }) => spread);
    const holders = manifest.shared.find((thing) => thing.itemId === itemId)?.carriers ?? [];
    const backs = allowed ? namesOf(allowed).length : manifest.carriers.filter(({ shares }) => shares).length;
    const evenly = Math.ceil(sum(holders, ({ quantity }) => quantity) / Math.max(1, backs));
    for (const holder of allSpread ? holders : []) {
      if (holder.quantity <= evenly) continue;
      const cause = orders?.pins.some((pin) => pin.characterId === holder.id)
        ? 'by a pin'
        : 'as others lack room';
      conflicts.push(
        `${name} is to be on different backs, but ${holder.name} has ${holder.quantity} ${cause}.`,
      );
    }
  }
  return conflicts;
}
