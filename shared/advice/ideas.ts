import { MULE } from '../catalogue/templates.ts';
import { type Character, standIn } from '../characters/character.ts';
import { type Draft, daysOfFood } from '../expedition/draft.ts';
import { loadOf } from '../expedition/loading.ts';
import { isFood, settingOut, type Traveller } from '../expedition/party.ts';
import { fitnessToTravel } from '../health/penalties.ts';
import type { Item } from '../items/item.ts';
import { limitOf } from '../load/limits.ts';
import { countedLoad } from '../load/weight.ts';
import { counted } from '../words.ts';
import { type AdviceEffect, effectOf, gainOf } from './effect.ts';
import { helpfulGear } from './helpful-gear.ts';
import type { AtHome, Idea } from './remedy.ts';
import { forTheWounded } from './wounded.ts';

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

const strongest = (those: readonly Character[]): Character[] =>
  those.toSorted((a, b) => limitOf(b, 'carry') - limitOf(a, 'carry')).slice(0, 1);

/** Of those at home, the strongest beast and the strongest grog: if they would not help, no other would. */
export const bestBearers = (atHome: readonly Character[]): Character[] =>
  (['beast', 'grog'] as const).flatMap((role) =>
    strongest(atHome.filter((one) => one.role === role && fitnessToTravel(one) === 'fit')),
  );

function joining({ id, name, title, role }: Character): Idea {
  const leavesArms = role === 'grog';
  return {
    remedy: { kind: 'join', characterId: id, leavesArms },
    action: leavesArms
      ? `Take ${name} as a pack-grog`
      : `Take ${name}${title ? ` (${title.toLowerCase()})` : ''}`,
  };
}

/** Only when something would stay otherwise. */
function loadingMagus({ party }: Draft, before: AdviceEffect): Idea[] {
  if (before.plan.leftBehind.length === 0) return [];
  const idle = party.filter(
    (one) => one.character.role === 'magus' && !one.takesShare && one.mountId === null,
  );
  return strongest(idle.map(({ character }) => character)).map(({ id, name }) => ({
    remedy: { kind: 'load-magus', characterId: id },
    action: `Give ${name} a share`,
  }));
}

/** The least change of armor first: the best Protection among what is lighter. */
function armorSwaps(wearer: Traveller, spares: AtHome): Idea[] {
  const worn = wearer.gear.find(({ item, place }) => item.category === 'armor' && place === 'worn');
  if (!worn || wearer.leavesArms) return [];
  const { id, name } = wearer.character;
  return spares.items
    .filter((item) => item.category === 'armor' && countedLoad(item) < countedLoad(worn.item))
    .toSorted((a, b) => (b.protection ?? 0) - (a.protection ?? 0) || countedLoad(a) - countedLoad(b))
    .slice(0, 3)
    .map((item) => ({
      remedy: { kind: 'swap-armor', characterId: id, fromItemId: worn.item.id, toItemId: item.id },
      action: `Put ${name} in ${item.name.toLowerCase()} (Protection ${item.protection}, from ${worn.item.protection})`,
      lasting: `${name} keeps it after this trip, and the ${worn.item.name.toLowerCase()} goes to the stores.`,
    }));
}

const MOST_MULES = 200;

/** As many as it takes to carry all that a mule could: what is neither too heavy for one nor kept to others. */
function enoughMules(draft: Draft, before: AdviceEffect): Idea[] {
  const muleLoad = limitOf(MULE, 'carry');
  const keptToOthers = (item: Item): boolean =>
    item.keptTo !== null || draft.things.some((orders) => orders.item.id === item.id && orders.only);
  const haulable = ({ plan }: AdviceEffect): number =>
    loadOf(plan.leftBehind.filter(({ item }) => countedLoad(item) <= muleLoad && !keptToOthers(item)));
  const about = Math.ceil(haulable(before) / muleLoad);
  if (about === 0 || about > MOST_MULES) return [];
  const count = least(1, 2 * about + 1, (length) => {
    const mules = Array.from({ length }, (_, index) =>
      settingOut(standIn(MULE, Number.MAX_SAFE_INTEGER - index), []),
    );
    return haulable(effectOf({ ...draft, party: [...draft.party, ...mules] })) === 0;
  });
  if (count === null) return [];
  return [
    {
      remedy: { kind: 'buy-mules', count },
      action: `Get ${counted(count, 'more mule')}`,
      lasting: `${count === 1 ? 'It stays' : 'They stay'} on the roster after this trip.`,
    },
  ];
}

/** The fewest days' food to leave that helps at all, and never over half. */
function leastFasting(draft: Draft, before: AdviceEffect): Idea[] {
  // Asking for less of what stays behind anyway would change nothing.
  if (before.plan.leftBehind.some(isFood)) return [];
  const days = daysOfFood(draft);
  const fewer = least(
    1,
    Math.floor(days / 2),
    (less) => gainOf(before, effectOf({ ...draft, foodDays: days - less })) > 0,
  );
  if (fewer === null) return [];
  return [
    {
      remedy: { kind: 'less-food', foodDays: days - fewer },
      action: `Carry ${fewer === 1 ? "a day's" : `${fewer} days'`} less food`,
    },
  ];
}

/** What might ease the march, as lists of alternatives with the mildest first. Ideas promise no figures. */
export function ideasFor(shown: Draft, spares: AtHome): Idea[][] {
  const before = effectOf(shown);
  const draft = { ...shown, previous: before.plan.sharing.shares };
  const encumbranceOf = ({ character }: Traveller): number => before.encumbrance.get(character.id) ?? 0;
  const worstOffInArmor = draft.party
    .filter(({ gear }) => gear.some(({ item }) => item.protection))
    .sort((a, b) => encumbranceOf(b) - encumbranceOf(a));
  return [
    ...forTheWounded(draft).map((idea) => [idea]),
    enoughMules(draft, before),
    ...spares.characters.map((spare) => [joining(spare)]),
    loadingMagus(draft, before),
    ...worstOffInArmor.slice(0, 2).map((wearer) => armorSwaps(wearer, spares)),
    leastFasting(draft, before),
    ...helpfulGear(draft, before, spares).map((idea) => [idea]),
  ];
}
