import { MULE } from '../catalogue/templates.ts';
import type { Character } from '../character.ts';
import { sum } from '../collections.ts';
import type { Item } from '../item.ts';
import { compareFromLeft } from '../packing/profile.ts';
import { bestHelp, nameTask, suitsAbilities } from '../rules/bonuses.ts';
import { limitOf } from '../rules/limits.ts';
import { countedLoad, formatPounds } from '../rules/weight.ts';
import { counted, signed, someOf } from '../words.ts';
import { type Draft, daysOfFood } from './draft.ts';
import { bothFigures, loadOf, loadsOf, weightOf } from './loading.ts';
import { settingOut, type Traveller } from './party.ts';
import { type Plan, planDraft } from './plan.ts';

export type Remedy =
  | { kind: 'join'; characterId: number; leavesArms: boolean }
  | { kind: 'less-food'; foodDays: number }
  | { kind: 'swap-armor'; characterId: number; fromItemId: number; toItemId: number }
  | { kind: 'buy-mules'; count: number }
  | { kind: 'add-gear'; itemId: number };

export interface Advice {
  remedy: Remedy;
  /** What to do: "Take Bramble". */
  action: string;
  /** What it brings about, as found by planning again. */
  effect: string;
}

/** What the covenant has at home that might help. */
export interface Spares {
  travellers: Traveller[];
  /** Armor, and gear that gives a bonus. */
  items: Item[];
}

interface Outcome {
  plan: Plan;
  /** By the character's id. */
  encumbrance: Map<number, number>;
  packsDown: Map<number, number>;
}

function outcomeOf(draft: Draft): Outcome {
  const plan = planDraft(draft);
  const loads = loadsOf(plan.party, draft.settings.weighPacks);
  const figures = plan.party.map((one) => ({
    id: one.character.id,
    ...bothFigures(one, loads.get(one.character.id) ?? []),
  }));
  return {
    plan,
    encumbrance: new Map(figures.map(({ id, marching }) => [id, marching.encumbrance])),
    packsDown: new Map(figures.map(({ id, unladen }) => [id, unladen.encumbrance])),
  };
}

/** Lower is better, from the left: weight left behind, then how many of the present party are at each step. */
function standing({ plan, encumbrance }: Outcome, party: readonly Traveller[]): number[] {
  const levels = party
    .filter(({ loadFirst }) => !loadFirst)
    .map(({ character }) => encumbrance.get(character.id) ?? 0);
  return [
    weightOf(plan.leftBehind),
    ...[5, 4, 3, 2, 1].map((step) => levels.filter((level) => level >= step).length),
  ];
}

function effectOf(before: Outcome, after: Outcome): string {
  const [was, is] = [weightOf(before.plan.leftBehind), weightOf(after.plan.leftBehind)];
  if (is > was) return `Then ${formatPounds(is - was)} more stays behind.`;
  if (is < was) return is === 0 ? 'Then everything goes.' : `Then ${formatPounds(was - is)} more goes.`;
  const changes = after.plan.party
    .map(({ character: { id, name } }) => ({
      name,
      from: before.encumbrance.get(id),
      to: after.encumbrance.get(id) ?? 0,
    }))
    .filter(({ from, to }) => from !== undefined && from !== to)
    .sort((a, b) => (b.from ?? 0) - (a.from ?? 0));
  if (changes.length === 0) return '';
  const told = changes.slice(0, 3).map(({ name, from, to }) => `${name} ${from} → ${to}`);
  return `Encumbrance: ${[...told, ...(changes.length > 3 ? [`and ${changes.length - 3} more change`] : [])].join(', ')}.`;
}

type Trial = Pick<Advice, 'remedy' | 'action'> & { draft: Draft };

/** Of those at home, the strongest beast and the strongest grog: if they would not help, no other would. */
export const bestBearers = (atHome: readonly Character[]): Character[] =>
  (['beast', 'grog'] as const).flatMap((role) =>
    atHome
      .filter((one) => one.role === role)
      .sort((a, b) => limitOf(b, 'carry') - limitOf(a, 'carry'))
      .slice(0, 1),
  );

function joining(draft: Draft, spare: Traveller): Trial {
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

function eatingLess(draft: Draft, fewer: number): Trial {
  const foodDays = daysOfFood(draft) - fewer;
  return {
    remedy: { kind: 'less-food', foodDays },
    action: `Carry ${fewer === 1 ? "a day's" : `${fewer} days'`} less food`,
    draft: { ...draft, foodDays },
  };
}

/** The least change of armor first: the best Protection among what is lighter. */
function armorSwaps(draft: Draft, wearer: Traveller, spares: Spares): Trial[] {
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

function buyingMules(draft: Draft, count: number): Trial {
  const mules = Array.from({ length: count }, (_, index) =>
    settingOut({ ...MULE, id: Number.MAX_SAFE_INTEGER - index, status: 'active' }, []),
  );
  return {
    remedy: { kind: 'buy-mules', count },
    action: `Get ${counted(count, 'more mule')}`,
    draft: { ...draft, party: [...draft.party, ...mules] },
  };
}

/** Gear for an Ability that someone in the party has, and a task that nothing they carry helps. */
function helpfulGear(draft: Draft, before: Outcome, spares: Spares): Advice[] {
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
      const after = outcomeOf({
        ...draft,
        things: [...draft.things, { item, cargo: 1, only: null, spread: null, pins: [] }],
      });
      const cost =
        compareFromLeft(standing(after, draft.party), standing(before, draft.party)) > 0
          ? effectOf(before, after)
          : 'It costs nobody a step.';
      const effect = `Ease Factor ${signed(help.value)} in ${nameTask(item.bonus)}, for ${someOf(users)}. ${cost}`;
      return [
        {
          remedy: { kind: 'add-gear', itemId: item.id },
          action: `Bring the ${item.name.replace(/^./, (first) => first.toLowerCase())}`,
          effect,
        },
      ];
    });
}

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

/** Ways to ease the march. Each is offered only because planning again with it came out better. */
export function adviceFor(shown: Draft, spares: Spares): Advice[] {
  const before = outcomeOf(shown);
  const draft = { ...shown, previous: before.plan.sharing.shares };
  const helps = (after: Outcome): boolean =>
    compareFromLeft(standing(after, draft.party), standing(before, draft.party)) < 0;
  const firstThatHelps = (trials: Trial[]): Advice[] => {
    for (const { remedy, action, draft: tried } of trials) {
      const after = outcomeOf(tried);
      const [was, is] = [before, after].map(
        ({ packsDown }) => remedy.kind === 'swap-armor' && packsDown.get(remedy.characterId),
      );
      const fights = was === is ? '' : ` Fights at Encumbrance ${is}, not ${was}.`;
      const gain = compareFromLeft(standing(before, draft.party), standing(after, draft.party));
      if (gain > 0 || (gain === 0 && fights))
        return [{ remedy, action, effect: (effectOf(before, after) + fights).trim() }];
    }
    return [];
  };

  // What a mule could take were it there: neither too heavy for one, nor kept to others.
  const haulable = ({ plan }: Outcome): number =>
    loadOf(
      plan.leftBehind.filter(
        ({ item }) =>
          countedLoad(item) <= limitOf(MULE, 'carry') &&
          !item.keptTo &&
          !draft.things.some((orders) => orders.item.id === item.id && orders.only),
      ),
    );
  const fewestMules = Math.ceil(haulable(before) / limitOf(MULE, 'carry'));
  const mules =
    fewestMules > 0 && fewestMules <= 200
      ? least(1, 2 * fewestMules + 1, (count) => haulable(outcomeOf(buyingMules(draft, count).draft)) === 0)
      : null;

  const mostFewer = Math.floor(daysOfFood(draft) / 2);
  const fewer = least(1, mostFewer, (days) => helps(outcomeOf(eatingLess(draft, days).draft)));
  const worstOff = draft.party
    .filter(({ gear }) => sum(gear, ({ item }) => item.protection ?? 0) > 0)
    .toSorted(
      (a, b) => (before.encumbrance.get(b.character.id) ?? 0) - (before.encumbrance.get(a.character.id) ?? 0),
    );

  return [
    mules === null ? [] : [buyingMules(draft, mules)],
    ...spares.travellers.map((spare) => [joining(draft, spare)]),
    ...worstOff.slice(0, 2).map((wearer) => armorSwaps(draft, wearer, spares)),
    fewer === null ? [] : [eatingLess(draft, fewer)],
  ]
    .flatMap(firstThatHelps)
    .concat(helpfulGear(draft, before, spares));
}
