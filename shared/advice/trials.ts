import { MULE } from '../catalogue/templates.ts';
import type { Character } from '../characters/character.ts';
import { standIn } from '../characters/character.ts';
import { type Draft, daysOfFood } from '../expedition/draft.ts';
import { settingOut, type Traveller } from '../expedition/party.ts';
import { limitOf } from '../load/limits.ts';
import { countedLoad } from '../load/weight.ts';
import { counted } from '../words.ts';
import type { Advice, AtHome } from './remedy.ts';

export type Trial = Pick<Advice, 'remedy' | 'action'> & { draft: Draft };

/** Of those at home, the strongest beast and the strongest grog: if they would not help, no other would. */
export const bestBearers = (atHome: readonly Character[]): Character[] =>
  (['beast', 'grog'] as const).flatMap((role) =>
    atHome
      .filter((one) => one.role === role)
      .sort((a, b) => limitOf(b, 'carry') - limitOf(a, 'carry'))
      .slice(0, 1),
  );

export function joining(draft: Draft, spare: Traveller): Trial {
  const { id, name, title, role } = spare.character;
  const leavesArms = role === 'grog';
  return {
    remedy: { kind: 'join', characterId: id, leavesArms },
    action: leavesArms
      ? `Take ${name} as a pack-grog`
      : `Take ${name}${title ? ` (${title.toLowerCase()})` : ''}`,
    draft: { ...draft, party: [...draft.party, { ...spare, leavesArms }] },
  };
}

export function eatingLess(draft: Draft, fewer: number): Trial {
  const foodDays = daysOfFood(draft) - fewer;
  return {
    remedy: { kind: 'less-food', foodDays },
    action: `Carry ${fewer === 1 ? "a day's" : `${fewer} days'`} less food`,
    draft: { ...draft, foodDays },
  };
}

/** The least change of armor first: the best Protection among what is lighter. */
export function armorSwaps(draft: Draft, wearer: Traveller, spares: AtHome): Trial[] {
  const worn = wearer.gear.find(({ item, place }) => item.category === 'armor' && place === 'worn');
  if (!worn || wearer.leavesArms) return [];
  const { id, name } = wearer.character;
  return spares.items
    .filter((item) => item.category === 'armor' && countedLoad(item) < countedLoad(worn.item))
    .toSorted((a, b) => (b.protection ?? 0) - (a.protection ?? 0) || countedLoad(a) - countedLoad(b))
    .slice(0, 3)
    .map((item) => {
      const gear = wearer.gear.map((thing) => (thing === worn ? { ...thing, item } : thing));
      return {
        remedy: { kind: 'swap-armor', characterId: id, fromItemId: worn.item.id, toItemId: item.id },
        action: `Put ${name} in ${item.name.toLowerCase()} (Protection ${item.protection}, from ${worn.item.protection})`,
        draft: { ...draft, party: draft.party.map((one) => (one === wearer ? { ...one, gear } : one)) },
      };
    });
}

export function buyingMules(draft: Draft, count: number): Trial {
  const mules = Array.from({ length: count }, (_, index) =>
    settingOut(standIn(MULE, Number.MAX_SAFE_INTEGER - index), []),
  );
  return {
    remedy: { kind: 'buy-mules', count },
    action: `Get ${counted(count, 'more mule')}`,
    draft: { ...draft, party: [...draft.party, ...mules] },
  };
}
