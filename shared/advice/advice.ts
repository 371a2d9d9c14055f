import { MULE } from '../catalogue/templates.ts';
import { type Draft, daysOfFood } from '../expedition/draft.ts';
import { loadOf } from '../expedition/loading.ts';
import { isFood, type Traveller } from '../expedition/party.ts';
import type { Item } from '../items/item.ts';
import { limitOf } from '../load/limits.ts';
import { countedLoad } from '../load/weight.ts';
import { type AdviceEffect, describeEffect, effectOf, gainOf } from './effect.ts';
import { helpfulGear } from './helpful-gear.ts';
import type { Advice, AtHome } from './remedy.ts';
import { armorSwaps, buyingMules, eatingLess, joining, type Trial } from './trials.ts';

/** The least number in a range for which a test holds, given that it goes on holding above that. */
function least(from: number, to: number, holds: (n: number) => boolean): number | null {
  if (from > to || !holds(to)) return null;
  let [low, high] = [from, to];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

function firstThatHelps(before: AdviceEffect, trials: Trial[]): Advice[] {
  for (const { remedy, action, draft } of trials) {
    const after = effectOf(draft);
    // Lighter armor may do nothing on the march and still help in a fight.
    const [was, is] = [before, after].map(
      ({ packsDown }) => remedy.kind === 'swap-armor' && packsDown.get(remedy.characterId),
    );
    const fights = was === is ? '' : ` Fights at Encumbrance ${is}, not ${was}.`;
    const gain = gainOf(before, after);
    if (gain > 0 || (gain === 0 && fights))
      return [{ remedy, action, effect: (describeEffect(before, after) + fights).trim() }];
  }
  return [];
}

const MOST_MULES = 200;

/** As many as it takes to carry all that a mule could: what is neither too heavy for one nor kept to others. */
function enoughMules(draft: Draft, before: AdviceEffect): Trial[] {
  const muleLoad = limitOf(MULE, 'carry');
  const keptToOthers = (item: Item): boolean =>
    item.keptTo !== null || draft.things.some((orders) => orders.item.id === item.id && orders.only);
  const haulable = ({ plan }: AdviceEffect): number =>
    loadOf(plan.leftBehind.filter(({ item }) => countedLoad(item) <= muleLoad && !keptToOthers(item)));
  const about = Math.ceil(haulable(before) / muleLoad);
  if (about === 0 || about > MOST_MULES) return [];
  const count = least(1, 2 * about + 1, (mules) => haulable(effectOf(buyingMules(draft, mules).draft)) === 0);
  return count === null ? [] : [buyingMules(draft, count)];
}

/** The fewest days' food to leave that helps at all, and never over half. */
function leastFasting(draft: Draft, before: AdviceEffect): Trial[] {
  // Asking for less of what stays behind anyway would change nothing.
  if (before.plan.leftBehind.some(isFood)) return [];
  const days = least(
    1,
    Math.floor(daysOfFood(draft) / 2),
    (fewer) => gainOf(before, effectOf(eatingLess(draft, fewer).draft)) > 0,
  );
  return days === null ? [] : [eatingLess(draft, days)];
}

/** Ways to ease the march. Each is offered only because planning again with it came out better. */
export function adviceFor(shown: Draft, spares: AtHome): Advice[] {
  const before = effectOf(shown);
  const draft = { ...shown, previous: before.plan.sharing.shares };
  const encumbranceOf = ({ character }: Traveller): number => before.encumbrance.get(character.id) ?? 0;
  const worstOffInArmor = draft.party
    .filter(({ gear }) => gear.some(({ item }) => item.protection))
    .sort((a, b) => encumbranceOf(b) - encumbranceOf(a));
  const trials = [
    enoughMules(draft, before),
    ...spares.travellers.map((spare) => [joining(draft, spare)]),
    ...worstOffInArmor.slice(0, 2).map((wearer) => armorSwaps(draft, wearer, spares)),
    leastFasting(draft, before),
  ];
  return [
    ...trials.flatMap((alternatives) => firstThatHelps(before, alternatives)),
    ...helpfulGear(draft, before, spares),
  ];
}
