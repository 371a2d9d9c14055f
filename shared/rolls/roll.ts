import { abilityTerms, describes, findAbility } from '../characters/abilities.ts';
import { needsTeaching } from '../characters/ability-names.ts';
import { isPerson } from '../characters/character.ts';
import { loadFiguresOf, loadsOf } from '../expedition/loading.ts';
import { dropsWithPack, type Traveller } from '../expedition/party.ts';
import { healthTerms, isHelpless } from '../health/penalties.ts';
import type { Figures } from '../load/figures.ts';
import { fatigueVirtueTerms } from '../recovery/recovery.ts';
import { bestHelp, easeFactorWith, type Help, type Judgement, tasksHelpedBy } from '../tasks/bonuses.ts';
import { ifAny, type KnownTotal, type Term, type Total, totalOf } from '../total.ts';
import { byName, capitalized } from '../words.ts';
import { type ActivityRoll, isFatigueRoll } from './activities.ts';

export const LOAD_PENALTIES = ['Encumbrance', 'Burden'] as const;

export interface Roll extends ActivityRoll, Judgement {
  easeFactor: number | null;
}

export interface Roller {
  id: number;
  name: string;
  /** Why they cannot roll at all. */
  unable: string | null;
  total: Total;
  /** What changes the total besides the two scores, and the gear that counts. */
  remarks: Term[];
  gear: string | null;
  /** Theirs, with their gear. */
  easeFactor: KnownTotal | null;
  /** The least that the die must show. */
  needs: KnownTotal | null;
}

export function describeRoll({ characteristic, ability, task, less, easeFactor }: Roll): string {
  const scores = [capitalized(characteristic), ability].filter(Boolean).join(' + ');
  return [scores, task && `(${task})`, less && `− ${less}`, easeFactor !== null && `against ${easeFactor}`]
    .filter(Boolean)
    .join(' ');
}

function helpFor(roll: Roll, { gear }: Traveller): Help | null {
  const helps = tasksHelpedBy(gear.map(({ item }) => item))
    .filter(
      ({ ability, task }) =>
        describes(ability, roll.ability) &&
        (task === '' || describes(roll.task, task) || describes(task, roll.task)),
    )
    .flatMap((task) => bestHelp(task, gear, roll) ?? []);
  return helps.sort((a, b) => a.value - b.value)[0] ?? null;
}

function whyUnable({ ability }: Roll, { character, state }: Traveller): string | null {
  if (state === 'fallen' || isHelpless(character)) return 'is down';
  return needsTeaching(ability) && !findAbility(character, ability) ? `has no ${ability}` : null;
}

/** Source: Core and Grogs. An Ability that anyone may try counts 0 without a score. */
function rollerOf(roll: Roll, traveller: Traveller, figures: Figures): Roller {
  const { character, gear, packsDown } = traveller;
  const ability = findAbility(character, roll.ability);
  const untrained = roll.ability ? [{ name: `${roll.ability} (no score)`, value: 0 }] : [];
  const skill = ability ? abilityTerms(ability, roll.task) : untrained;
  const hindrances = [
    ...(roll.less ? ifAny(roll.less, -(roll.less === 'Burden' ? figures.burden : figures.encumbrance)) : []),
    ...(isFatigueRoll(roll) ? fatigueVirtueTerms(character) : []),
    ...healthTerms(character),
  ];
  const total = totalOf([
    { name: capitalized(roll.characteristic), value: character[roll.characteristic] },
    ...skill,
    ...hindrances,
  ]);
  const help = helpFor(roll, traveller);
  const dropped = packsDown && !gear.some(({ item, place }) => item === help?.item && !dropsWithPack(place));
  const easeFactor = roll.easeFactor === null ? null : easeFactorWith(roll.easeFactor, help);
  const unable = whyUnable(roll, traveller);
  const short = easeFactor && total.value !== null && !unable ? easeFactor.value - total.value : null;
  return {
    id: character.id,
    name: character.name,
    unable,
    total,
    remarks: [...skill.slice(1), ...hindrances],
    gear: help && `${help.item.name}${dropped ? ', in the pack' : ''}`,
    easeFactor,
    needs:
      short === null
        ? null
        : {
            value: Math.max(0, short),
            working: short > 0 ? `The die must show ${short} or more` : 'Only a botch fails',
          },
  };
}

/** Every living person of a party, as laden as they now are, with the likeliest to succeed first. */
export function rollersOf(roll: Roll, party: readonly Traveller[], weighPacks: boolean): Roller[] {
  const loads = loadsOf(party, weighPacks);
  const margin = ({ unable, total, easeFactor }: Roller): number =>
    unable ? -2e6 : (total.value ?? -1e6) - (easeFactor?.value ?? 0);
  return party
    .filter(({ character, state }) => isPerson(character) && state !== 'dead')
    .map((one) => {
      const { marching, unladen } = loadFiguresOf(one, loads.get(one.character.id) ?? []);
      return rollerOf(roll, one, one.packsDown ? unladen : marching);
    })
    .sort((a, b) => margin(b) - margin(a) || byName(a, b));
}
